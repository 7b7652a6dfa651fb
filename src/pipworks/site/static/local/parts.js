/** Fetching the large files that Python needs: those for a start first, and the others later. */

import { LANGUAGE, SITE } from "./build.js";
import { site } from "./notices.js";

/** For so long after anything has loaded, the link is left free for the next page or engine. */
const QUIET_MS = 10_000;
/** The key in local storage for the path of the memory image that was last fetched. */
const IMAGE_FETCHED = "pipworks-image";
const OWN_LANGUAGE = `${LANGUAGE}-language`;

/** @type {Map<string, Promise<Blob>>} */
const blobs = new Map();
/** @type {Record<string, number>} In bytes. */
const arrived = {};
/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Promise<unknown>} */
let lastLoading = Promise.resolve();

/** @param {string} part */
async function download(part) {
  const [path, size] = SITE.python[part];
  const chunks = [];
  arrived[part] = 0;
  const reader = (await fetch(path)).body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(new Blob([read.value]));
    arrived[part] += read.value.length;
    for (const tell of watchers) tell();
  }
  if (arrived[part] !== size) throw new Error(`${path} is missing or cut short`);
  return new Blob(chunks);
}

/** @param {string} part It is fetched once, unless that fails. */
function blobOf(part) {
  const blob = blobs.get(part) ?? download(part);
  blobs.set(part, blob);
  blob.catch(() => blobs.delete(part));
  return blob;
}

/**
 * @param {string[]} parts
 * @param {(share: number) => void} show Told how much of them has come.
 * @returns {Promise<Record<string, Blob>>}
 */
async function fetchParts(parts, show) {
  const total = parts.reduce((sum, part) => sum + SITE.python[part][1], 0);
  const tell = () => show(parts.reduce((sum, part) => sum + (arrived[part] ?? 0), 0) / total);
  watchers.add(tell);
  try {
    tell();
    return Object.fromEntries(await Promise.all(parts.map(async (p) => [p, await blobOf(p)])));
  } finally {
    watchers.delete(tell);
  }
}

/** A service worker takes over only once it has every file. */
function hasImage() {
  if (!SITE.python.memory) return false;
  try {
    const isKept = navigator.serviceWorker?.controller;
    return Boolean(isKept) || localStorage.getItem(IMAGE_FETCHED) === SITE.python.memory[0];
  } catch {
    return false;
  }
}

/** The image holds the preloaded modules. A site that was built without Node has neither. */
export const partsForAStart = () =>
  ["glue", "wasm", "stdlib", "product", OWN_LANGUAGE, hasImage() ? "memory" : "preloaded"].filter(
    (part) => SITE.python[part],
  );

/**
 * Shows progress until the parts have come and have been used.
 * @param {string[]} parts
 * @param {(files: Record<string, Blob>) => Promise<unknown>} use It is the last 5% of the bar.
 */
export function load(parts, use) {
  const loading = fetchParts(parts, (share) => site.set({ loaded: 0.95 * share }))
    .then(use)
    .finally(() => site.set({ loaded: undefined }));
  lastLoading = Promise.allSettled([lastLoading, loading]);
  return loading;
}

/** Once nobody is waiting for anything. Later pages then find it all in the browser's cache. */
export async function fetchTheRest() {
  if (hasImage()) return;
  for (let last; last !== lastLoading; ) {
    last = lastLoading;
    await last;
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }
  try {
    const isWanted = (/** @type {string} */ part) =>
      part === OWN_LANGUAGE || !part.endsWith("-language");
    await fetchParts(Object.keys(SITE.python).filter(isWanted), (fetched) => site.set({ fetched }));
    localStorage.setItem(IMAGE_FETCHED, SITE.python.memory?.[0]);
  } catch {
    // The next page tries again, and starts Python without the image.
  } finally {
    site.set({ fetched: undefined });
  }
}
