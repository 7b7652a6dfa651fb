/**
 * This page's entry in the tab's history: its address, and the study that it shows.
 *
 * Chromium drops an entry's state if the address changes while a reload is on its way. So the page
 * also leaves word of its study, for a reload of any address that it has lately had.
 */

import { recall, remember, THIS_TAB } from "../lib/preferences.js";

const LEFT = "study-left";
/** More than the address can change during a slow reload. */
const ADDRESSES_KEPT = 100;

/** @type {string[]} Those that this page had before its present one. */
let addresses = [];

/** @returns {string | undefined} Its id, if the page has been here before. */
export function studyOfEntry() {
  const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
  const left = recall(LEFT, { study: "", addresses: /** @type {string[]} */ ([]) }, THIS_TAB);
  const isReloaded = arrival?.type === "reload" && left.addresses.includes(location.href);
  return history.state?.study ?? (isReloaded ? left.study : undefined);
}

/** @param {string} study Its id. */
export function setStudyOfEntry(study) {
  if (history.state?.study !== study) history.replaceState({ study }, "");
}

/** @param {string} address */
export function setAddress(address) {
  addresses = [...addresses, location.href].slice(-ADDRESSES_KEPT);
  history.replaceState(history.state, "", address);
}

export function leaveWord() {
  if (history.state?.study) remember(LEFT, { study: history.state.study, addresses }, THIS_TAB);
}
