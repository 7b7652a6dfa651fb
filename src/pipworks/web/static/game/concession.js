/** The computer's offer to resign. It is put as a question once, and after that is only a button. */

import { teamOf } from "../board/seats.js";
import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

/** @import { Question } from "./questions.js" */
/** @import { Session } from "./session.js" */

/** @typedef {{ply: number, isDeclined?: boolean, isWithdrawn?: boolean}} Offer The game's first. */

export class Concession {
  /** The position last asked about. */
  #asked = "";
  /** @type {string | undefined} The same, if the computer would resign in it. */
  #offeredIn;
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
  }

  /** @returns {Offer | undefined} */
  get #offer() {
    return recall(`concession:${this.#session.state.id}`, undefined);
  }

  /** @param {Partial<Offer>} news */
  #note(news) {
    const { id, ply } = this.#session.state;
    remember(`concession:${id}`, { ply, ...this.#offer, ...news });
  }

  get #stands() {
    return this.#session.isToMove && this.#offeredIn === this.#session.state.position;
  }

  /** A move answers it as well as "Play on" does. */
  get #isAnswered() {
    return this.#offer?.isDeclined || this.#offer?.ply !== this.#session.state.ply;
  }

  /** @returns {Question | undefined} */
  get question() {
    if (!this.#stands || this.#isAnswered) return undefined;
    const playOn = () => {
      this.#note({ isDeclined: true });
      this.#onChange();
      byId("concede").focus({ preventScroll: true });
    };
    return ["The computer offers to resign.", { Accept: () => this.accept(), "Play on": playOn }];
  }

  accept() {
    const session = this.#session;
    return session.apply(session.table.acceptResignation(session.tokensOf()));
  }

  /** @param {boolean} isDue Whether the board shows that it is the player's turn. */
  show(isDue) {
    const { status, position } = this.#session.state;
    if (isDue && this.#asked !== position) this.#ask();
    byId("concede").hidden = !(this.#offeredIn && status === "playing" && this.#isAnswered);
    byId("concede").ariaDisabled = String(!this.#stands);
  }

  async #ask() {
    const [{ state, table }, offer] = [this.#session, this.#offer];
    this.#asked = state.position;
    const rivals = Object.keys(state.seats).filter((seat) => teamOf(seat) !== teamOf(state.seat));
    if (!rivals.every((seat) => state.seats[seat].startsWith("bot:"))) return;
    const again = Boolean(offer && !offer.isWithdrawn);
    // With no answer there is no offer, and the next turn asks again.
    const position = await table.resignationOffer(again).catch(() => undefined);
    if (position === undefined || state.position !== this.#session.state.position) return;
    this.#offeredIn = position === state.position ? position : undefined;
    if (this.#offeredIn || offer) this.#note({ isWithdrawn: !this.#offeredIn });
    this.#onChange();
  }
}
