/** What this browser remembers. Where storage is forbidden, it lasts until the page is left. */

/** @typedef {"localStorage" | "sessionStorage"} Shelf */

export const THIS_TAB = "sessionStorage";

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} usual
 * @param {Shelf} [shelf]
 * @returns {T}
 */
export function recall(key, usual, shelf = "localStorage") {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key)) ?? usual;
  try {
    return JSON.parse(window[shelf].getItem(`pipworks:${key}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/** @type {(key: string) => any[]} It is empty if anything but a list is kept there. */
export function recallList(key) {
  const kept = recall(key, /** @type {unknown} */ (null));
  return Array.isArray(kept) ? kept : [];
}

/**
 * @param {string} key
 * @param {unknown} value It is forgotten if this is undefined.
 * @param {Shelf} [shelf]
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(key, value, shelf = "localStorage") {
  try {
    if (value === undefined) window[shelf].removeItem(`pipworks:${key}`);
    else window[shelf].setItem(`pipworks:${key}`, JSON.stringify(value));
    unstored.delete(key);
    globalThis.dispatchEvent?.(new CustomEvent("remembered", { detail: key }));
    return true;
  } catch (error) {
    unstored.set(key, value);
    if (shelf !== THIS_TAB) dispatchEvent(new CustomEvent("unstored", { detail: error }));
    return false;
  }
}

/** @returns {Record<string, unknown>} All that lasts, but for moves that are on their way. */
export function everythingRemembered() {
  const keys = [...unstored.keys()];
  try {
    keys.push(
      ...Object.keys(localStorage).flatMap((key) => key.match(/^pipworks:(.*)/)?.[1] ?? []),
    );
  } catch {
    // Storage is forbidden.
  }
  const kept = keys.filter((key) => !/^(move|seats|study|place)[:-]/.test(key)).sort();
  return Object.fromEntries(kept.map((key) => [key, recall(key, null)]));
}

/**
 * A list with one more entry. Its time puts it in its place when two browsers' lists are merged.
 * @template T
 * @param {(T & {at?: number})[]} list Oldest first.
 * @param {T} entry
 */
export function withLatest(list, entry) {
  return [...list, { ...entry, at: Math.max(Date.now(), (list.at(-1)?.at ?? 0) + 1) }];
}

/**
 * @param {string} name A game's.
 * @returns {number[]}
 */
export function lessonsSolved(name) {
  const reached = recall(`lesson:${name}`, 0); // All that release 0.1.0 kept.
  const upToThere = Array.from({ length: reached }, (_, index) => index + 1);
  return recall(`lessons:${name}`, upToThere);
}
