/** The buttons and keys that step through a game. */

import { onClick } from "../lib/actions.js";
import { byId } from "../lib/dom.js";

/** @param {Record<"first" | "previous" | "next" | "last", () => unknown>} jumps */
export function listenForSteps(jumps) {
  for (const [id, jump] of Object.entries(jumps)) onClick(byId(id), jump);
  addEventListener("keydown", (event) => {
    const id = { ArrowLeft: "previous", ArrowRight: "next" }[event.key];
    const isBusy = document.activeElement?.closest("input, textarea, select, dialog, #spots");
    if (id && !isBusy && !event.altKey && !event.metaKey) byId(id).click();
  });
  new ResizeObserver(showCurrent).observe(byId("history")); // Hints take room from it.
}

/**
 * Marks the move on the board in its list, which is one stop for the Tab key.
 * @param {HTMLElement | undefined} current
 */
export function markCurrent(current) {
  const list = byId("history");
  const stop = current ?? list.querySelector("button") ?? undefined;
  for (const element of new Set([...list.querySelectorAll("button[tabindex='0']"), stop])) {
    if (!(element instanceof HTMLElement)) continue;
    element.ariaCurrent = element === current ? "step" : null;
    element.tabIndex = element === stop ? 0 : -1;
  }
  if (list.contains(document.activeElement)) stop?.focus({ preventScroll: true });
  showCurrent();
}

function showCurrent() {
  const list = byId("history");
  const current = /** @type {HTMLElement | null} */ (list.querySelector("[aria-current]"));
  list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
}
