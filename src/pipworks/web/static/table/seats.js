/** The row of seats: whose turn it is, who is next, and how each is doing. */

import { shown } from "../board/state.js";
import { tr, trAs } from "../lib/language.js";
import { classes, html, useStore } from "../lib/ui.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Setup } from "./setup.js" */

/** @param {{setup: Setup, symbol: string}} props A piece, as the board draws it. */
export function Icon({ setup: { reach }, symbol }) {
  const box = `-${reach} -${reach} ${2 * reach} ${2 * reach}`;
  return html`<svg class="icon" viewBox=${box} aria-hidden="true"><use href="#${symbol}" /></svg>`;
}

/**
 * @param {object} props
 * @param {BoardWidget} props.board
 * @param {boolean} [props.isGoing] False for a game that has ended outside the rules, or not begun.
 * @param {(seat: string) => {name?: string, isLabel?: boolean, presence?: Children, clock?: Children}} [props.playerAt]
 */
export function Seats({ board, isGoing = true, playerAt }) {
  const [view, { setup }] = [shown(useStore(board.store)), board];
  const { seats, titles, symbols } = setup;
  const current = isGoing && view && !view.result ? seats.indexOf(view.seat) : undefined;
  const next = current !== undefined && seats.length > 2 && (current + 1) % seats.length;
  const row = (/** @type {string} */ seat, /** @type {number} */ index) => {
    const { name, isLabel, presence, clock } = playerAt?.(seat) ?? {};
    return html`<li data-seat=${seat} aria-current=${index === current || undefined}>
      <${Icon} setup=${setup} symbol=${symbols[seat]} />
      <span class="line">
        <strong>${titles[seat]}</strong> <span class="turn">${index === next && trAs("seat to play after this one", "next")}</span>${clock}
      </span>
      <span class="line quiet">
        ${presence}<bdi class=${classes("name", isLabel && "is-label")}>${name || null}</bdi><span class="standing">${view?.standings[seat]}</span>
      </span>
    </li>`;
  };
  const isCrowded = seats.length > 2 && seats.some((seat) => playerAt?.(seat).clock);
  return html`<ul id="seats" class=${classes("seats", isCrowded && "is-crowded")} aria-label=${tr("Players")}>${seats.map(row)}</ul>`;
}
