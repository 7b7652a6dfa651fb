/** Keeping the picture up with the game, slowly enough that each roll and move can be seen. */

import { Line } from "../board/line.js";
import { titleOf } from "../board/seats.js";
import { chosenPace } from "../board/stage.js";
import { announce, byId, make, sleep } from "../lib/dom.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Update, View } from "../types.js" */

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
  /** @type {Promise<View | undefined> | undefined} The player's move, shown ahead of its event. */
  #own;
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

  /** @param {Update["events"]} events */
  hear(events) {
    const line = this.line;
    for (const event of events) {
      const { position } = event;
      this.#heard = event.number;
      if (event.type === "created") line.start = position;
      if (event.type === "roll" || event.type === "move") {
        const text = event.type === "roll" ? event.roll : event.move;
        line.steps.push({ kind: event.type, text, seat: event.seat, position });
      }
      if (event.type === "take_back") {
        line.replace(line.steps.slice(0, line.turns[event.ply]));
        this.#mustJump = this.isLive = true;
        if (event.number > this.#history) announce(`${titleOf(event.seat)} takes back a move.`);
      }
    }
    this.#run();
  }

  /** @param {string} move The player's own, to be shown before the server has confirmed it. */
  showOwn(move) {
    if (!this.isCaughtUp) return;
    const from = this.line.positionAt(this.line.cursor);
    this.#own = this.#stage.showOwn(from, move, this.#pace).catch(() => undefined);
  }

  /** The move that was shown has been refused. */
  async withdrawOwn() {
    if (!this.#own) return;
    this.#own = undefined;
    await this.#stage.show(...this.line.arrivalAt(this.line.cursor));
  }

  get #pace() {
    return this.#isHurried || document.hidden ? 0 : Math.min(this.slowest, chosenPace());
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
    const [steps, cursor] = [line.steps, isJump ? line.steps.length : line.cursor + 1];
    const [from, pace, own] = [line.cursor, this.#pace, this.#own];
    const first = isJump ? (line.turns.at(-1) ?? 0) : from;
    this.#stage.views.expect(line.positionAt(first), steps.slice(first));
    this.#own = undefined;
    if (isJump) await this.#recall(cursor);
    const isShown = (await own)?.position === steps[cursor - 1]?.position;
    if (steps !== line.steps) return;
    const view = await this.#stage.show(
      ...line.arrivalAt(cursor),
      isJump || isShown ? undefined : pace,
    );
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
