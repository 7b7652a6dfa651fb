/** This page's place at a table: the game's latest state, and the seats that its link holds. */

import * as backend from "../backend.js";
import { teamOf } from "../board/seats.js";
import { report } from "../lib/dom.js";

/** @import { Summary } from "../types.js" */

export class Session {
  /** @type {Record<string, string>} For each seat that is played from this page. */
  tokens = {};
  /** @type {string | null} From the link, or for a host from the server. */
  invitation = null;
  /** @type {string[] | undefined} The seats that are online, once that is known. */
  present;
  /** When the state's clocks were read. */
  heardAt = performance.now();
  onChange = () => {};

  /** @param {Summary} state */
  constructor(state) {
    this.state = state;
    this.table = new backend.RemoteTable(state.id);
  }

  get held() {
    return Object.keys(this.tokens);
  }

  /** The seats held that the computer is not standing in for. */
  get playing() {
    return this.held.filter((seat) => this.state.seats[seat] === "human");
  }

  get isToMove() {
    return this.state.status === "playing" && this.playing.includes(this.state.seat);
  }

  get isOver() {
    return this.state.status === "finished" || this.state.status === "stopped";
  }

  /** Those of one team. A screen that both teams share speaks for the one whose turn it is. */
  get side() {
    const team = teamOf(this.isToMove ? this.state.seat : (this.playing[0] ?? this.state.seat));
    return this.playing.filter((seat) => teamOf(seat) === team);
  }

  /** Takes the seats whose tokens are after the link's `#`. */
  async sit() {
    const parts = location.hash.slice(1).split(/,|%2C/i);
    const offered = parts.flatMap((part) => part.match(/^[0-9a-z]+$/i) ?? []);
    this.invitation = location.hash.match(/invite=([0-9a-z]+)/i)?.[1] ?? null;
    if (!offered.length) return;
    const seated = await this.table.sit(offered);
    this.tokens = seated.tokens;
    this.invitation ??= seated.invitation;
    if (!this.held.length) report(new Error("this link holds no seat here, so you are watching"));
  }

  /** @param {Summary} state */
  learn(state) {
    if (state.event < this.state.event) return;
    [this.state, this.heardAt] = [state, performance.now()];
    this.onChange();
  }

  /** @param {string[]} [seats] */
  tokensOf(seats = this.held) {
    return seats.map((seat) => this.tokens[seat]);
  }

  /** @param {Promise<Summary>} change One that has been asked of the table. */
  async apply(change) {
    this.learn(await change);
    report();
  }
}
