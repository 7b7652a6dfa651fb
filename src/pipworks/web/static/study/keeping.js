/** Keeping a study over a reload. Each place in this tab's history has its own. */

import { report } from "../lib/actions.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { ROOT, Tree } from "./tree.js";

/** @import { Kept } from "./tree.js" */

/** @type {string} */
export const STUDY_ID =
  history.state?.study ??
  new URLSearchParams(location.search).get("study") ??
  String(Math.random()).slice(2);
history.replaceState({ study: STUDY_ID }, "");

let keptVersion = -1;

export function keptStudy() {
  const kept = recall(`study:${STUDY_ID}`, /** @type {Kept | null} */ (null), THIS_TAB);
  const { cursor, isReviewed } = recall(
    `place:${STUDY_ID}`,
    { cursor: ROOT, isReviewed: false },
    THIS_TAB,
  );
  const tree = kept && new Tree(kept);
  if (tree?.nodes[cursor]) tree.goTo(cursor);
  return { tree, isReviewed };
}

/**
 * @param {Tree} tree
 * @param {boolean} isReviewed
 * @returns {boolean} Whether it will outlast the page.
 */
export function keep(tree, isReviewed) {
  remember(`place:${STUDY_ID}`, { cursor: tree.cursor, isReviewed }, THIS_TAB);
  if (tree.version === keptVersion) return true;
  const { nodes, head, undos, redos } = tree;
  const isKept = [
    { undos, redos },
    { undos: [], redos: [] },
  ].some((edits) => remember(`study:${STUDY_ID}`, { nodes, head, ...edits }, THIS_TAB));
  if (isKept) keptVersion = tree.version;
  else
    report(new Error("this browser cannot keep the study over a reload, so download its record"));
  return isKept;
}
