/** Taking in the link that a game's page was opened with, before that page is drawn. */

import { call, link, Refusal } from "../backend.js";
import { navigation } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { retrying } from "../lib/notices.js";
import { Store } from "../lib/store.js";
import { sentence } from "../lib/text.js";
import { html, mount } from "../lib/ui.js";
import { read } from "../local/store.js";
import { PasteLink } from "./paste.js";
import { adviceOn } from "./words.js";

/** @import { Opened } from "./words.js" */

/** Python refuses more, and no game's link is as long. */
const LONGEST = 40_000;

/** @type {Store<{opened?: Opened}>} What became of it, until the player has seen that. */
export const arrival = new Store({});

/** @returns {Promise<boolean>} Whether there is a game to show. The address then names it. */
export async function openLink() {
  const [id, text] = [
    new URLSearchParams(location.search).get("id"),
    location.hash.slice(1, LONGEST),
  ];
  const isReturn = id && navigation()?.type !== "navigate" && (await read(id)).length > 0;
  try {
    /** @type {Opened | undefined} */
    const opened = isReturn ? undefined : await retrying(() => call("links/open", { text }));
    arrival.set({ opened: opened && { ...opened, text } });
    history.replaceState(null, "", link(`/games/${opened?.id ?? id}`));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    addEventListener("hashchange", () => location.reload());
    mount(html`<h1>${sentence(error.message)}</h1>
      <p>${adviceOn(error.body.code)}</p>
      <${PasteLink} />
      <p><a href=${link("/")}>${tr("Go to the home page")}</a></p>`);
    return false;
  }
}
