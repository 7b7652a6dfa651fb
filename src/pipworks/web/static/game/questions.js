/** What a seated player has before them to answer. No question hides another. */

import { tr, trAs } from "../lib/language.js";
import { listed } from "../lib/text.js";
import { choiceOf } from "./choices.js";
import { nameAt } from "./words.js";

/** @import { SeatChoice } from "../types.js" */
/** @import { Act } from "./choices.js" */
/** @import { GameState } from "./state.js" */

/** @typedef {{text: string, answers: {choice: SeatChoice, label: string}[]}} Question */

/**
 * Each is asked if its first answer is among the player's choices.
 * @type {[(state: GameState, titles: string, choice: SeatChoice) => string, Partial<Record<Act, string>>][]}
 */
const QUESTIONS = [
  [
    (_, seats) => tr("The computer is playing {seats} for you.", { seats }),
    { come_back: tr("Take my seat back") },
  ],
  [
    (_, seats) => tr("A bot is playing {seats} for you.", { seats }),
    { unseat_bot: tr("Take my seat back") },
  ],
  [
    ({ setup, table }) =>
      tr("{seat} offers a draw.", { seat: setup.titles[table.offering_draw ?? ""] }),
    { accept_draw: tr("Accept the draw"), decline_draw: tr("Decline") },
  ],
  [
    (state) => (choiceOf(state, "accept_draw") ? "" : tr("You have offered a draw.")),
    { withdraw_draw: trAs("an offer", "Withdraw") },
  ],
  [
    () => tr("Your partner has yet to agree to resign."),
    { withdraw_resignation: tr("Withdraw resignation") },
  ],
  [
    () => tr("Your partner wants to resign."),
    { decline_resignation: tr("Play on"), agree_to_resign: tr("Agree to resign") },
  ],
  [
    (_, titles, { seats }) =>
      seats.length > 1
        ? tr("{seats} are offline.", { seats: titles })
        : tr("{seat} is offline.", { seat: titles }),
    { replace: tr("Give the seat to the computer") },
  ],
  [ofRematch, { join_rematch: tr("Join the rematch"), decline_rematch: tr("Decline") }],
];

/** @param {GameState} state */
function ofRematch(state) {
  const seat = state.table.offering_rematch;
  if (!choiceOf(state, "decline_rematch", "withdraw_rematch"))
    return tr("You have declined the rematch.");
  if (!seat || state.tokens?.[seat]) return tr("Your seat at the rematch is waiting.");
  return tr("{player} offers a rematch.", { player: nameAt(state, seat) });
}

/** @param {GameState} state @returns {Question[]} */
export const questions = (state) =>
  QUESTIONS.flatMap(([ask, labels]) => {
    const acts = /** @type {Act[]} */ (Object.keys(labels));
    const first = choiceOf(state, acts[0]);
    if (!first) return [];
    const text = ask(state, listed(first.seats.map((seat) => state.setup.titles[seat])), first);
    const answers = acts.flatMap((act) => {
      const choice = choiceOf(state, act);
      return choice ? [{ choice, label: labels[act] ?? "" }] : [];
    });
    return text ? [{ text, answers }] : [];
  });
