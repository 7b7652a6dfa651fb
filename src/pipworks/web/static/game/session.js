/** This page's place at a table: it takes its seats, follows the game, and sends moves. */

import * as backend from "../backend.js";
import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { report, reportDelay, retract, retrying, showOutage } from "../lib/notices.js";
import { Store } from "../lib/store.js";
import { Adviser } from "../table/advice.js";
import { createBoard } from "../table/layout.js";
import { farSeat } from "../table/setup.js";
import { markRead } from "./chat.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";
import { Playback } from "./playback.js";
import { addressOf } from "./seating.js";
import {
  hear,
  held,
  isDue,
  isLive,
  isToMove,
  learn,
  loseTouch,
  mayHaveMoved,
  seated,
  tokensOf,
  toPresent,
} from "./state.js";
import { Tutor } from "./tutor.js";

/** @import { Message } from "../backend.js" */
/** @import { Summary } from "../types.js" */
/** @import { Pending } from "./outbox.js" */
/** @import { GameState } from "./state.js" */

/** How long a typed move waits for the one before it. */
const PATIENCE_MS = 3000;
const OUTAGES = {
  online: "",
  offline: tr("No connection to the server. Trying again…"),
  deleted: backend.DELETED,
};

export class Session {
  #feed;
  #outbox;
  #playback;
  /** @type {Promise<unknown>} */
  #seated = Promise.resolve();
  #sending = Promise.resolve(true);
  /** @type {Error | undefined} Why it was not the time for the last move that was tried. */
  #tooEarly;
  /** Whether the feed has been opened for the seats that are held. */
  #isFollowing = false;

  /** @param {GameState} state */
  constructor(state) {
    const store = new Store(state);
    this.store = store;
    this.table = new backend.RemoteTable(state.table.id);
    this.board = createBoard(state.setup, this.play);
    this.adviser = new Adviser(this.board);
    this.tutor = new Tutor(store);
    this.#playback = new Playback(store, this.board);
    this.#feed = new Feed(this.table, {
      tokens: () => this.tokensOf(),
      onMessage: (message) => this.#hear(message),
      onConnection: (connection) => {
        showOutage(OUTAGES[connection]);
        if (connection !== "online") store.update(loseTouch, performance.now());
      },
      onTrouble: (refusal) => reportDelay(this.#outbox, refusal),
    });
    this.#outbox = new Outbox(this.#feed, () => store.set({ pending: this.#outbox.pending }));
    store.follow(isDue, (due) => {
      this.board.allow(due);
      if (!due) this.adviser.clear();
      if (due && this.#tooEarly) retract(this.#tooEarly);
    });
    store.follow(
      ({ tokens, invitation, table }) => [tokens, table.status === "waiting" && invitation],
      () => this.#tidyAddress(),
    );
  }

  get state() {
    return this.store.state;
  }

  /** @param {string[]} [seats] */
  tokensOf(seats) {
    return tokensOf(this.state, seats);
  }

  /** All that shows what this page may do. */
  get secrets() {
    const { invitation } = this.state;
    return [...this.tokensOf(), ...(invitation ? [invitation] : [])];
  }

  async start() {
    this.#seated = this.sit(this.state.sitting.tokens).catch((error) => {
      report(error);
      this.#feed.connect(); // It tells if the game has been deleted.
    });
    await this.#seated;
    const leftOver = this.#outbox.leftOver(held(this.state));
    if (leftOver) this.#sending = this.#send(leftOver);
  }

  /**
   * Takes the seats of some tokens or, with none, those in which this browser has sat. One's own
   * end of the board goes at the bottom.
   * @param {string[]} offered
   */
  async sit(offered) {
    this.store.set({ sitting: { tokens: offered } });
    const fresh = this.store.since(({ sitting }) => sitting);
    const { tokens, invitation } = await fresh(retrying(() => this.table.sit(offered)));
    const isSame = JSON.stringify(tokens) === JSON.stringify(this.state.tokens);
    this.store.update(seated, isSame ? (this.state.tokens ?? {}) : tokens, invitation);
    if (isSame && this.#isFollowing) return;
    this.#isFollowing = false;
    const [{ setup, table }, own] = [this.state, held(this.state)];
    if (offered.length && !own.length && table.status !== "waiting")
      report(new Error(tr("this link holds no seat here, so you are watching")));
    const isFar = own.includes(farSeat(setup)) && !own.includes(setup.seats[0]);
    await retrying(() => this.board.flip(isFar));
    this.#isFollowing = true;
    this.#feed.connect();
  }

  /** @param {Promise<Summary>} change One that has been asked of the table. */
  async apply(change) {
    const table = await change;
    this.store.update(learn, table, performance.now());
  }

  /** If this fails, the feed brings the same. */
  async refresh() {
    const table = await this.table.state().catch(() => {});
    if (table) this.store.update(learn, table, performance.now(), true);
    else this.store.update(loseTouch, performance.now());
  }

  /** @type {(move: string) => Promise<boolean>} False if it was refused. */
  play = async (typed) => {
    const move = typed.trim();
    const refuse = (/** @type {string} */ why) => {
      this.#tooEarly = new Error(why);
      report(this.#tooEarly);
      return false;
    };
    if (!isLive(this.state))
      return refuse(tr("{move} is not played: you are looking at an earlier position", { move }));
    await this.#seated;
    if (this.state.pending) await Promise.race([this.#sending, sleep(PATIENCE_MS)]);
    // A typist may be ahead of the picture, which lingers on each of the computer's turns.
    this.#playback.hurry();
    if (!isToMove(this.state)) await this.refresh();
    if (this.state.pending)
      return refuse(tr("{move} is not played: your last move is still being sent", { move }));
    if (!isToMove(this.state))
      return refuse(tr("{move} is not played: it is not your turn", { move }));
    const { seat, ply, event } = this.state.table;
    this.store.update(markRead);
    this.#sending = this.#send({ seat, move, ply, event }, () => this.tutor.allows(move));
    return this.#sending;
  };

  /**
   * @param {Pending} pending
   * @param {() => Promise<boolean>} [mayGo]
   */
  async #send(pending, mayGo) {
    const withdraw = () => this.state.isAhead && this.store.update(toPresent);
    try {
      if (!(await this.#outbox.send(pending, mayGo))) withdraw();
      return true;
    } catch (error) {
      report(error);
      withdraw();
      return false;
    } finally {
      reportDelay(this.#outbox);
    }
  }

  /** @param {Message} message */
  #hear(message) {
    const heard = Math.max(this.state.arrival, this.state.log.events.length);
    if (message.type === "update")
      for (const { position, step, view } of message.views)
        this.board.views.keep(position, step, view);
    this.store.update(hear, message, performance.now());
    if (message.type === "unseated") this.#sitAgain().catch(report);
    else if (mayHaveMoved(this.state, heard)) this.sit(this.state.sitting.tokens).catch(report);
  }

  /** Its tokens have been ended, but this browser's player may still hold the seats. */
  async #sitAgain() {
    await this.sit(this.state.sitting.tokens);
    if (!held(this.state).length && this.state.table.status === "playing")
      throw new Error(tr("this device has been signed out of your seat, so you are watching"));
  }

  #tidyAddress() {
    const { table, tokens, sitting, invitation } = this.state;
    const kept = tokens ? this.tokensOf() : sitting.tokens;
    history.replaceState(
      null,
      "",
      addressOf(table.id, kept, table.status === "waiting" ? invitation : null),
    );
  }
}
