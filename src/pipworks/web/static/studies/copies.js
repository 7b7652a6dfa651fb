/**
 * This tab's copies of studies. One holds what the store does not: the edits that can be undone,
 * and changes that are still on their way there, or that it had no room for.
 */

import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { rootAt } from "../study/tree.js";

/** @import { Kept, Patch } from "../study/tree.js" */

/**
 * @typedef {Kept & {isChanged: boolean, known: Record<string, string[]>}} Copy `known` has, for
 *   each study, the last revisions that this tab read or wrote.
 */

/** @returns {string[]} */
export function ids() {
  try {
    return Object.keys(sessionStorage).flatMap(
      (key) => key.match(/^pipworks:study:(.*)/)?.[1] ?? [],
    );
  } catch {
    return []; // Storage is forbidden.
  }
}

/** @param {string} id @returns {Copy | undefined} */
export function read(id) {
  const copy = recall(`study:${id}`, /** @type {Copy | undefined} */ (undefined), THIS_TAB);
  if (!copy || copy.known) return copy;
  // Release 0.2.0 kept a study here alone, and kept boards that were only looked at too.
  const { cursor } = recall(`place:${id}`, { cursor: 0 }, THIS_TAB);
  const isChanged = copy.nodes[0].children.length > 0 || Boolean(copy.undos?.length);
  const games = copy.head.games.map((game) => ({ ...game, isRough: true }));
  const head = { ...copy.head, id, title: "", games };
  const [undos, redos] = [copy.undos?.map(upgraded), copy.redos?.map(upgraded)];
  return { ...upgraded(copy), head, undos, redos, cursor, isChanged, known: {} };
}

/**
 * @template {{nodes: Patch["nodes"]}} T
 * @param {T} holder
 * @returns {T} Its nodes with the fields that 0.2.0 lacked.
 */
function upgraded(holder) {
  const nodes = Object.entries(holder.nodes).map(([id, node]) => [
    id,
    node && { ...rootAt(""), ...node },
  ]);
  return { ...holder, nodes: Object.fromEntries(nodes) };
}

/** @param {Copy} copy @returns {boolean} Whether it will outlast the page. */
export function write(copy) {
  const { id } = copy.head;
  const put = (/** @type {Copy} */ form) => remember(`study:${id}`, form, THIS_TAB);
  if (put(copy)) return true;
  for (const other of ids()) if (other !== id && !read(other)?.isChanged) remove(other);
  return put(copy) || put({ ...copy, undos: [], redos: [] });
}

/** @param {string} id */
export function remove(id) {
  remember(`study:${id}`, undefined, THIS_TAB);
}
