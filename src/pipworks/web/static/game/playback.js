/** Keeping the picture up with the game, slowly enough that each roll and move can be seen. */

import { Line } from "../board/line.js";
import { insist, report } from "../lib/actions.js";
import { announce, sleep } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { Story, showAccount } from "./story.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Update, View } from "../types.js" */

const PAUSE_MS = 420;
const NOTICE_MS = 1000;
const RETRY_MS = 3000;
/** Further behind than this many steps, the picture jumps to the present. */
const LONGEST_BACKLOG = 24;

export class Playback {
  line = new Line((cursor) => this.#goTo(cursor));
  /** False while the player looks at an earlier position. */
  isLive = true;
  /** The most that the pace may be, since animations spend a running clock. */
  slowest = 1;
  /** @type {string | undefined} The one to play on the board, which may lag behind the game. */
  seat;
  /** The events up to this one had happened before the page opened. */
  #history = Number.POSITIVE_INFINITY;
  #heard = 0;
  #mustJump = true;
  #hasNews = false;
  #isHurried = false;
  #isRunning = false;
  /** Counts the times that what is being shown has been overtaken. */
  #epoch = 0;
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
    this.story = new Story(this.line, stage.views);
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
      const [{ position, number }, news] = [event, this.story.hear(event)];
      this.#heard = number;
      this.#hasNews ||= Boolean(news);
      if (news && number > this.#history) announce(news);
      if (event.type === "created") line.start = position;
      if (event.type === "roll" || event.type === "move") {
        const text = event.type === "roll" ? event.roll : event.move;
        const step = { kind: event.type, text, seat: event.seat, position, number };
        line.steps.push(step);
      }
      if (event.type === "take_back") {
        line.replace(line.steps.slice(0, line.turns[event.ply]));
        this.#returnToPresent();
      }
    }
    this.#run();
  }

  /** @param {string} move The player's own, to be shown before the server has confirmed it. */
  showOwn(move) {
    if (!this.isCaughtUp || this.#own) return;
    const from = this.line.positionAt(this.line.cursor);
    this.#own = this.#stage.showOwn(from, move, this.#pace).catch(() => undefined);
  }

  /** The move that was shown has been refused. */
  withdrawOwn() {
    if (this.#own) this.resume();
  }

  /** Shows the game as it stands. */
  resume() {
    this.#returnToPresent();
    this.#run();
  }

  /** For a player who is ahead of the picture. */
  hurry() {
    this.#isHurried = this.#isRunning;
  }

  #returnToPresent() {
    this.#mustJump = this.isLive = true;
    this.#own = undefined;
    this.#epoch++;
  }

  get #pace() {
    return this.#isHurried || document.hidden ? 0 : Math.min(this.slowest, chosenPace());
  }

  /** @param {number} cursor */
  async #goTo(cursor) {
    const line = this.line;
    if (line.steps.slice(cursor).every(({ kind }) => kind === "roll")) return this.resume();
    const [epoch, before] = [++this.#epoch, line.cursor];
    const wasLive = this.isLive;
    [line.cursor, this.isLive, this.#own] = [cursor, false, undefined];
    try {
      const { step } = await this.#stage.show(...line.arrivalAt(cursor));
      if (epoch !== this.#epoch) return;
      announce(step?.words ?? "The start.");
      showAccount(step ? [step] : []);
      this.#shown();
    } catch (error) {
      if (epoch === this.#epoch) [line.cursor, this.isLive] = [before, wasLive];
      this.#run();
      throw error;
    }
  }

  async #run() {
    if (this.#isRunning || this.#heard < this.#history) return;
    this.#isRunning = true;
    while (this.isLive && (!this.isCaughtUp || this.#hasNews)) {
      await insist(() => this.#advance()).catch((error) => {
        report(error);
        return sleep(RETRY_MS);
      });
    }
    this.#isRunning = this.#isHurried = false;
    this.#shown();
  }

  async #advance() {
    const [line, epoch, pace] = [this.line, this.#epoch, this.#pace];
    if (!this.isLive) return;
    const { steps, cursor: from } = line;
    const isJump = this.#mustJump || steps.length - from > LONGEST_BACKLOG;
    const cursor = isJump ? steps.length : Math.min(from + 1, steps.length);
    const first = isJump ? Math.max(0, this.story.firstUntold(cursor)) : from;
    this.#stage.views.expect(line.positionAt(first), steps.slice(first));
    this.#hasNews = false;
    const account = await this.story.at(cursor);
    if (epoch !== this.#epoch) return;
    if (!isJump && cursor === from) return showAccount(account);
    const isShown = (await this.#own)?.position === steps[cursor - 1]?.position;
    if (epoch !== this.#epoch) return;
    const trail = account.flatMap(({ effects }) => effects);
    const speed = isJump || isShown ? undefined : pace;
    const view = await this.#stage.show(...line.arrivalAt(cursor), speed, trail);
    if (epoch !== this.#epoch) return;
    [line.cursor, this.#mustJump, this.#own, this.seat] = [cursor, false, undefined, view.seat];
    showAccount(account);
    this.#shown();
    const isNotice = view.step?.effects.some(({ cue }) => cue.is_notice);
    if (!isJump && cursor < steps.length) await sleep((isNotice ? NOTICE_MS : PAUSE_MS) * pace);
  }

  #shown() {
    this.line.render(this.isLive ? this.line.cursor : undefined);
    this.#onShown();
  }
}
