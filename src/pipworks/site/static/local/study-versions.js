/**
 * Which versions of studies a browser keeps after an import. Nothing here touches the page.
 *
 * A version goes only if another was edited from it, so merging gives the same in any order and
 * any number of times.
 */

/**
 * @typedef {object} Version
 * @property {string} of The id that its study first had.
 * @property {string[]} line The exported revisions that led to it, and then its own.
 */

/** @type {(later: Version, earlier: Version) => boolean} */
const holds = (later, earlier) => later.line.includes(earlier.line.at(-1) ?? "");

/**
 * @template {Version} V
 * @param {Map<string, V>} ours By the ids that they have in this browser.
 * @param {V[]} theirs
 * @returns {Map<string, V>} Those to store, each under the id of the one it replaces, or a new one.
 */
export function studiesToStore(ours, theirs) {
  /** @type {Map<string, Map<string, V>>} */
  const studies = new Map();
  const versionsOf = (/** @type {V} */ { of }) => {
    if (!studies.has(of)) studies.set(of, new Map());
    return /** @type {Map<string, V>} */ (studies.get(of));
  };
  for (const [id, version] of ours) versionsOf(version).set(id, version);
  const changed = new Map();
  for (const version of theirs) {
    const versions = versionsOf(version);
    if ([...versions.values()].some((each) => holds(each, version))) continue;
    const [replaced] = [...versions].find(([, each]) => holds(version, each)) ?? [];
    let id = replaced ?? version.of;
    while (!replaced && (ours.has(id) || changed.has(id))) id += `-${version.line.at(-1)}`;
    versions.set(id, version);
    changed.set(id, version);
  }
  return changed;
}
