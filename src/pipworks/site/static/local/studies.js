/** The analysis board's studies, out of the browser and into it. */

import { tr, trCount } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";
import * as store from "../studies/store.js";
import { studiesToStore } from "./study-versions.js";

/** @import { Entry, Stored } from "../studies/store.js" */
/** @import { Version } from "./study-versions.js" */

/** @typedef {Version & {entry: Entry, study: Stored}} Carried */

/** @type {(id: string) => string} Where a study's `Version` is kept, as it was last carried. */
const keyOf = (id) => `study-line:${id}`;

/** @returns {Promise<Map<string, Carried>>} None, where storage is refused. */
async function stored() {
  const found = new Map();
  for (const entry of await store.list().catch(() => [])) {
    const study = await store.read(entry.id);
    if (!study) continue;
    const { of, line } = recall(keyOf(entry.id), { of: entry.id, line: [] });
    found.set(entry.id, { of, line: [...new Set([...line, study.revision])], entry, study });
  }
  return found;
}

/** @type {(data: BlobPart, stream: GenericTransformStream) => Response} */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream));

/** @returns {Promise<{count: number, packed: string}>} Compressed, as a tree has every position. */
export async function exportStudies() {
  const all = await stored();
  for (const [id, { of, line }] of all) remember(keyOf(id), { of, line });
  const zipped = through(JSON.stringify([...all.values()]), new CompressionStream("gzip"));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { count: all.size, packed };
}

/** @param {string} packed @returns {Promise<Carried[]>} */
async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  /** @type {Carried[]} */
  const all = await through(bytes, new DecompressionStream("gzip")).json();
  const isWhole = (/** @type {Carried} */ { of, line, entry, study }) =>
    [of, entry.title, entry.name, entry.game, ...line].every((text) => typeof text === "string") &&
    line.at(-1) === study.revision &&
    study.nodes[0].position;
  if (!all.every(isWhole)) throw new TypeError("a study is not whole");
  return all;
}

/**
 * @param {string[]} packs Of each export in a file.
 * @returns {Promise<{count: number, faults: string[]}>} How many are new, or newer.
 */
export async function importStudies(packs) {
  const read = await Promise.all(packs.map((packed) => unpacked(packed).catch(() => undefined)));
  const faults = read.includes(undefined) ? [tr("its studies are damaged, and were not read")] : [];
  const [ours, theirs] = [await stored(), read.flatMap((each) => each ?? [])];
  let [count, unstored] = [0, 0];
  for (const [id, { of, line, entry, study }] of studiesToStore(ours, theirs)) {
    const [head, { revision }] = [{ ...study.head, id }, study];
    const known = ours.get(id)?.line.slice(-1) ?? [];
    const written = store.write({ ...entry, id, revision }, { ...study, head }, known);
    if (await written.catch(() => false)) {
      remember(keyOf(id), { of, line });
      count++;
    } else unstored++;
  }
  if (unstored)
    faults.push(
      trCount(
        "{count} of its studies could not be stored in this browser",
        "{count} of its studies could not be stored in this browser",
        unstored,
      ),
    );
  return { count, faults };
}
