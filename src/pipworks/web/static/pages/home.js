/** The home page: one click starts a game, and the lists keep themselves fresh. */

import * as backend from "../backend.js";
import { GameCard } from "../home/card.js";
import { all, byId, find } from "../lib/dom.js";
import { settleAll } from "../rating/results.js";

const title = document.title;

const cards = all(".card").map((element) => new GameCard(element));

function showCards() {
  const played = byId("resume").dataset.played?.split(" ") ?? [];
  for (const card of cards) card.show(played);
}

/** @param {ParentNode} page */
function localiseTimes(page) {
  for (const time of page.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    time.textContent = time.dateTime.includes("T")
      ? moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
      : moment.toLocaleDateString([], { dateStyle: "medium", timeZone: "UTC" });
  }
}

function countTurns() {
  const due = Number(byId("resume").dataset.due);
  document.title = due ? `(${due}) Your turn · ${title}` : title;
}

/** A refresh that fails leaves the lists as they were, until the next. */
async function refresh() {
  const page = await backend.page(`/${location.search}`).catch(() => {});
  if (!page) return;
  localiseTimes(page);
  for (const id of ["resume", "under-way", "lists"]) {
    const [old, fresh] = [byId(id), find(`#${id}`, HTMLElement, page)];
    if (old.isEqualNode(fresh)) continue;
    if (id === "under-way") settleAll().then(showCards);
    const focused = old.querySelector("a:focus")?.getAttribute("href");
    const isFirst = !old.childElementCount;
    old.replaceWith(fresh);
    if (isFirst && id === "under-way" && location.hash === "#my-games") fresh.scrollIntoView();
    const links = [...fresh.querySelectorAll("a")];
    links.find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  }
  countTurns();
  showCards();
}

localiseTimes(document);
countTurns();
showCards();
settleAll().then(showCards);
addEventListener("storage", showCards);
backend.watchGames(refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
addEventListener("pageshow", (event) => event.persisted && location.reload());
