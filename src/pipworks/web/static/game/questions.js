/** The one question that a seated player has before them, if any. */

import { listed } from "../lib/text.js";
import { isAnswered, offerStands } from "./concession.js";
import { held, isDue, playing, seatsOf, side } from "./state.js";

/** @import { ACTIONS } from "./actions.js" */
/** @import { GameState } from "./state.js" */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string[]} seats Those that the answer is for.
 * @property {Partial<Record<keyof ACTIONS, string>>} answers The label of each.
 */

/** @param {GameState} state @returns {Question | undefined} */
export function question(state) {
  if (state.table.status !== "playing") return undefined;
  return ofStandIn(state) ?? ofOthers(state) ?? ofBot(state) ?? ofComputer(state);
}

/** @type {(state: GameState, seats: string[]) => string} */
const titlesOf = ({ setup }, seats) => listed(seats.map((seat) => setup.titles[seat]));

/** @param {GameState} state @returns {Question | undefined} */
function ofStandIn(state) {
  const seats = held(state).filter((seat) => state.table.away.includes(seat));
  const text = `The computer is playing ${titlesOf(state, seats)} for you.`;
  return seats.length ? { text, seats, answers: { comeBack: "Take my seat back" } } : undefined;
}

/** @param {GameState} state @returns {Question | undefined} */
function ofBot(state) {
  const seats = seatsOf(state, "program").filter((seat) => held(state).includes(seat));
  const text = `A bot is playing ${titlesOf(state, seats)} for you.`;
  return seats.length ? { text, seats, answers: { unseatBot: "Take my seat back" } } : undefined;
}

/** @param {GameState} state @returns {Question | undefined} */
function ofOthers(state) {
  const [{ setup, table, present }, seats] = [state, side(state)];
  if (!seats.length) return undefined;
  const offering = table.offering_draw;
  const answering = playing(state).filter((seat) => seat !== offering);
  if (offering && answering.length) {
    const answers = { acceptDraw: "Accept the draw", declineDraw: "Decline" };
    return { text: `${setup.titles[offering]} offers a draw.`, seats: answering, answers };
  }
  if (offering)
    return { text: "You have offered a draw.", seats, answers: { declineDraw: "Withdraw" } };
  if (seats.every((seat) => table.resigning.includes(seat))) {
    const answers = { playOn: "Withdraw resignation" };
    return { text: "Your partner has yet to agree to resign.", seats, answers };
  }
  const people = seatsOf(state, "person", "program");
  const isPartner = (/** @type {string} */ seat) =>
    setup.teams[seat] === setup.teams[seats[0]] && !seats.includes(seat);
  if (people.some((seat) => isPartner(seat) && table.resigning.includes(seat)))
    return {
      text: "Your partner wants to resign.",
      seats,
      answers: { askToResign: "Agree to resign" },
    };
  const isMissing = people.includes(table.seat) && present?.includes(table.seat) === false;
  if (!isMissing || held(state).includes(table.seat)) return undefined;
  if (table.clock?.days || !setup.facts.has_computer) return undefined;
  const answers = { replace: "Give the seat to the computer" };
  return { text: `${setup.titles[table.seat]} is offline.`, seats: [table.seat], answers };
}

/** @param {GameState} state @returns {Question | undefined} */
function ofComputer(state) {
  if (!isDue(state) || !offerStands(state) || isAnswered(state)) return undefined;
  const answers = { acceptResignation: "Accept", declineResignation: "Play on" };
  return { text: "The computer offers to resign.", seats: held(state), answers };
}
