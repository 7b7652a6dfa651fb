/** Asking the browser never to clear the site's storage by itself. */

import { everythingRemembered, recall, remember, THIS_TAB } from "../lib/preferences.js";
import { site } from "./notices.js";
import { readAll } from "./store.js";

/** @param {Promise<boolean> | undefined} answer There is none on plain HTTP. */
const note = async (answer) =>
  site.set({ isPersistent: Boolean(await answer?.catch(() => false)) });

/** Firefox puts the question to the player, so a tab asks once. */
export async function askToKeep() {
  await note(navigator.storage?.persisted?.());
  if (recall("asked-to-keep", false, THIS_TAB)) return;
  remember("asked-to-keep", true, THIS_TAB);
  await note(navigator.storage?.persist?.());
}

/** A first visit to the home page has nothing to lose yet. */
export async function askIfAnythingIsKept() {
  const hasProgress = Object.keys(everythingRemembered()).length;
  if (hasProgress || (await readAll({ withLogs: false })).length) await askToKeep();
}
