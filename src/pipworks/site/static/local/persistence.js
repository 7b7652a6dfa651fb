/** Asking the browser never to clear the site's storage by itself, and saying what it answered. */

import { all, setText } from "../lib/dom.js";
import { everythingRemembered, recall, remember, THIS_TAB } from "../lib/preferences.js";
import { readAll } from "./store.js";

const PROMISED = "This browser has agreed to keep them until you clear its data.";
const AT_RISK =
  "This browser has not agreed to keep them. If it runs short of space, or in Safari after a week without a visit, it may delete your games, ratings, puzzle results, lessons, studies and boards. Export them now and then.";

/** @param {Promise<boolean> | undefined} answer There is none on plain HTTP. */
async function show(answer) {
  const isPersistent = await answer?.catch(() => false);
  for (const line of all("#persistence")) {
    setText(line, isPersistent ? PROMISED : AT_RISK);
    [line.className, line.hidden] = [isPersistent ? "quiet" : "nudge", false];
  }
}

/** Firefox puts the question to the player, so a tab asks once. */
export async function askToKeep() {
  await show(navigator.storage?.persisted?.());
  if (recall("asked-to-keep", false, THIS_TAB)) return;
  remember("asked-to-keep", true, THIS_TAB);
  await show(navigator.storage?.persist?.());
}

/** A first visit to the home page has nothing to lose yet. */
export async function askIfAnythingIsKept() {
  const hasProgress = Object.keys(everythingRemembered()).length;
  if (hasProgress || (await readAll({ withLogs: false })).length) await askToKeep();
}
