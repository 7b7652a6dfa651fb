/** Keeping the picture up with the game, slowly enough that each roll and move can be seen. */

import { Line } from "../board/line.js";
import { titleOf } from "../board/seats.js";
import { chosenPace } from "../board/stage.js";
import { announce, byId, make, sleep } from "../dom.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { GameEvent } from "../types.js" */

const PAUSE_MS = 420;
const RETRY_MS = 1000;
/** Further behind than this many steps, the picture jumps to the present. */
const LONGEST_BACKLOG = 24;

export class Playback {
  line = new Line((cursor) => this.#goTo(cursor));
  /** False while the player looks at an earlier position. */
  isLive = true;
  /** The most that the pace may be, since animations spend a running clock. */
  slowest = 1;
  /** The events up to this one had happened before the page opened. */
  #history = Number.POSITIVE_INFINITY;
  #heard = 0;
  #mustJump = true;
  #isHurried = false;
  #isRunning = false;
  #stage;
  #onShown;

  /**
   * @param {Stage} stage
   * @param {() => void} onShown
   */
  constructor(stage, onShown) {
    this.#stage = stage;
    this.#onShown = onShown;
  }

  get isCaughtUp() {
    return this.isLive && !this.#mustJump && this.line.cursor === this.line.steps.length;
  }

  /** @param {number} event The last one that need not be played out. */
  begin(event) {
    this.#history = event;
    this.#run();
  }

  /** @param {GameEvent} event */
  hear({ number, type, ply, position, seat = "", roll, move }) {
    const line = this.line;
    this.#heard = number;
    if (type === "created") line.start = position;
    if (roll || move) line.steps.push({ kind: type, text: roll ?? move ?? "", seat, position });
    if (type === "take_back") {
      line.replace(line.steps.slice(0, line.turns[ply]));
      this.#mustJump = this.isLive = true;
      if (number > this.#history) announce(`${titleOf(seat)} takes back a move.`);
    }
    this.#run();
  }

  /** For a player who is ahead of the picture, or has been looking back. */
  hurry() {
    this.#isHurried = this.#isRunning;
    if (!this.isLive) this.#goTo(this.line.steps.length);
  }

  /** @param {number} cursor */
  async #goTo(cursor) {
    const line = this.line;
    [line.cursor, this.isLive] = [cursor, cursor === line.steps.length];
    const view = await this.#stage.show(...line.arrivalAt(cursor));
    announce(view.step?.words ?? "The start.");
    this.#shown();
  }

  async #run() {
    if (this.#isRunning || this.#heard < this.#history) return;
    this.#isRunning = true;
    while (this.isLive && !this.isCaughtUp) await this.#advance().catch(() => sleep(RETRY_MS));
    this.#isRunning = this.#isHurried = false;
    this.#shown();
  }

  async #advance() {
    const line = this.line;
    const isJump = this.#mustJump || line.steps.length - line.cursor > LONGEST_BACKLOG;
    const pace = this.#isHurried || document.hidden ? 0 : Math.min(this.slowest, chosenPace());
    const [steps, cursor] = [line.steps, isJump ? line.steps.length : line.cursor + 1];
    const from = line.cursor;
    if (isJump) await this.#recall(cursor);
    if (cursor < steps.length) this.#stage.views.of(...line.arrivalAt(cursor + 1));
    const view = await this.#stage.show(...line.arrivalAt(cursor), isJump ? undefined : pace);
    // Meanwhile a move may have been taken back, or the player may have stepped elsewhere.
    if (steps !== line.steps || from !== line.cursor) return;
    [line.cursor, this.#mustJump] = [cursor, false];
    if (!isJump && view.step?.kind === "move") tell(view.step.words);
    this.#shown();
    if (!isJump && cursor < steps.length) await sleep(PAUSE_MS * pace);
  }

  /** @param {number} cursor After a jump, the last move is still put into words. */
  async #recall(cursor) {
    const last = this.line.turns.findLast((turn) => turn < cursor);
    const view =
      last === undefined ? null : await this.#stage.views.of(...this.line.arrivalAt(last + 1));
    byId("recent").replaceChildren();
    if (view?.step) tell(view.step.words);
  }

  #shown() {
    this.line.render(this.isLive ? this.line.cursor : undefined);
    this.#onShown();
  }
}

/** @param {string} words */
function tell(words) {
  const list = byId("recent");
  list.append(make("li", words));
  if (list.childElementCount > 3) list.firstElementChild?.remove();
}
