/** What the lists of studies and of boards share. */

import { find, setText } from "../lib/dom.js";

/** @param {number} time In milliseconds. Today's is told by the clock, and any other by its day. */
export function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString([], isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/**
 * @param {string} template Its id.
 * @param {{address: string, title: string, about: string, isCurrent: boolean}} shown
 */
export function rowFrom(template, { address, title, about, isCurrent }) {
  const { content } = find(`#${template}`, HTMLTemplateElement);
  const row = document.importNode(find("li", HTMLElement, content), true);
  const link = find("a", HTMLAnchorElement, row);
  [link.href, link.ariaCurrent] = [address, isCurrent ? "true" : null];
  setText(find("strong", HTMLElement, row), title);
  setText(find("small", HTMLElement, row), about);
  return row;
}
