/** What a player is asked before a step that is hard to undo. */

import { tr } from "../lib/language.js";
import { teamName } from "../table/setup.js";
import { isOffered } from "./choices.js";
import { seatsOf } from "./state.js";

/** @import { SeatChoice } from "../types.js" */
/** @import { GameState } from "./state.js" */

/** @typedef {{text: string, yes: string, no: string}} Confirmation */

/** @type {(state: GameState, choice: SeatChoice) => Confirmation | undefined} */
export function confirmationOf(state, { act, seats }) {
  const { teams } = state.setup;
  const team = teamName(teams[seats[0]]);
  const resign = { yes: tr("Yes, resign"), no: tr("Keep playing") };
  const cancel = { yes: tr("Yes, cancel it"), no: tr("Keep waiting") };
  switch (act) {
    case "resign":
    case "agree_to_resign":
      return { text: tr("Resign for {team}? That ends the game now.", { team }), ...resign };
    case "offer_resignation":
      return {
        text: tr("Resign for {team}? That ends the game once your partner agrees.", { team }),
        ...resign,
      };
    case "hand_over": {
      const hasPartner = seatsOf(state, "person", "program").some(
        (other) => !seats.includes(other) && seats.some((seat) => teams[seat] === teams[other]),
      );
      const text = hasPartner
        ? tr(
            "Let the computer play for you? You can take your seat back while the game lasts, but until you do, your partner can resign without you.",
          )
        : tr("Let the computer play for you? You can take your seat back while the game lasts.");
      return { text, yes: tr("Yes, hand it over"), no: tr("Keep playing") };
    }
    case "cancel":
      return seats.length
        ? { text: tr("Not everyone has come yet. Cancel this table for everyone?"), ...cancel }
        : { text: tr("Cancel this table for everyone?"), ...cancel };
    case "withdraw_rematch":
      return { text: tr("Withdraw the rematch, and cancel its table for everyone?"), ...cancel };
  }
}

/** @param {GameState} state @returns {boolean} Whether the open question no longer holds. */
export const isOutdated = (state) =>
  Boolean(state.confirming && !isOffered(state, state.confirming));
