/** What only the static site has to say: that it is loading, or cannot store something. */

import { byId, find, setText } from "../lib/dom.js";

const UNSTORED = {
  full: "This browser's storage is full, so what is new lasts only while this tab is open. On the home page, export your games, and delete some to make room.",
  refused:
    "This browser refuses to store anything for this site, so your games and progress cannot be kept. To play, let it store this site's data. Lessons, puzzles and analysis work without.",
};

/** @type {number | undefined} */
let loaded;
/** @type {keyof UNSTORED | undefined} */
let trouble;
let isDismissed = false;

/** @param {number | undefined} part From 0 to 1, or undefined once it is over. */
export function showLoading(part) {
  loaded = part;
  showNotices();
}

const rest = Object.assign(document.createElement("progress"), { className: "rest" });
rest.ariaLabel = rest.title = "Fetching the rest, for quicker pages and for playing offline";

/** @param {number | undefined} part From 0 to 1, or undefined once it is over. */
export function showFetchingRest(part) {
  if (part === undefined) return rest.remove();
  rest.value = part;
  if (!rest.isConnected) document.querySelector("header")?.append(rest);
}

/** @param {keyof UNSTORED | undefined} why The first reason stands until all is stored again. */
export function showUnstored(why) {
  trouble = why && (trouble ?? why);
  isDismissed &&= Boolean(why);
  showNotices();
}

export function showNotices() {
  const [loading, unstored, percent] = [byId("loading"), byId("unstored"), 100 * (loaded ?? 1)];
  loading.hidden = loaded === undefined;
  find("progress", HTMLProgressElement, loading).value = percent;
  setText(find("span", HTMLElement, loading), `${Math.round(percent)}%`);
  unstored.hidden = !trouble || isDismissed;
  setText(find("span", HTMLElement, unstored), trouble ? UNSTORED[trouble] : "");
  find("button", HTMLElement, unstored).onclick = () => {
    isDismissed = true;
    showNotices();
  };
}

addEventListener("unstored", (event) => {
  const isFull = event instanceof CustomEvent && event.detail?.name === "QuotaExceededError";
  showUnstored(isFull ? "full" : "refused");
});
