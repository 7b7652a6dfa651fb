/** By how much a rating has changed. */

import { signed } from "../lib/text.js";
import { html } from "../lib/ui.js";

/** @param {{points: number}} props */
export function Change({ points }) {
  return html`<span class="change ${points < 0 ? "down" : "up"}">${signed(points)}</span>`;
}
