/** The home page's tools for the games in this browser: export, import and delete. */

import { call } from "../backend.js";
import { onPress, takeFile } from "../lib/actions.js";
import { all, byId, download, find, make } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { everythingRemembered, remember } from "../lib/preferences.js";
import { sentence } from "../lib/text.js";
import { askToKeep } from "./persistence.js";
import { helpedIn, mergedProgress } from "./progress.js";
import * as store from "./store.js";
import { exportStudies, importStudies } from "./studies.js";

/** @import { Progress } from "./progress.js" */

const MOST_FAULTS_TOLD = 3;

/** @type {(count: number) => string} */
const games = (count) => `${count} game${count === 1 ? "" : "s"}`;
/** @type {(count: number) => string} */
const studies = (count) => `${count} ${count === 1 ? "study" : "studies"}`;
/** @type {(count: number) => string} */
const were = (count) => (count === 1 ? "was" : "were");

/**
 * @param {Promise<any>} answer
 * @param {string} meanwhile
 */
function awaited(answer, meanwhile) {
  tell([meanwhile]);
  return answer.finally(() => tell([]));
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
  const { count, packed } = await exportStudies();
  const progress = { ...everythingRemembered(), ...(count && { studies: packed }) };
  const asked = { progress, helped: helpedIn(progress) };
  const found = await awaited(call("games/export", asked), "Gathering your games…");
  const [{ texts }, day] = [found, new Date().toISOString().slice(0, 10)];
  if (!texts.length) return tell(["There is nothing to export yet."]);
  for (const [n, text] of texts.entries())
    download(new Blob([text]), `pipworks-${day}${n ? `-${n + 1}` : ""}.pip`);
  const faults = found.unreadable ? [`${games(found.unreadable)} could not be read`] : [];
  tell(
    [
      `Exported ${games(found.games)}${count ? ` and ${studies(count)}` : ""}, with your progress.`,
      texts.length > 1 && `They take ${texts.length} files.`,
    ],
    faults,
  );
}

/**
 * @param {Progress[]} exports
 * @returns {boolean[]} For each thing that has changed, whether it will outlast the page.
 */
function addProgress(exports) {
  const ours = mergedProgress(everythingRemembered(), {});
  const stored = Object.entries(exports.reduce(mergedProgress, ours))
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(ours[key]))
    .map(([key, value]) => ({ key, isStored: remember(key, value) }));
  // An older file brings back games to await, which the page then finds to be over.
  return stored.filter(({ key }) => key !== "awaited").map(({ isStored }) => isStored);
}

/** @param {File} file */
async function importGames(file) {
  const found = await awaited(call("games/import", {}, { file }), "Reading the file…");
  const { added, updated, branched, known, faults, progress } = found;
  const packs = progress.flatMap((/** @type {Progress} */ each) => each.studies ?? []);
  const stored = addProgress(progress.map((/** @type {Progress} */ { studies, ...rest }) => rest));
  const studied = await importStudies(packs);
  dispatchEvent(new Event("storage"));
  askToKeep();
  const untold = faults.splice(MOST_FAULTS_TOLD);
  tell(
    [
      added && `Imported ${games(added)}.`,
      updated && `Brought ${games(updated)} up to date.`,
      known &&
        (added || updated ? `${games(known)} ${were(known)} here already.` : "No game is new."),
      branched && `${games(branched)} ${were(branched)} played on in two ways, and both are kept.`,
      studied.count && `Imported ${studies(studied.count)}.`,
      stored.length && stored.every(Boolean) && "Its progress is added to yours.",
      progress.length &&
        !stored.length &&
        !studied.count &&
        !studied.faults.length &&
        "You had all its progress already.",
    ],
    [
      ...faults.map((/** @type {string} */ fault) => `not read: ${fault}`),
      ...(untold.length ? [`${untold.length} more could not be read`] : []),
      ...studied.faults,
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
  onPress(byId("export"), exportGames);
  onPress(byId("import"), () => field.click());
  field.onchange = () => takeFile(field, importGames);
  addEventListener("click", deleteGame);
}
