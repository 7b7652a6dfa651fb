/** What this browser remembers. Where storage is forbidden, it lasts until the page is left. */

/** @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} usual
 * @returns {T}
 */
export function recall(key, usual) {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key));
  try {
    return JSON.parse(localStorage.getItem(`pipworks:${key}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`pipworks:${key}`, JSON.stringify(value));
  } catch {
    unstored.set(key, value);
  }
}
