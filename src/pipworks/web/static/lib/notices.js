/** What any page may have to tell: a failure, a lost connection, and news for screen readers. */

import { byId, make, setText, sleep } from "./dom.js";
import { Stale, Store } from "./store.js";
import { sentence } from "./text.js";

const ANNOUNCEMENTS_KEPT = 30;
const RETRY_MS = [300, 600, 1000];

/** A `problem` is something that was not done. A `delay` holds up what is still being tried. */
export const notices = new Store({ problem: "", delay: "", outage: "" });
/** @type {unknown} The work that the delay is of. */
let delayed;

/** @param {{problem: string, delay: string}} state */
export const problemShown = ({ problem, delay }) => problem || delay;

notices.watch(() => {
  const [problem, { outage }] = [problemShown(notices.state), notices.state];
  const isNew = problem && byId("problem").textContent !== problem;
  for (const [id, text] of Object.entries({ problem, offline: outage })) {
    setText(byId(id), text);
    byId(id).hidden = !text;
  }
  if (isNew) byId("problem").scrollIntoView({ block: "nearest" });
});

/** @type {(error: unknown) => boolean} */
const isTransient = (error) => error instanceof Error && Boolean(Reflect.get(error, "isTransient"));

/** @type {(error: unknown) => string} */
const wordsOf = (error) => (error instanceof Error ? sentence(error.message) : "");

/**
 * Shows what went wrong, until the player does something else. With no error, it clears the notice.
 * @param {unknown} [error]
 */
export function report(error) {
  if (error instanceof Stale) return;
  notices.set({ problem: wordsOf(error), delay: "" });
}

/** @param {Error} error One that no longer holds. Any other notice stays. */
export function retract(error) {
  if (notices.state.problem === wordsOf(error)) notices.set({ problem: "" });
}

/**
 * Shows why some work is being tried again or, with no error, that it no longer is.
 * @param {unknown} work Anything that tells it from other work.
 * @param {unknown} [error]
 */
export function reportDelay(work, error) {
  if (error) delayed = work;
  if (work === delayed) notices.set({ delay: wordsOf(error) });
}

/** @param {string} outage Why the page hears nothing. It is empty when all is well. */
export function showOutage(outage) {
  notices.set(outage ? { outage, delay: "" } : { outage });
}

/**
 * Tries until the back end answers, and says meanwhile what is in the way.
 * @template T
 * @param {() => Promise<T>} attempt It must be safe to repeat.
 * @returns {Promise<T>}
 */
export async function retrying(attempt) {
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await attempt();
      } catch (error) {
        if (!isTransient(error)) throw error;
        if (failures && !notices.state.outage) reportDelay(attempt, error);
        await sleep(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
      }
    }
  } finally {
    reportDelay(attempt);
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
