/** What any page may have to tell: a failure, a lost connection, and news for screen readers. */

import { byId, make, setText, sleep } from "./dom.js";
import { Stale, Store } from "./store.js";
import { sentence } from "./text.js";

const ANNOUNCEMENTS_KEPT = 30;
const RETRY_MS = [300, 600, 1000];

export const notices = new Store({ problem: "", isPassing: false, outage: "" });

notices.watch(() => {
  const { problem, outage } = notices.state;
  const isNew = problem && byId("problem").textContent !== problem;
  for (const [id, text] of Object.entries({ problem, offline: outage })) {
    setText(byId(id), text);
    byId(id).hidden = !text;
  }
  if (isNew) byId("problem").scrollIntoView({ block: "nearest" });
});

for (const recovery of ["online", "answered"])
  globalThis.addEventListener?.(recovery, clearPassing);

function clearPassing() {
  if (notices.state.isPassing) report();
}

/** @type {(error: unknown) => boolean} */
const isTransient = (error) => error instanceof Error && Boolean(Reflect.get(error, "isTransient"));

/**
 * Shows what went wrong, or clears the notice. A passing fault clears itself once it has passed.
 * @param {unknown} [error]
 */
export function report(error) {
  if (error instanceof Stale) return;
  const problem = error instanceof Error ? sentence(error.message) : "";
  notices.set({ problem, isPassing: isTransient(error) });
}

/** @param {string} outage Why the page hears nothing. It is empty when all is well. */
export function showOutage(outage) {
  notices.set({ outage });
  if (outage) clearPassing();
}

/**
 * Tries until the back end answers, and says meanwhile what is in the way.
 * @template T
 * @param {() => Promise<T>} attempt It must be safe to repeat.
 * @returns {Promise<T>}
 */
export async function retrying(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error)) throw error;
      if (failures && !notices.state.outage) report(error);
      await sleep(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    }
  }
}

/**
 * For screen readers. Each is a new node, so an equal roll is said again.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(make("p", text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
