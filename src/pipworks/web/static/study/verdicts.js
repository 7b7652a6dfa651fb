/** How a reviewed turn is named, wherever the review shows one. */

import { SEATS, titleOf } from "../board/seats.js";
import { make } from "../lib/dom.js";
import { signed, turnNumber } from "../lib/text.js";

/** @import { Finding } from "../types.js" */

/** @typedef {"move" | "roll"} Kind */

/** @param {number} chance */
export const points = (chance) =>
  Math.round(100 * chance) ? signed(Math.round(100 * chance)) : "0";

/** @param {Finding} turn */
export const numberOf = (turn) => turnNumber(turn.number - 1, SEATS.length);

/**
 * Such as "12… Dark c1-c2 mistake −15".
 * @param {Finding} turn
 * @param {Kind} kind
 */
export function headline(turn, kind) {
  const { seat, roll, move, label, verdict, loss, luck } = turn;
  const tag =
    kind === "roll"
      ? make("span", `luck ${points(luck)}`, "tag")
      : make("span", verdict ? `${label} ${points(-loss)}` : (label ?? ""), `tag ${label}`);
  const written = kind === "roll" ? (roll ?? "") : move;
  return [
    make("strong", `${numberOf(turn)} ${titleOf(seat)}`),
    " ",
    make("code", written),
    " ",
    tag,
  ];
}
