/** A study as the text of a file, with every one of its games. The back end writes each record. */

import * as backend from "../backend.js";
import { download } from "../lib/dom.js";
import { fileText, gamesOf, outlineOf } from "./games.js";
import { ROOT } from "./tree.js";

/** @import { Study } from "./tree.js" */

/** @type {(study: Study) => Promise<string>} Of the game on the board. */
export const recordOf = (study) => backend.writeStudy(outlineOf(study));

/** @type {(error: unknown) => undefined} For a `catch` that lets only a lasting refusal pass. */
export function unlessRefused(error) {
  if (!(error instanceof backend.Refusal) || error.isTransient) throw error;
  return undefined;
}

/** @param {Study} study */
export async function studyText(study) {
  const games = gamesOf(study, await recordOf(study));
  const open = { game: study.head.game, start: study.nodes[ROOT].position };
  for (const [n, { record, fault, isRough }] of games.entries()) {
    if (!isRough || fault) continue;
    const read = await backend.readStudy(new Blob([record]), open).catch(unlessRefused);
    games[n] = read?.games[0] ?? games[n];
  }
  return fileText(games);
}

/** @param {Study} study */
export async function downloadStudy(study) {
  const { title, name } = study.head;
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || `${name}-study`;
  download(new Blob([await studyText(study)]), `${stem}.pip`);
}
