/** This page's place at a table: the game's latest state, and the seats that its link holds. */

import { request } from "../api.js";
import { teamOf } from "../board/seats.js";
import { report } from "../dom.js";

/** @import { State, Tokens } from "../types.js" */

export class Sitting {
  /** @type {Tokens} */
  tokens = {};
  /** @type {string | null} From the link, or for a host from the server. */
  invitation = null;
  /** @type {string[] | undefined} The seats that are online, once that is known. */
  present;
  /** When the state's clocks were read. */
  heardAt = performance.now();
  onChange = () => {};
  #isAsking = false;
  #mustAskAgain = false;

  /** @param {State} state */
  constructor(state) {
    this.state = state;
    this.path = `/api/games/${state.id}`;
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
    const seated = await request("POST", `/ui/games/${this.state.id}/sit`, { tokens: offered });
    this.tokens = seated.tokens;
    this.invitation ??= seated.invitation;
    if (!this.held.length) report(new Error("this link holds no seat here, so you are watching"));
  }

  /** @param {State} state */
  learn(state) {
    if (state.event < this.state.event) return;
    [this.state, this.heardAt] = [state, performance.now()];
    this.onChange();
  }

  /** However many events ask for it, one request is under way at a time. */
  async refresh() {
    this.#mustAskAgain = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#mustAskAgain) {
      this.#mustAskAgain = false;
      // If this fails the socket is down too, and its return asks again.
      const state = await request("GET", this.path).catch(() => null);
      if (state) this.learn(state);
    }
    this.#isAsking = false;
  }

  /**
   * Asks for a change to the game.
   * @param {string} method
   * @param {string} route
   * @param {{json?: object, seats?: string[]}} [parts]
   */
  async send(method, route, { json, seats = this.held } = {}) {
    const tokens = seats.map((seat) => this.tokens[seat]);
    this.learn(await request(method, `${this.path}/${route}`, { json, tokens }));
    report();
  }
}
