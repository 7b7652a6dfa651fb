/** A confirmed move, kept until the server has answered it: offline, and over a reload. */

import { Refusal } from "../backend.js";
import { insist } from "../lib/actions.js";
import { recall, remember } from "../lib/preferences.js";

/** @import { Update } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{seat: string, move: string, ply: number, event: number}} Pending */

export class Outbox {
  /** @type {Pending | undefined} */
  pending;
  #session;
  #key;
  #onEcho = () => {};

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#key = `move:${session.state.id}`;
  }

  /** @returns {Pending | undefined} What an earlier page left unsent, if it is for a seat held. */
  get leftOver() {
    const kept = recall(this.#key, /** @type {Pending | undefined} */ (undefined));
    return kept && this.#session.held.includes(kept.seat) ? kept : undefined;
  }

  /**
   * @param {Pending} pending The server applies it once, however often it is sent.
   * @param {() => Promise<boolean>} [mayGo] The move is kept while this is awaited, too.
   * @returns {Promise<boolean>} False if it was held back.
   */
  async send(pending, mayGo) {
    const [session, { move, ply, event }] = [this.#session, pending];
    const attempt = async () => {
      if (this.pending !== pending) return;
      await session.apply(session.table.move(session.tokensOf(), { move, ply, event }));
    };
    const echo = new Promise((resolve) => (this.#onEcho = () => resolve(undefined)));
    this.pending = pending;
    remember(this.#key, pending);
    session.onChange();
    try {
      if (mayGo && !(await mayGo())) return false;
      await Promise.race([insist(attempt), echo]);
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.isConflict)) throw error;
      session.learn(error.body);
      const since = session.isOver ? "ended" : "moved on";
      throw new Error(`your move ${move} came too late: the game had ${since}`);
    } finally {
      this.pending = undefined;
      remember(this.#key, undefined);
    }
  }

  /** @param {Update["events"]} events The move itself is as good as an answer. */
  hear(events) {
    const { move, ply = 0, event = 0 } = this.pending ?? {};
    const since = events.filter((each) => each.number > event && each.ply === ply + 1);
    if (since.some((each) => each.type === "move" && each.move === move)) this.#onEcho();
  }
}
