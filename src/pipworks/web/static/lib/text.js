/** Putting values into words and addresses. Nothing here touches the page. */

import { LOCALE, tr } from "./language.js";

/** @param {number} chance */
export function percent(chance) {
  return tr("{number}%", { number: Math.round(100 * chance) });
}

/** @param {number} change */
export function signed(change) {
  return `${change > 0 ? "+" : change < 0 ? "−" : "±"}${Math.abs(change)}`;
}

/**
 * A clause with a capital and a full stop. A place's name, such as e4, keeps its case.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause
    .replace(/^[¿¡]?\p{Ll}(?!\d)/u, (letter) => letter.toUpperCase())
    .replace(/[^.?!\u2069]\u2069*$/, "$&."); // That mark ends a blank in right-to-left text.
}

/**
 * As a record numbers it: "12." opens a round, and "12…" is any later turn in it.
 * @param {number} ply How many moves come before it.
 * @param {number} seats
 */
export function turnNumber(ply, seats) {
  return `${Math.floor(ply / seats) + 1}${ply % seats ? "…" : "."}`;
}

/** @param {string[]} words */
export function listed(words) {
  return new Intl.ListFormat(LOCALE.replace(/^en.*/, "en-GB")).format(words);
}

/** @param {number} seconds */
export function duration(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return tr("{days}d {hours}h", { days, hours: hours % 24 });
  if (hours) return tr("{hours}h {minutes}m", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function address(path, query) {
  return `${path}?${new URLSearchParams(query)}`;
}
