/** A study as the text of a file, with every one of its games. */

import * as backend from "../backend.js";
import { report } from "../lib/actions.js";
import { download } from "../lib/dom.js";
import { fileText, gamesOf } from "./games.js";
import { ROOT } from "./tree.js";

/** @import { Tree } from "./tree.js" */

/**
 * The back end numbers the moves. Without it the text is a record all the same, so a study can
 * always be taken out.
 * @param {Tree} tree
 */
export async function studyText(tree) {
  const [games, { game }] = [gamesOf(tree), tree.head];
  const open = { game, start: tree.nodes[ROOT].position };
  const tidied = [...games];
  try {
    for (const [n, { record, fault, isRough }] of games.entries())
      if (isRough && !fault)
        [tidied[n]] = (await backend.readStudy(new Blob([record]), open)).games;
  } catch (error) {
    if (!(error instanceof backend.Refusal)) throw error;
    if (!error.isTransient) report(new Error(`the record may not open again: ${error.message}`));
  }
  return fileText(tidied);
}

/** @param {Tree} tree */
export async function downloadStudy(tree) {
  const { title, name } = tree.head;
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || `${name}-study`;
  download(new Blob([await studyText(tree)]), `${stem}.pip`);
}
