/** The home page's tools for the games in this browser: export, import and delete. */

import { unanswered } from "../backend.js";
import { onClick, onFile, report } from "../lib/actions.js";
import { all, byId, download, find, make } from "../lib/dom.js";
import { everythingRemembered, merge } from "../lib/preferences.js";
import { sentence } from "../lib/text.js";
import { ask } from "./requests.js";
import * as store from "./store.js";

/** @import { Sent } from "./requests.js" */

const MOST_FAULTS_TOLD = 3;

/** @type {(count: number) => string} */
const games = (count) => `${count} game${count === 1 ? "" : "s"}`;

/**
 * @param {string} route
 * @param {Sent} sent
 * @param {string} meanwhile
 */
async function post(route, sent, meanwhile) {
  tell([meanwhile]);
  try {
    const { status, body } = await ask(route, { method: "POST", ...sent }).catch(unanswered);
    if (status !== 200) throw new Error(JSON.parse(body).detail);
    return JSON.parse(body);
  } finally {
    tell([]);
  }
}

/**
 * @param {unknown[]} news
 * @param {string[]} [faults]
 */
function tell(news, faults = []) {
  const told = news.filter(Boolean).join(" ");
  const warnings = faults.map((fault) => make("p", sentence(fault), "nudge"));
  byId("library-news").replaceChildren(...(told ? [make("p", told, "verdict")] : []), ...warnings);
}

async function exportGames() {
  const progress = everythingRemembered();
  const found = await post("/ui/export", { json: { progress } }, "Gathering your games…");
  if (!found.text) return tell(["There is nothing to export yet."]);
  download(new Blob([found.text]), `pipworks-${new Date().toISOString().slice(0, 10)}.pip`);
  const faults = found.unreadable ? [`${games(found.unreadable)} could not be read`] : [];
  tell([`Exported ${games(found.games)}, with your progress.`], faults);
}

/** @param {File} file */
async function importGames(file) {
  const { added, known, faults, progress } = await post(
    "/ui/import",
    { file },
    "Reading the file…",
  );
  const merged = Object.entries(progress).map(([key, value]) => merge(key, value));
  dispatchEvent(new Event("storage"));
  const untold = faults.splice(MOST_FAULTS_TOLD);
  tell(
    [
      added ? `Imported ${games(added)}.` : known && "No game is new.",
      added && known && `${games(known)} ${known === 1 ? "was" : "were"} here already.`,
      merged.length && merged.every(Boolean) && "Its progress is added to yours.",
    ],
    [
      ...faults.map((/** @type {string} */ fault) => `not read: ${fault}`),
      ...(untold.length ? [`${untold.length} more could not be read`] : []),
    ],
  );
}

/** @param {MouseEvent} event The list is drawn afresh at each change, so its buttons come and go. */
function deleteGame({ target }) {
  const button = target instanceof Element && target.closest("[data-delete]");
  if (!(button instanceof HTMLElement) || !confirm(`${button.ariaLabel}? That is for good.`))
    return;
  store.remove(button.dataset.delete ?? "").then(() => {
    tell(["The game is deleted."]);
    byId("export").focus({ preventScroll: true });
  }, report);
}

export function listenForLibrary() {
  if (!all("#library").length) return;
  const field = find("#import-file", HTMLInputElement);
  onClick(byId("export"), exportGames);
  onClick(byId("import"), () => field.click());
  onFile(field, importGames);
  addEventListener("click", deleteGame);
}
