/** The home page: one click starts a game, and the lists keep themselves fresh. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { all, byId, find, onClick } from "../lib/dom.js";
import { recall } from "../lib/preferences.js";

const REFRESH_MS = 5000;
const title = document.title;

for (const button of all("button[data-game]")) {
  onClick(button, async () => {
    const { game = "", seats = "{}", level } = button.dataset;
    const chosen = level ? find(`#${level}`, HTMLSelectElement).value : "";
    button.toggleAttribute("disabled", true);
    await startGame({ game, seats: JSON.parse(seats.replaceAll("LEVEL", chosen)) }).finally(() =>
      button.toggleAttribute("disabled", false),
    );
  });
}

for (const link of all("[data-lessons]")) {
  const next = recall(`lesson:${link.dataset.name}`, 0) + 1;
  if (next === 1 || next > Number(link.dataset.lessons)) continue;
  link.setAttribute("href", `/learn/${link.dataset.name}/${next}`);
  find("span", HTMLElement, link).textContent = `Go on with lesson ${next}`;
}

/** @param {ParentNode} page */
function localiseTimes(page) {
  for (const time of page.querySelectorAll("time")) {
    const moment = new Date(time.dateTime);
    time.textContent = moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  }
}

function countTurns() {
  const due = all(".badge.due").length;
  document.title = due ? `(${due}) Your turn · ${title}` : title;
}

async function refresh() {
  const page = new DOMParser().parseFromString(await backend.homePage(), "text/html");
  localiseTimes(page);
  for (const id of ["under-way", "lists"]) {
    const [old, fresh] = [byId(id), find(`#${id}`, HTMLElement, page)];
    const isInUse = old.contains(document.activeElement);
    if (!isInUse && !old.isEqualNode(fresh)) old.replaceWith(fresh);
  }
  countTurns();
}

localiseTimes(document);
countTurns();
// A refresh that fails leaves the lists as they were, until the next.
setInterval(() => refresh().catch(() => {}), REFRESH_MS);
addEventListener("pageshow", (event) => event.persisted && location.reload());
