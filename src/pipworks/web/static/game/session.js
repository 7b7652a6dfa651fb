/** This page's place at a table: the game's latest state, and the seats that it holds. */

import * as backend from "../backend.js";
import { teamOf } from "../board/seats.js";
import { insist, report } from "../lib/actions.js";
import { addressOf, secretsInAddress, tabTokens } from "./seating.js";

/** @import { Summary } from "../types.js" */

const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

export class Session {
  /** @type {Record<string, string>} For each seat that is played from this page. */
  tokens = {};
  /** @type {string | null} From the link, or for a host from the server. */
  invitation = null;
  /** @type {string[] | undefined} The seats that are online, once that is known. */
  present;
  /** When the state's clocks were read. The first were in the page itself. */
  heardAt = navigation?.responseStart ?? 0;
  onChange = () => {};
  /** @type {string[]} */
  #offered;
  #sittings = 0;

  /** @param {Summary} state */
  constructor(state) {
    this.state = state;
    this.table = new backend.RemoteTable(state.id);
    const { tokens, invitation } = secretsInAddress();
    this.invitation = invitation;
    this.#offered = tokens.length ? tokens : tabTokens(state.id);
    this.#tidyAddress();
  }

  get held() {
    return Object.keys(this.tokens);
  }

  /** The seats held that neither the computer nor a bot is standing in for. */
  get playing() {
    const { seats, bots } = this.state;
    return this.held.filter((seat) => seats[seat] === "human" && !bots[seat]);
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

  /**
   * Takes the seats of this tab's tokens or, with none, those in which this browser has sat.
   * @param {string[]} [offered]
   */
  async sit(offered = this.#offered) {
    const sitting = ++this.#sittings;
    const seated = await insist(() => this.table.sit(offered));
    if (sitting !== this.#sittings) return;
    [this.tokens, this.#offered] = [seated.tokens, Object.values(seated.tokens)];
    this.invitation ??= seated.invitation;
    this.#tidyAddress();
    if (offered.length && !this.held.length && this.state.status !== "waiting")
      report(new Error("this link holds no seat here, so you are watching"));
  }

  #tidyAddress() {
    const invitation = this.state.status === "waiting" ? this.invitation : null;
    history.replaceState(null, "", addressOf(this.state.id, this.#offered, invitation));
  }

  /**
   * @param {Summary} state
   * @param {boolean} [isReading] Whether it was sent for its clocks, and so is news without an event.
   */
  learn(state, isReading = false) {
    if (state.event < this.state.event + Number(!isReading)) return;
    const hasBegun = this.state.status === "waiting" && state.status !== "waiting";
    [this.state, this.heardAt] = [state, performance.now()];
    if (hasBegun) this.#tidyAddress();
    this.onChange();
  }

  async refresh() {
    this.learn(await this.table.state(), true);
  }

  /** @param {string[]} [seats] */
  tokensOf(seats = this.held) {
    return seats.map((seat) => this.tokens[seat]);
  }

  /** @param {Promise<Summary>} change One that has been asked of the table. */
  async apply(change) {
    this.learn(await change);
  }
}
