/** What the player may do now. The back end decides that, and the page offers nothing else. */

import { report, retrying } from "../lib/notices.js";
import { held, isOver, seatsOf, side } from "./state.js";

/** @import { SeatChoice } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @import { GameState } from "./state.js" */

/** @typedef {SeatChoice["act"]} Act */

/** The rematch is at another table, of which this page hears nothing. */
const REMATCH_MS = 3000;

/** @param {GameState} state @returns {SeatChoice[]} Those of an earlier stage of the game are gone. */
export const choicesOf = ({ choices, table }) =>
  choices?.status === table.status ? choices.list : [];

/**
 * A screen that both teams share may have one for each, and gets that of the team to play.
 * @type {(state: GameState, ...acts: Act[]) => SeatChoice | undefined}
 */
export function choiceOf(state, ...acts) {
  const [found, own] = [choicesOf(state).filter(({ act }) => acts.includes(act)), side(state)];
  return found.find(({ seats }) => own.includes(seats[0])) ?? found[0];
}

/** @type {(state: GameState, choice: SeatChoice) => boolean} */
export const isOffered = (state, { act, seats }) =>
  choicesOf(state).some((each) => each.act === act && String(each.seats) === String(seats));

/**
 * All that the choices can depend on. An ordinary move changes none of it, and so costs no request.
 * @param {GameState} state
 */
export function bearing(state) {
  const { table, tokens, invitation, present, doubts } = state;
  const { status, seats, bots, hosts, awaited, resigning, offering_draw, rematch, seat } = table;
  const isMissing =
    seatsOf(state, "person", "program").includes(seat) &&
    !tokens?.[seat] &&
    !present?.includes(seat);
  const absence = isMissing && status === "playing" && [seat, table.ply, Boolean(present)];
  const offers = [resigning, offering_draw, rematch];
  return JSON.stringify([
    tokens,
    invitation,
    doubts,
    status,
    seats,
    bots,
    hosts,
    awaited,
    offers,
    absence,
  ]);
}

/** @type {(state: GameState) => GameState} Has them asked for again. */
export const doubt = (state) => ({ ...state, doubts: state.doubts + 1 });

/** @param {Session} session */
export function followChoices(session) {
  const { store, table } = session;
  store.follow(
    (state) =>
      state.tokens && (held(state).length || state.table.status !== "playing") && bearing(state),
    async (isWanted, fresh) => {
      if (!isWanted) return store.set({ choices: undefined });
      const { status } = store.state.table;
      const list = await fresh(retrying(() => table.choices(session.secrets)));
      store.set({ choices: { list, status, heardAt: performance.now() } });
    },
    report,
  );
  const isUnsettled = (/** @type {GameState} */ state) =>
    isOver(state) && choiceOf(state, "join_rematch", "withdraw_rematch") && !state.lostAt;
  setInterval(
    () => isUnsettled(store.state) && !document.hidden && store.update(doubt),
    REMATCH_MS,
  );
}
