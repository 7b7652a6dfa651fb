/** The computer's offer to resign. It is put as a question once, and after that is only a button. */

import { recall, remember } from "../lib/preferences.js";
import { isDue, isToMove, seatsOf } from "./state.js";

/** @import { Session } from "./session.js" */
/** @import { GameState } from "./state.js" */

/** @typedef {{ply: number, isDeclined?: boolean, isWithdrawn?: boolean}} Offer The game's first. */

/** @param {GameState} state */
export const offerStands = (state) => isToMove(state) && state.concededIn === state.table.position;

/** @param {GameState} state A move answers it as well as "Play on" does. */
export const isAnswered = ({ concession, table }) =>
  Boolean(concession?.isDeclined) || concession?.ply !== table.ply;

/** @type {(state: GameState, news: Partial<Offer>) => GameState} */
export const noteOffer = (state, news) => ({
  ...state,
  concession: { ply: state.table.ply, ...state.concession, ...news },
});

/** @type {(state: GameState, position: string | null) => GameState} Null if it would play on. */
export function computerSays(state, position) {
  const isOffered = position === state.table.position;
  const next = { ...state, concededIn: isOffered ? position : undefined };
  return isOffered || state.concession ? noteOffer(next, { isWithdrawn: !isOffered }) : next;
}

/** @param {GameState} state */
function facesTheComputer(state) {
  const [{ seats, teams }, computers] = [state.setup, seatsOf(state, "computer")];
  return seats.every((seat) => teams[seat] === teams[state.table.seat] || computers.includes(seat));
}

/** @param {Session} session */
export function followConcession({ store, table }) {
  const key = `concession:${store.state.table.id}`;
  store.set({ concession: recall(key, undefined) });
  store.follow(
    ({ concession }) => concession,
    (concession) => concession && remember(key, concession),
  );
  store.follow(
    (state) => isDue(state) && facesTheComputer(state) && state.table.position,
    async (position, fresh) => {
      if (!position) return;
      const { concession } = store.state;
      const asked = table.resignationOffer(Boolean(concession && !concession.isWithdrawn));
      store.update(computerSays, await fresh(asked));
    },
    () => {}, // With no answer there is no offer, and the next turn asks again.
  );
}
