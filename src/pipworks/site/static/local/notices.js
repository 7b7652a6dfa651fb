/** What only the static site has to say: that it is loading, out of date, or cannot store something. */

import { GlyphButton } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { Store } from "../lib/store.js";
import { percent } from "../lib/text.js";
import { html, mount, useStore } from "../lib/ui.js";
import { SITE } from "./build.js";

const UNSTORED = {
  full: tr(
    "This browser's storage is full, so what is new lasts only while this tab is open. On the home page, export your games, and delete some to make room.",
  ),
  refused: tr(
    "This browser refuses to store anything for this site, so your games and progress cannot be kept. To play, let it store this site's data. Lessons, puzzles and analysis work without.",
  ),
};
const REST = tr("Fetching the rest, for quicker pages and for playing offline");

/**
 * @typedef {object} SiteState
 * @property {number} [loaded] How much of Python has come, from 0 to 1, while it is coming.
 * @property {number} [fetched] The same, for the rest of the site.
 * @property {keyof UNSTORED} [unstored]
 * @property {boolean} [isUnstoredSeen]
 * @property {"elsewhere" | "unfinished"} [outdated] Why this copy is not that of the host.
 * @property {boolean} isOutdatedSeen
 * @property {"ready" | "updated" | "insecure"} [offline]
 * @property {boolean} [isPersistent] Whether the browser has agreed never to clear the storage.
 */

/** @type {Store<SiteState>} */
export const site = new Store({ isOutdatedSeen: recall("outdated-seen", false, THIS_TAB) });

/** @param {keyof UNSTORED | undefined} why The first reason stands until all is stored again. */
export function showUnstored(why) {
  const { unstored = why, isUnstoredSeen } = site.state;
  site.set({ unstored: why && unstored, isUnstoredSeen: why && isUnstoredSeen });
}

function Alerts() {
  const { unstored, isUnstoredSeen, outdated, isOutdatedSeen } = useStore(site);
  const seeOutdated = () => {
    remember("outdated-seen", true, THIS_TAB);
    site.set({ isOutdatedSeen: true });
  };
  return html`<p id="unstored" class="notice unstored" role="alert" hidden=${!unstored || isUnstoredSeen}>
      <span>${unstored && UNSTORED[unstored]}</span>
      <${GlyphButton} glyph="close" label=${tr("Dismiss")} onClick=${() => site.set({ isUnstoredSeen: true })} />
    </p>
    <p id="outdated" class="notice unstored" role="alert" hidden=${!outdated || isOutdatedSeen}>
      <span>${tr("This is your browser's copy of the site, and it may be out of date.")} <a href="${SITE.files["/"]}#library" onClick=${seeOutdated}>${tr("See why")}</a></span>
      <${GlyphButton} glyph="close" label=${tr("Dismiss")} onClick=${seeOutdated} />
    </p>`;
}

function Fetching() {
  const { loaded, fetched } = useStore(site);
  return html`<label id="loading" class="loading" hidden=${loaded === undefined}>
      ${tr("Loading the games")} <progress value=${loaded} /><span aria-hidden="true">${percent(loaded ?? 1)}</span>
    </label>
    ${fetched !== undefined && html`<progress class="rest" value=${fetched} aria-label=${REST} title=${REST} />`}`;
}

/** Once for each body that the page is given. */
export function showNotices() {
  mount(html`<${Alerts} />`, "site-alerts");
  mount(html`<${Fetching} />`, "fetching");
}

addEventListener("unstored", (event) => {
  const isFull = event instanceof CustomEvent && event.detail?.name === "QuotaExceededError";
  showUnstored(isFull ? "full" : "refused");
});
