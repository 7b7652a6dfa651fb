/** The tutor: before a blunder stands, it says what is wrong and offers another try. */

import * as backend from "../backend.js";
import { Button, unbroken } from "../lib/controls.js";
import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { resultsOn } from "../rating/results.js";
import { PlanLink, playersOf } from "../table/coach.js";
import { LineStepper } from "../table/stepping.js";
import { noteHelp } from "./rated.js";
import { heldBack, isDue, isTutored, mayBeTutored, movesChosen } from "./state.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Store } from "../lib/store.js" */
/** @import { Finding } from "../types.js" */
/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

const SLOW_MS = 1000;
const PATIENCE_MS = 10_000;
/** Of the time left on the player's clock, the most that one check may spend. */
const SHARE_OF_CLOCK = 0.02;
const RESULTS_OF_A_NEWCOMER = 3;
const TURNS_ON_OFFER = 6;

/** @param {GameState} state As the game's record will have them, so that its review agrees. */
export function playersAt({ setup, table }) {
  const seats = Object.entries(table.seats).map(([seat, player]) => `${seat}=${player}`);
  return playersOf(setup, { Seats: seats.join() });
}

export class Tutor {
  /** Ends the wait for the check that is under way. */
  stopWaiting = () => {};
  #store;

  /** @param {Store<GameState>} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * A move stands if the coach fails or is slow, and when it is played again after a warning.
   * @param {string} move
   */
  async allows(move) {
    const store = this.#store;
    const { game, position, clocks, seat } = store.state.table;
    const isMeant = heldBack(store.state)?.move.toLowerCase() === move.toLowerCase();
    store.set({ blunder: undefined, unchecked: undefined });
    if (isMeant || !isTutored(store.state)) return true;
    store.set({ check: { isSlow: false } });
    const slow = setTimeout(() => store.set({ check: { isSlow: true } }), SLOW_MS);
    /** @type {Finding | null | undefined} Null for a move that is not legal: the table says why. */
    const finding = await Promise.race([
      backend
        .askCoach("judge", { game, position, move, players: playersAt(store.state) })
        .catch((error) =>
          error instanceof backend.Refusal && !error.isTransient ? null : undefined,
        ),
      sleep(Math.min(PATIENCE_MS, 1000 * SHARE_OF_CLOCK * (clocks?.[seat] ?? Infinity))),
      new Promise((resolve) => (this.stopWaiting = () => resolve(undefined))),
    ]);
    clearTimeout(slow);
    store.set({ check: undefined, unchecked: finding === undefined ? move : undefined });
    if (finding) noteHelp(store);
    if (finding?.verdict === "blunder") store.set({ blunder: { finding, position } });
    return !heldBack(store.state);
  }

  /** @param {boolean} wantsTutor */
  switchTo(wantsTutor) {
    remember("tutor", wantsTutor);
    this.#store.set({ wantsTutor });
    announce(wantsTutor ? tr("The tutor is on.") : tr("The tutor is off."));
  }
}

/** @type {(board: BoardWidget, act: () => unknown) => () => unknown} For a button that then goes. */
const leaving = (board, act) => () => {
  if (document.activeElement?.matches(":focus-visible")) board.focus();
  return act();
};

/** @param {Props} props It is offered to a newcomer for some turns, as a warning may hide it on any. */
export function TutorOffer({ session: { tutor, board }, state }) {
  const made = movesChosen(state);
  const isTime = state.wantsTutor === null && isDue(state) && made > 0 && made <= TURNS_ON_OFFER;
  if (
    !isTime ||
    !mayBeTutored(state) ||
    resultsOn(state.setup.scale).length >= RESULTS_OF_A_NEWCOMER
  )
    return null;
  return html`<div id="tutor-offer" class="question tutor offer">
    <p>${tr("A tutor can catch blunders (not rated).")}</p>
    <${Button} onClick=${leaving(board, () => tutor.switchTo(true))}>${tr("Use the tutor")}<//>
    <${Button} onClick=${leaving(board, () => tutor.switchTo(false))}>${tr("No thanks")}<//>
  </div>`;
}

/** @param {Props & {finding: Finding}} props */
export function TutorWarning({ session: { store, board, play }, state, finding }) {
  const [{ move, fault, line, topic, fault_spots }, again] = [
    finding,
    useRef(/** @type {HTMLElement | null} */ (null)),
  ];
  const verdict = tr("{move} is a blunder.", { move });
  useLayoutEffect(() => {
    board.hint([], [move]);
    board.light(fault_spots);
    announce(`${tr("The tutor has held back your move.")} ${verdict} ${fault}`);
    sound("notice");
    again.current?.focus({ preventScroll: true });
    return () => {
      board.hint([]);
      board.light([]);
    };
  }, [finding]);
  return html`<div id="tutor-says" class="question tutor" role="group" aria-label=${tr("The tutor")}>
    <p id="tutor-words"><strong>${verdict}</strong> <span>${unbroken(fault)}</span> <${PlanLink} setup=${state.setup} topic=${topic} /></p>
    <${Button} ref=${again} class="primary" onClick=${leaving(board, () => store.set({ blunder: undefined }))}>${tr("Try another move")}<//>
    <${Button} onClick=${leaving(board, () => play(move))}>${tr("Play it anyway")}<//>
    <${LineStepper} board=${board} start=${state.table.position} steps=${[move, ...line]} label=${tr("What can follow")} />
  </div>`;
}
