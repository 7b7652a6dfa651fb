/** The row of seats: whose turn it is, who is next, and how each is doing. */

import { all, byId, find, setText } from "../lib/dom.js";

/** @import { GameFacts, Outcome, Scale, View } from "../types.js" */

/** @type {GameFacts} */
export const FACTS = JSON.parse(byId("table").dataset.facts ?? "");

/** @type {Scale} Null in a game that has no computer player. */
export const SCALE = JSON.parse(byId("table").dataset.scale ?? "");

/** In the order of play. */
export const SEATS = all("#seats [data-seat]").map((row) => row.dataset.seat ?? "");

/**
 * @param {string} seat
 * @param {string} [part] The class of something in its row.
 */
export function rowOf(seat, part) {
  return find(`#seats [data-seat="${seat}"] ${part ? `.${part}` : ""}`, HTMLElement);
}

/** @param {string} seat */
export function teamOf(seat) {
  return rowOf(seat).dataset.team ?? "";
}

/** @param {string} seat */
export function titleOf(seat) {
  return rowOf(seat).dataset.title ?? "";
}

/** @param {string} seat */
export function iconOf(seat) {
  return find("svg", SVGSVGElement, rowOf(seat)).cloneNode(true);
}

/** @param {string} team */
export function teamName(team) {
  return team === "light" ? "Light" : "Dark";
}

/** @param {Outcome} result */
export function ending({ winner, reason }) {
  const known = FACTS.endings.find((each) => each.winner === winner && each.reason === reason);
  return known?.words ?? `${winner ? `${teamName(winner)} wins` : "Drawn"} (${reason})`;
}

/**
 * @param {View} view
 * @param {boolean} isGoing
 */
export function showSeats(view, isGoing) {
  const next = SEATS.length > 2 && SEATS[(SEATS.indexOf(view.seat) + 1) % SEATS.length];
  for (const seat of SEATS) {
    setText(rowOf(seat, "standing"), view.standings[seat]);
    setText(rowOf(seat, "turn"), isGoing && seat === next ? "next" : "");
    rowOf(seat).ariaCurrent = isGoing && seat === view.seat ? "true" : null;
  }
}
