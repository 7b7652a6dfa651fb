/** All that the game page knows, what follows from it, and how it changes. */

import { withoutNames } from "../table/setup.js";
import { EMPTY_LOG, extended, isChosen, positionAt, sinceLastTurn, wasLeft } from "./log.js";

/** @import { Message } from "../backend.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { ChatLine, SeatChoice, CuedEffect, Finding, Occupant, Summary } from "../types.js" */
/** @import { Offer } from "./concession.js" */
/** @import { Log } from "./log.js" */
/** @import { Pending } from "./outbox.js" */
/** @import { Standing } from "./rated.js" */

/** @typedef {{words: string, effects: CuedEffect[], seat?: string}} Told */

/**
 * @typedef {object} GameState
 * @property {Setup} setup
 * @property {Summary} table The game as it stands.
 * @property {number} heardAt When its clocks were read.
 * @property {number} [lostAt] Since when the back end has not been heard.
 * @property {number} arrival The last event before the page opened.
 * @property {Log} log
 * @property {Record<string, string>} [tokens] For each seat played from here, once that is known.
 * @property {{tokens: string[]}} sitting What the seats were last asked for with.
 * @property {string | null} invitation From the link, or for a host from the server.
 * @property {string[]} [present] The seats that are online, once that is known.
 * @property {{list: SeatChoice[], status: string, heardAt: number}} [choices]
 * @property {number} doubts How often those have had to be asked for again.
 * @property {Pending} [pending] The player's move, until it has been answered.
 *
 * @property {{cursor: number, seat: string}} [shown] The board lags behind the game: it has made
 * so many steps, and has that seat to play.
 * @property {{cursor?: number}} visit The earlier position that the player has asked for, if any.
 * @property {boolean} mustJump Whether the present is to be shown without playing up to it.
 * @property {boolean} isAhead Whether the board shows the player's move ahead of its event.
 * @property {Record<number, Told>} told What each step did, by its event, of those seen.
 *
 * @property {ChatLine[]} chat
 * @property {string[]} [blocked] The seats of those whom the player has blocked.
 * @property {number} lastRead
 * @property {boolean} isChatMuted
 *
 * @property {boolean | null} wantsTutor Null until the player has said.
 * @property {{isSlow: boolean}} [check] The tutor's, while it is under way.
 * @property {string} [unchecked] A move that the tutor could not check.
 * @property {{finding: Finding, position: string}} [blunder] The last move that it held back.
 * @property {Standing} [standing]
 * @property {Offer} [concession]
 * @property {string} [concededIn] The position in which the computer has last offered to resign.
 * @property {boolean} [isCompiling]
 *
 * @property {SeatChoice} [confirming]
 * @property {"dice" | "watching" | "carrying" | "reporting"} [dialog]
 * @property {boolean} [isMenuOpen]
 * @property {boolean} [isTyping]
 */

/** @type {(setup: Setup, table: Summary) => GameState} */
export const opening = (setup, table) => ({
  setup,
  table,
  heardAt: 0,
  arrival: table.event,
  log: EMPTY_LOG,
  sitting: { tokens: [] },
  invitation: null,
  doubts: 0,
  visit: {},
  mustJump: true,
  isAhead: false,
  told: {},
  chat: [],
  lastRead: 0,
  isChatMuted: false,
  wantsTutor: null,
});

// The seats

/** @param {GameState} state */
export const held = ({ tokens }) => Object.keys(tokens ?? {});

/** @type {(state: GameState, seats?: string[]) => string[]} */
export const tokensOf = (state, seats = held(state)) =>
  seats.flatMap((seat) => state.tokens?.[seat] ?? []);

/** @type {(state: GameState, ...kinds: Occupant["kind"][]) => string[]} */
export const seatsOf = ({ setup, table }, ...kinds) =>
  setup.seats.filter((seat) => kinds.includes(table.occupants[seat].kind));

/** @param {GameState} state @returns {string[]} Those held that nothing is standing in for. */
export const playing = (state) => seatsOf(state, "person").filter((seat) => state.tokens?.[seat]);

/** @param {GameState} state @returns {string[]} Of others, though the computer may stand in. */
export const company = (state) =>
  [...seatsOf(state, "person", "program"), ...state.table.away].filter((s) => !state.tokens?.[s]);

/** @param {GameState} state */
export const isToMove = (state) =>
  state.table.status === "playing" && playing(state).includes(state.table.seat);

/** @param {GameState} state */
export const isOver = ({ table }) => table.status === "finished" || table.status === "stopped";

/**
 * The seats of one team. A screen that both teams share speaks for the one whose turn it is.
 * @param {GameState} state
 */
export function side(state) {
  const [{ teams }, own] = [state.setup, playing(state)];
  const team = teams[isToMove(state) ? state.table.seat : own[0]];
  return own.filter((seat) => teams[seat] === team);
}

/**
 * Whether the player may, since that event, have left or taken a seat in another tab or device.
 * @type {(state: GameState, after: number) => boolean}
 */
export function mayHaveMoved(state, after) {
  const [{ teams }, own] = [state.setup, held(state)];
  const claims = state.log.events
    .slice(after)
    .flatMap((each) =>
      each.type === "seated" && each.randomness ? Object.keys(each.players) : [],
    );
  const mayBeOwn = (/** @type {string} */ seat) =>
    !own.includes(seat) && (!own.length || own.some((each) => teams[each] === teams[seat]));
  return own.some((seat) => wasLeft(state.log, seat, after)) || claims.some(mayBeOwn);
}

// The board

/** @param {GameState} state */
export const isLive = ({ visit }) => visit.cursor === undefined;

/** @param {GameState} state @returns {number} How many steps the board shows, or is about to. */
export const cursorOf = ({ visit, shown, log }) =>
  Math.min(visit.cursor ?? shown?.cursor ?? 0, log.steps.length);

/** @param {GameState} state @returns {boolean} Whether the board has steps to catch up on. */
export const isBehind = (state) =>
  isLive(state) &&
  state.log.events.length >= state.arrival &&
  (state.mustJump || cursorOf(state) < state.log.steps.length);

/** @param {GameState} state @returns {boolean} Whether the board shows the game as it stands. */
export const isCurrent = (state) =>
  isLive(state) &&
  !state.mustJump &&
  !state.isAhead &&
  !isBehind(state) &&
  positionAt(state.log, cursorOf(state)) === state.table.position;

/** @param {GameState} state @returns {boolean} Whether the board shows that it is one's turn. */
export const isDue = (state) => isCurrent(state) && isToMove(state) && !state.pending;

/** @param {GameState} state The end is not told while the last moves are being played out. */
export const isEndShown = (state) => isOver(state) && (isCurrent(state) || !isLive(state));

/** @param {GameState} state */
export const newsFor = ({ log, tokens }) => log.news.filter(({ only }) => !only || tokens?.[only]);

/** @type {(state: GameState, cursor: number) => ReturnType<typeof sinceLastTurn>} */
export const recentAt = (state, cursor) =>
  sinceLastTurn(
    state.log.steps.slice(0, cursor),
    newsFor(state),
    held(state),
    state.setup.seats.length,
  );

/** @type {(state: GameState, cursor?: number) => Told[]} What has just happened on the board. */
export function recent(state, cursor = cursorOf(state)) {
  const items = isLive(state) ? recentAt(state, cursor) : [cursor - 1];
  return items.flatMap((item) =>
    typeof item === "number"
      ? (state.told[state.log.steps[item]?.number] ?? [])
      : { words: item.words, effects: [] },
  );
}

/** @type {(state: GameState, seats?: string[]) => number} */
export const movesChosen = (state, seats = held(state)) =>
  state.log.steps.filter((step) => isChosen(step, seats)).length;

/**
 * Whether a team at this screen, or for a watcher any team, has yet to make its first move.
 * @param {GameState} state
 */
export function isOpening(state) {
  const [{ seats, teams }, own] = [state.setup, held(state)];
  const here = own.length ? own : seats;
  const partners = (/** @type {string} */ one) => here.filter((seat) => teams[seat] === teams[one]);
  return !isOver(state) && here.some((seat) => !movesChosen(state, partners(seat)));
}

// The tutor

/** @param {GameState} state Never against someone at another screen, whatever their table allows. */
export function mayBeTutored(state) {
  const [{ setup, table }, own] = [state, playing(state)];
  const isRival = (/** @type {string} */ other) =>
    own.some((seat) => setup.teams[seat] !== setup.teams[other]);
  const isAssisted = setup.facts.has_computer && table.assistance && table.status === "playing";
  return isAssisted && own.length > 0 && !company(state).some(isRival);
}

/** @param {GameState} state */
export const isTutored = (state) => state.wantsTutor === true && mayBeTutored(state);

/** @param {GameState} state @returns {Finding | undefined} The tutor's, while its turn lasts. */
export const heldBack = (state) =>
  isToMove(state) && state.blunder?.position === state.table.position
    ? state.blunder.finding
    : undefined;

// Changes

/**
 * @param {GameState} state
 * @param {Summary} table
 * @param {number} now
 * @param {boolean} [isReading] Whether it was sent for its clocks, and so is news without an event.
 * @returns {GameState}
 */
export function learn(state, table, now, isReading = false) {
  const isStale = table.event < state.table.event + Number(!isReading);
  return isStale ? state : withBlocks({ ...state, table, heardAt: now, lostAt: undefined });
}

/** @type {(state: GameState, blocked?: string[]) => GameState} Their names are not shown. */
export function withBlocks(state, blocked = state.blocked) {
  if (!blocked) return state;
  const occupants = withoutNames(state.table.occupants, blocked);
  return { ...state, blocked, table: { ...state.table, occupants } };
}

/** @type {(state: GameState, now: number) => GameState} */
export const loseTouch = (state, now) => (state.lostAt ? state : { ...state, lostAt: now });

/** @type {(state: GameState, message: Message, now: number) => GameState} */
export function hear(state, message, now) {
  if (message.type === "unseated") return state;
  if (message.type === "presence") return { ...state, present: message.seats };
  if (message.type === "chat") {
    const isNew = state.tokens && message.line > (state.chat.at(-1)?.line ?? 0);
    return isNew && held(state).length ? { ...state, chat: [...state.chat, message] } : state;
  }
  let next = { ...state, log: extended(state.log, message.events, state.setup.titles) };
  if (message.events.some(({ type }) => type === "take_back")) next = toPresent(next);
  return message.state ? learn(next, message.state, now, true) : next;
}

/** @type {(state: GameState, tokens: Record<string, string>, invitation: string | null) => GameState} */
export const seated = (state, tokens, invitation) => ({
  ...state,
  tokens,
  invitation: state.invitation ?? invitation,
  chat: Object.keys(tokens).length ? state.chat : [],
});

/** @type {(state: GameState) => GameState} */
export const toPresent = (state) => ({ ...state, visit: {}, mustJump: true, isAhead: false });

/** @type {(state: GameState, cursor: number) => GameState} The last move's is the present. */
export const goTo = (state, cursor) =>
  state.log.steps.slice(cursor).every(({ kind }) => kind === "roll")
    ? toPresent(state)
    : { ...state, visit: { cursor }, isAhead: false };

/** @type {(state: GameState, cursor: number, seat: string) => GameState} */
export const boardShows = (state, cursor, seat) => ({
  ...state,
  shown: { cursor, seat },
  mustJump: false,
  isAhead: false,
});
