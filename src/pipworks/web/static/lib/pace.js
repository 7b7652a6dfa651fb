/** How fast the player has chosen to be shown things. */

import { recall } from "./preferences.js";

/** @type {Record<string, number>} */
const PACES = { normal: 1, fast: 0.45, instant: 0 };

/** 1 is the usual length of an animation, and 0 none. */
export function chosenPace() {
  return PACES[recall("pace", "normal")] ?? 1;
}
