/** What the game at this table does to the player's rating. */

import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { signed } from "../lib/text.js";
import { html, useLayoutEffect } from "../lib/ui.js";
import { Change } from "../rating/change.js";
import { borrowing } from "../rating/level-fields.js";
import * as results from "../rating/results.js";
import { startGame } from "./seating.js";
import { held, isEndShown, isOver, isTutored, movesChosen, seatsOf } from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { RatedGame } from "../types.js" */
/** @import { Props } from "./page.js" */
/** @import { Session } from "./session.js" */
/** @import { GameState } from "./state.js" */

/**
 * @typedef {object} Standing What the back end and this browser know of it.
 * @property {RatedGame} game
 * @property {boolean} isStored
 * @property {boolean} isAwaited Whether its result will count.
 * @property {boolean} [isHelped]
 * @property {boolean} [isAtMyLevel]
 * @property {number[]} [ratings] Before it and after it, once it has counted.
 */

const FLAWS = {
  position: tr("Not rated: it began from a set-up position."),
  "timed level": tr("Not rated: this level thinks for longer here than its rating allows for."),
  "take-back": tr("Not rated: a move was taken back."),
  "hand-over": tr("Not rated: a seat changed hands."),
  "not played out": tr("Not rated: it was not played out."),
  imported: tr("Not rated: it may have had help before it was imported."),
  "two versions": tr("Not rated: it was played on in two ways."),
};
const TELLING = ["seated", "bot", "take_back", "end", "stop"];

/** @type {(store: Store<GameState>, game?: RatedGame, isStored?: boolean) => void} */
function readStanding(
  store,
  game = store.state.standing?.game,
  isStored = store.state.standing?.isStored,
) {
  if (!game) return;
  const { id } = store.state.table;
  const place = results
    .resultsOn(game.scale)
    .findIndex((each) => each.id === id && each.score === game.score);
  const ratings = place < 0 ? undefined : results.ratingsOn(game.scale).slice(place, place + 2);
  const known = { ...results.notesOn(id), isAwaited: results.isAwaited(id), ratings };
  store.set({ standing: { ...known, game, isStored: Boolean(isStored) } });
}

/** @param {Session} session */
export function followRating({ store, table }) {
  const {
    arrival,
    table: { id },
  } = store.state;
  addEventListener("storage", () => readStanding(store));
  store.follow(
    ({ tokens, log }) => [
      tokens,
      log.events.slice(arrival).findLast(({ type }) => TELLING.includes(type)),
    ],
    async (_, fresh) => {
      if (!held(store.state).length || !seatsOf(store.state, "computer").length) return;
      const game = await fresh(retrying(table.rated));
      if (!game?.seats.every((seat) => held(store.state).includes(seat))) return;
      if (!game.flaw && (game.first_move ?? Infinity) > arrival) results.awaitResult(id, game);
      readStanding(store, game, results.settle(id, game));
    },
    report,
  );
}

/** @param {Store<GameState>} store The player has asked the engine. */
export function noteHelp(store) {
  if (isOver(store.state) || !held(store.state).length) return;
  results.noteHelp(store.state.table.id);
  readStanding(store);
}

/** @param {GameState} state Whether a game at one's new level is offered in place of a rematch. */
export const leadsOn = ({ standing, table }) => Boolean(standing?.isAtMyLevel && !table.rematch);

/** @type {(state: GameState, rated: RatedGame) => Promise<void>} With the sides swapped. */
export function startNext({ setup, table: { game, clock, occupants } }, { seats: own, scale }) {
  const computer = `bot:${results.myLevel(scale)}`;
  const others = setup.seats.filter((seat) => !own.includes(seat));
  const named = others.map((seat, n) => [seat, occupants[own[n]].name]);
  const seats = setup.seats.map((seat) => [seat, own.includes(seat) ? computer : "human"]);
  const names = Object.fromEntries(named.filter(([, name]) => name));
  return startGame({ game, clock, seats: Object.fromEntries(seats), names });
}

/** @param {GameState} state @returns {string} Nothing, once it has counted or is about to. */
export function terms(state) {
  if (!state.standing) return "";
  const { game, ratings, isAwaited, isHelped } = state.standing;
  if (ratings || (isAwaited && isOver(state))) return "";
  if (isAwaited && isTutored(state)) return tr("Not rated, once the tutor has checked a move.");
  if (isAwaited)
    return `${tr("Rated, unless you use a hint or take a move back.")} ${borrowing(game.scale)}`.trim();
  if (game.flaw) return FLAWS[game.flaw];
  return isHelped
    ? tr("Not rated: you had the engine's help.")
    : tr("Not rated: this browser has no note of its start.");
}

/** @param {Props} props Before the first move they show only once help has changed them. */
export function Terms({ state }) {
  return html`<p id="rated" class="quiet" role="status" hidden=${!movesChosen(state) && !state.standing?.isHelped}>
    ${!isEndShown(state) && terms(state)}
  </p>`;
}

/** @param {Props} props Under the board, at the end. */
export function NewRating({ state }) {
  const {
    game,
    ratings: [before, after] = [],
    isStored,
  } = (isEndShown(state) && state.standing) || {};
  const label = game?.scale.is_borrowed
    ? tr("Your rating ({rules})", { rules: game.scale.title })
    : tr("Your rating");
  const lost = isStored ? "" : ` ${tr("This browser cannot store it.")}`;
  useLayoutEffect(() => {
    if (after) announce(`${label} ${after} ${signed(after - before)}${lost}`);
  }, [after]);
  return html`<p id="rating">
    ${after ? html`${label} <strong>${after}</strong> <${Change} points=${after - before} />${lost}` : game && terms(state)}
  </p>`;
}
