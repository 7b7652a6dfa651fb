/**
 * What a player is asked before a step that is hard to undo. Each function gives the question for
 * these seats in this state, or nothing if the step cannot be taken. Nothing here touches the page.
 */

/** @import { Summary } from "../types.js" */

/** @typedef {{text: string, yes: string, no: string}} Confirmation */

/** @type {(state: Summary, seats: string[]) => boolean} */
const arePlaying = (state, seats) =>
  state.status === "playing" &&
  seats.length > 0 &&
  seats.every((seat) => state.seats[seat] === "human" && !state.bots[seat]);

/**
 * @param {Summary} state
 * @param {string[]} seats Those that would resign.
 * @param {{name: string, seats: string[]}} team Theirs.
 * @returns {Confirmation | undefined}
 */
export function resigning(state, seats, team) {
  const isWilling = (/** @type {string} */ seat) => state.resigning.includes(seat);
  if (!arePlaying(state, seats) || seats.every(isWilling)) return undefined;
  const waits = team.seats.some(
    (seat) => !seats.includes(seat) && state.seats[seat] === "human" && !isWilling(seat),
  );
  const when = waits ? "once your partner agrees" : "now";
  const text = `Resign for ${team.name}? That ends the game ${when}.`;
  return { text, yes: "Yes, resign", no: "Keep playing" };
}

/**
 * @param {Summary} state
 * @param {string[]} seats
 * @returns {Confirmation | undefined}
 */
export function handingOver(state, seats) {
  if (!arePlaying(state, seats)) return undefined;
  const text = "Let the computer play for you? You can take your seat back at any time.";
  return { text, yes: "Yes, hand it over", no: "Keep playing" };
}

/**
 * @param {Summary} state
 * @param {string[]} held
 * @param {boolean} isInvited
 * @returns {Confirmation | undefined}
 */
export function cancelling(state, held, isInvited) {
  const answers = { yes: "Yes, cancel it", no: "Keep waiting" };
  if (state.status === "waiting") {
    const isHost = state.hosts.length ? held.some((seat) => state.hosts.includes(seat)) : isInvited;
    return isHost ? { text: "Cancel this table for everyone?", ...answers } : undefined;
  }
  const isKeptWaiting = held.length > 0 && state.awaited.some((seat) => !held.includes(seat));
  const text = "Not everyone has come yet. Cancel this table for everyone?";
  return isKeptWaiting ? { text, ...answers } : undefined;
}
