/** A confirmed move, kept until the back end has answered it: offline, and over a reload. */

import { Refusal } from "../backend.js";
import { tr } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";

/** @import { Move } from "../backend.js" */
/** @import { Feed } from "./feed.js" */

/** @typedef {Move & {seat: string}} Pending */

export class Outbox {
  /** @type {Pending | undefined} */
  pending;
  #feed;
  #onChange;
  #key;

  /**
   * @param {Feed} feed
   * @param {() => void} onChange It is called whenever `pending` has changed.
   */
  constructor(feed, onChange) {
    this.#feed = feed;
    this.#onChange = onChange;
    this.#key = `move:${feed.table.id}`;
  }

  /** @type {(held: string[]) => Pending | undefined} What an earlier page left unsent. */
  leftOver(held) {
    const kept = recall(this.#key, /** @type {Pending | undefined} */ (undefined));
    return kept && held.includes(kept.seat) ? kept : undefined;
  }

  /**
   * @param {Pending} pending
   * @param {() => Promise<boolean>} [mayGo] The move is kept while this is awaited, too.
   * @returns {Promise<boolean>} False if it was held back.
   */
  async send(pending, mayGo) {
    const { move, ply, event } = pending;
    this.#keep(pending);
    try {
      if (mayGo && !(await mayGo())) return false;
      await this.#feed.move({ move, ply, event });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal && error.isConflict)) throw error;
      throw new Error(
        error.body.status === "playing"
          ? tr("your move {move} came too late: the game had moved on", { move })
          : tr("your move {move} came too late: the game had ended", { move }),
      );
    } finally {
      this.#keep(undefined);
    }
  }

  /** @param {Pending | undefined} pending */
  #keep(pending) {
    this.pending = pending;
    remember(this.#key, pending);
    this.#onChange();
  }
}
