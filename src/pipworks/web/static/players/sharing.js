/** Keeping a player's progress the same on all their devices. The server holds a copy. */

import { call } from "../backend.js";
import { everythingRemembered, recall, remember } from "../lib/preferences.js";
import { addProgress, mergedProgress } from "../lib/progress.js";
import { queue } from "../lib/store.js";

/** @import { Progress } from "../lib/progress.js" */

/** @typedef {{player: string, version: number, digest: number}} Mark What the server last had. */
/** @typedef {{player: string, version: number, kept: string | null}} Shared */

/** What is shared, by the first word of its key, with how many of the latest entries. */
const MOST = new Map(
  Object.entries({
    lessons: 1000,
    results: 1000,
    puzzles: 2000,
    mistakes: 400,
    habits: 200,
    awaited: 100,
  }),
);
const [MARK, TRIES] = ["shared", 5];
const inTurn = queue();

/** @type {(key: string) => boolean} */
export const isShared = (key) => MOST.has(key.split(":")[0]) || /^(rated|lesson):/.test(key);

/** @type {(progress: Progress) => string} Settings, boards and studies stay with their browser. */
export function sharedPart(progress) {
  const all = mergedProgress(progress, {});
  const entries = Object.entries(all).flatMap(([key, value]) => {
    const most = MOST.get(key.split(":")[0]);
    if (most) return Array.isArray(value) ? [[key, value.slice(-most)]] : [];
    if (!isShared(key)) return [];
    return value.isHelped || all.awaited?.includes(key.slice("rated:".length))
      ? [[key, value]]
      : [];
  });
  return JSON.stringify(Object.fromEntries(entries));
}

/** @type {(text: string) => number} */
const digestOf = (text) =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, text.length);

const own = () => sharedPart(everythingRemembered());

/** Whether there is anything to send, or this browser has shared before. */
export const hasAnythingToShare = () => Boolean(recall(MARK, null)) || own() !== "{}";

/** Sends what is new here, and takes in what is new elsewhere. */
export const shareProgress = () => inTurn(exchange);

async function exchange() {
  /** @type {Mark} */
  let mark = recall(MARK, { player: "", version: 0, digest: 0 });
  for (let tries = 0; tries < TRIES; tries++) {
    const [text, { player, version, digest }] = [own(), mark];
    const kept = player && digestOf(text) !== digest ? text : undefined;
    /** @type {Shared | null} */
    const shared = await call("players/progress", { player, version, kept });
    if (!shared) return;
    if (shared.kept && addProgress([JSON.parse(shared.kept)]).length)
      dispatchEvent(new Event("storage"));
    mark = {
      player: shared.player,
      version: shared.version,
      digest: digestOf(shared.kept ?? text),
    };
    remember(MARK, mark);
    if (digestOf(own()) === mark.digest || !shared.kept) return;
  }
}

/**
 * Changes who this browser is, while no progress is on its way.
 * @param {() => Promise<unknown>} change
 * @param {boolean} keepsProgress Whether the next player gets what this browser has.
 */
export function changePlayer(change, keepsProgress) {
  return inTurn(async () => {
    await change();
    const dropped = keepsProgress ? [] : Object.keys(everythingRemembered()).filter(isShared);
    for (const key of [...dropped, MARK, "name"]) remember(key, undefined);
    for (const key of Object.keys(globalThis.sessionStorage ?? {}))
      if (key.startsWith("pipworks:seats:")) sessionStorage.removeItem(key); // This tab's tokens.
    await exchange().catch(() => {}); // The next page tries again.
  });
}
