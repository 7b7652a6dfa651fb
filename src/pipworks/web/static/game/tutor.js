/** The tutor: before a blunder stands, it says what is wrong and offers another try. */

import * as backend from "../backend.js";
import { LineStepper } from "../board/line-stepper.js";
import { FACTS, SCALE, teamOf } from "../board/seats.js";
import { onClick } from "../lib/actions.js";
import { announce, byId, make, prose, setText, sleep } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { resultsOn } from "../rating/results.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Finding } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{finding: Finding, position: string, stepper: LineStepper, isDrawn?: boolean}} Warning */

const SLOW_MS = 1000;
const PATIENCE_MS = 10_000;
/** Of the time left on the player's clock, the most that one check may spend. */
const SHARE_OF_CLOCK = 0.02;
const RESULTS_OF_A_NEWCOMER = 3;

export class Tutor {
  /** @type {Warning | undefined} */
  #warning;
  /** @type {(() => void) | undefined} Ends the wait for the check that is under way. */
  #stopWaiting;
  #session;
  #stage;
  #onHelp;
  #onChange;

  /**
   * @param {Session} session
   * @param {Stage} stage
   * @param {object} page
   * @param {(move: string) => unknown} page.play
   * @param {() => void} page.onHelp
   * @param {() => void} page.onChange
   */
  constructor(session, stage, { play, onHelp, onChange }) {
    this.#session = session;
    this.#stage = stage;
    this.#onHelp = onHelp;
    this.#onChange = onChange;
    onClick(byId("tutor"), () => this.#switch(!this.isOn));
    onClick(byId("tutor-yes"), () => this.#switch(true));
    onClick(byId("tutor-no"), () => this.#switch(false));
    onClick(byId("play-now"), () => this.#stopWaiting?.());
    onClick(byId("play-anyway"), () => {
      focusBoard();
      return this.#warning && play(this.#warning.finding.move);
    });
    onClick(byId("try-again"), () => {
      focusBoard();
      this.#dismiss();
    });
  }

  /** Never against someone at another screen, whatever their table allows. */
  get #isAllowed() {
    const { state, held, playing } = this.#session;
    const teams = playing.map(teamOf);
    const isRival = (/** @type {string} */ seat) =>
      !held.includes(seat) &&
      (state.seats[seat] === "human" || state.away.includes(seat)) &&
      teams.some((team) => team !== teamOf(seat));
    const isAssisted = FACTS.has_computer && state.assistance && state.status === "playing";
    return isAssisted && playing.length > 0 && !Object.keys(state.seats).some(isRival);
  }

  get isOn() {
    return this.#isAllowed && recall("tutor", /** @type {unknown} */ (null)) === true;
  }

  get isChecking() {
    return this.#stopWaiting !== undefined;
  }

  /**
   * A move stands if the coach fails or is slow, and when it is played again after a warning.
   * @param {string} move
   */
  async allows(move) {
    const { game, position } = this.#session.state;
    const isMeant = this.#warning?.finding.move.toLowerCase() === move.toLowerCase();
    this.#dismiss();
    setText(byId("tutor-note"), "");
    if (isMeant || !this.isOn) return true;
    const finding = await this.#inTime(backend.askCoach("judge", { game, position, move }), move);
    if (!finding) return true;
    this.#onHelp();
    if (finding.verdict !== "blunder" || position !== this.#session.state.position) return true;
    const line = [finding.move, ...finding.line];
    const stepper = new LineStepper(this.#stage, position, line, "What can follow");
    this.#warning = { finding, position, stepper };
    return false;
  }

  /**
   * @param {Promise<Finding>} answer
   * @param {string} move
   */
  async #inTime(answer, move) {
    const { clocks, seat } = this.#session.state;
    const patience = Math.min(PATIENCE_MS, 1000 * SHARE_OF_CLOCK * (clocks?.[seat] ?? Infinity));
    const stopped = new Promise((resolve) => (this.#stopWaiting = () => resolve(undefined)));
    const slow = setTimeout(() => (byId("play-now").hidden = false), SLOW_MS);
    this.#onChange();
    let isRefused = false;
    const found = answer.catch((error) => {
      // A move that is not legal goes on to the table, which says why.
      isRefused = error instanceof backend.Refusal && !error.isTransient;
    });
    /** @type {Finding | undefined} */
    const finding = await Promise.race([found, stopped, sleep(patience)]);
    clearTimeout(slow);
    [this.#stopWaiting, byId("play-now").hidden] = [undefined, true];
    if (!finding && !isRefused) setText(byId("tutor-note"), `The tutor did not check ${move}.`);
    this.#onChange();
    return finding;
  }

  /**
   * @param {boolean} isDue Whether the board shows that it is the player's turn.
   * @param {number} moves How many they have made. The tutor is offered at their second turn.
   */
  show(isDue, moves) {
    const [{ state, isToMove }, { isOn }] = [this.#session, this];
    byId("tutor").hidden = !this.#isAllowed;
    setText(byId("tutor"), `Tutor: ${isOn ? "on" : "off"}`);
    const isUndecided = recall("tutor", null) === null && this.#isAllowed && isDue && moves === 1;
    byId("tutor-offer").hidden = !isUndecided || resultsOn(SCALE).length >= RESULTS_OF_A_NEWCOMER;
    if (!isOn) setText(byId("tutor-note"), "");
    if (!isToMove || this.#warning?.position !== state.position) this.#dismiss();
    const warning = this.#warning;
    byId("tutor-says").hidden = !warning || !isDue;
    if (warning && isDue && !warning.isDrawn) this.#draw(warning);
  }

  /** @param {Warning} warning */
  #draw(warning) {
    const { move, fault } = warning.finding;
    warning.isDrawn = true;
    byId("tutor-words").replaceChildren(
      make("strong", `${move} is a blunder.`),
      " ",
      prose("span", fault),
    );
    byId("tutor-line").replaceChildren(warning.stepper.element);
    this.#stage.hint([], [move]);
    announce(`The tutor has held back your move. ${byId("tutor-words").textContent}`);
    sound("notice");
    byId("try-again").focus({ preventScroll: true });
  }

  #dismiss() {
    if (!this.#warning) return;
    this.#warning.stepper.close();
    [this.#warning, byId("tutor-says").hidden] = [undefined, true];
    this.#stage.hint([]);
  }

  /** @param {boolean} isOn */
  #switch(isOn) {
    if (byId("tutor-offer").contains(document.activeElement)) focusBoard();
    remember("tutor", isOn);
    announce(`The tutor is ${isOn ? "on" : "off"}.`);
    this.#onChange();
  }
}

/** For one who plays by the keys, and whose button is about to go. */
function focusBoard() {
  const spot = byId("spots").querySelector("[tabindex='0']");
  const isByKeys = document.activeElement?.matches(":focus-visible");
  if (isByKeys && spot instanceof HTMLElement) spot.focus({ preventScroll: true });
}
