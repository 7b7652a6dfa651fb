/** What the lists of studies and of boards share. */

import { LOCALE } from "../lib/language.js";
import { html } from "../lib/ui.js";

/** @import { Children } from "../lib/ui.js" */

/** @param {number} time In milliseconds. Today's is told by the clock, and any other by its day. */
export function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(LOCALE, isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {{address: string, title: string, about: string, isCurrent: boolean, children: Children}} props */
export function KeptRow({ address, title, about, isCurrent, children, ...rest }) {
  return html`<li ...${rest}>
    <a href=${address} aria-current=${isCurrent || undefined}><strong dir="auto">${title}</strong> <small class="quiet">${about}</small></a>
    ${children}
  </li>`;
}
