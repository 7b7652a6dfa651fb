/** The studies in this browser. Each is stored only if no other tab has changed it meanwhile. */

import { database, resultOf } from "../lib/database.js";

/** @import { Study } from "../study/tree.js" */

/**
 * @typedef {object} Entry What the list shows of a study.
 * @property {string} id
 * @property {string} revision New for each write.
 * @property {string} title
 * @property {string} name
 * @property {string} game
 * @property {number} games
 * @property {number} moves In the main line of the game on the board.
 * @property {number} updated In milliseconds.
 */
/** @typedef {Study & {cursor: number, revision: string}} Stored */

const NAME = "pipworks-studies";
const transact = database(NAME, 1, ["entries", "studies"]);

const otherTabs = new BroadcastChannel(NAME);

/** @returns {Promise<Entry[]>} */
export const list = () => transact("readonly", (entries) => resultOf(entries.getAll()));

/** @type {(id: string) => Promise<Stored | undefined>} */
export const read = (id) => transact("readonly", (_, studies) => resultOf(studies.get(id)));

/**
 * @param {Entry} entry
 * @param {Stored} study
 * @param {string[]} known The revisions that it may replace.
 * @returns {Promise<boolean>} False, and nothing is written, if another is there.
 */
export async function write(entry, study, known) {
  const isWritten = await transact("readwrite", async (entries, studies) => {
    const there = await resultOf(entries.get(entry.id));
    if (there && !known.includes(there.revision)) return false;
    entries.put(entry, entry.id);
    studies.put(study, entry.id);
    // Without this, a browser that is short of room may clear the store unasked.
    if (!there && (await resultOf(entries.count())) === 1) navigator.storage?.persist?.();
    return true;
  });
  if (isWritten) otherTabs.postMessage(entry.id);
  return isWritten;
}

/** @param {string} id */
export async function remove(id) {
  await transact("readwrite", async (entries, studies) => [entries.delete(id), studies.delete(id)]);
  otherTabs.postMessage(id);
}

/** @param {(id: string) => void} watcher It is called when another tab has changed a study. */
export function watch(watcher) {
  otherTabs.addEventListener("message", ({ data }) => watcher(data));
}
