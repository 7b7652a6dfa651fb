/** What a player is asked before a step that is hard to undo. */

import { teamName } from "../table/setup.js";
import { held, playing, seatsOf } from "./state.js";

/** @import { GameState } from "./state.js" */

/** @typedef {"resign" | "handOver" | "cancel"} Step */
/** @typedef {{text: string, yes: string, no: string}} Confirmation */
/** @typedef {Confirmation & {step: Step, seats: string[]}} Asked The answer is for those seats. */

/** @type {(state: GameState, seats: string[]) => boolean} */
const arePlaying = (state, seats) =>
  state.table.status === "playing" &&
  seats.length > 0 &&
  seats.every((seat) => playing(state).includes(seat));

/**
 * The question for these seats in this state, or nothing if the step cannot be taken.
 * @type {Record<Step, (state: GameState, seats: string[]) => Confirmation | undefined>}
 */
export const CONFIRMATIONS = {
  resign(state, seats) {
    const { teams } = state.setup;
    const isWilling = (/** @type {string} */ seat) => state.table.resigning.includes(seat);
    if (!arePlaying(state, seats) || seats.every(isWilling)) return undefined;
    const waits = seatsOf(state, "person", "program").some(
      (seat) => teams[seat] === teams[seats[0]] && !seats.includes(seat) && !isWilling(seat),
    );
    const team = teamName(teams[seats[0]]);
    const text = waits
      ? `Resign for ${team}? That ends the game once your partner agrees.`
      : `Resign for ${team}? That ends the game now.`;
    return { text, yes: "Yes, resign", no: "Keep playing" };
  },

  handOver(state, seats) {
    if (!arePlaying(state, seats)) return undefined;
    const text = "Let the computer play for you? You can take your seat back at any time.";
    return { text, yes: "Yes, hand it over", no: "Keep playing" };
  },

  cancel(state) {
    const [{ status, hosts, awaited }, own] = [state.table, held(state)];
    const answers = { yes: "Yes, cancel it", no: "Keep waiting" };
    if (status === "waiting") {
      const isHost = hosts.length ? own.some((seat) => hosts.includes(seat)) : state.invitation;
      return isHost ? { text: "Cancel this table for everyone?", ...answers } : undefined;
    }
    const isKeptWaiting = own.length > 0 && awaited.some((seat) => !own.includes(seat));
    const text = "Not everyone has come yet. Cancel this table for everyone?";
    return isKeptWaiting ? { text, ...answers } : undefined;
  },
};

/** @type {(state: GameState, step: Step, seats: string[]) => GameState} */
export function askFirst(state, step, seats) {
  const question = CONFIRMATIONS[step](state, seats);
  return { ...state, confirming: question && { ...question, step, seats } };
}

/** @param {GameState} state @returns {boolean} Whether the open question no longer holds. */
export function isOutdated(state) {
  const asked = state.confirming;
  return Boolean(asked && CONFIRMATIONS[asked.step](state, asked.seats)?.text !== asked.text);
}
