/** The account of what has happened since a player's last turn, in words and as marks. */

import { SEATS, titleOf } from "../board/seats.js";
import { byId, make } from "../lib/dom.js";
import { sinceLastTurn } from "./account.js";

/** @import { Line } from "../board/line.js" */
/** @import { Views } from "../board/views.js" */
/** @import { CuedEffect, ToldStep, Update } from "../types.js" */
/** @import { LoggedStep, News } from "./account.js" */

/** @typedef {{words: string, effects: CuedEffect[]}} Told */

/** With more letters than this, the account would not fit under the board of a small phone. */
const ROOM = 250;

export class Story {
  /** @type {string[]} The seats whose turns it starts from. */
  held = [];
  /** @type {News[]} */
  #news = [];
  /** @type {WeakMap<object, ToldStep | null>} */
  #told = new WeakMap();
  #offering = "";
  #line;
  #views;

  /**
   * @param {Line} line
   * @param {Views} views
   */
  constructor(line, views) {
    this.#line = line;
    this.#views = views;
  }

  /**
   * @param {Update["events"][number]} event Heard before the line has followed it.
   * @returns {string | undefined} Its words, if it is news that no move shows.
   */
  hear(event) {
    const { steps, turns } = this.#line;
    let [words, after] = ["", steps.length];
    if (event.type === "offer_draw") this.#offering = event.seat;
    if (event.type === "no_draw") {
      const doing = event.seat === this.#offering ? "withdraws the offer of" : "declines";
      words = `${titleOf(event.seat)} ${doing} a draw.`;
    }
    if (event.type === "seated" && steps.length) {
      const [[seat, player]] = Object.entries(event.players);
      const title = titleOf(seat);
      words = player === "human" ? `${title} is back.` : `The computer takes over ${title}.`;
    }
    if (event.type === "bot" && steps.length) {
      const title = titleOf(event.seat);
      words = event.name ? `A bot takes over ${title}.` : `${title} is back.`;
    }
    if (event.type === "take_back") {
      after = turns[event.ply];
      const more = turns.length > event.ply + 1 ? ", and all that followed" : "";
      words = `${titleOf(event.seat)} takes back ${steps[after].text}${more}.`;
      this.#news = this.#news.filter((each) => each.after <= after);
    }
    if (words) this.#news.push({ words, number: event.number, after });
    return words || undefined;
  }

  /** @param {number} cursor */
  #itemsAt(cursor) {
    const steps = /** @type {LoggedStep[]} */ (/** @type {unknown} */ (this.#line.steps));
    return sinceLastTurn(steps.slice(0, cursor), this.#news, this.held, SEATS.length);
  }

  /** @param {number} cursor @returns {number} The first step whose view the account needs. */
  firstUntold(cursor) {
    const moves = this.#itemsAt(cursor).filter((item) => typeof item === "number");
    return moves.find((index) => !this.#told.has(this.#line.steps[index])) ?? cursor - 1;
  }

  /**
   * @param {number} cursor
   * @returns {Promise<Told[]>}
   */
  at(cursor) {
    const tell = async (/** @type {number | News} */ item) => {
      if (typeof item !== "number") return { words: item.words, effects: [] };
      const step = this.#line.steps[item];
      if (!this.#told.has(step))
        this.#told.set(step, (await this.#views.of(...this.#line.arrivalAt(item + 1))).step);
      return this.#told.get(step) ?? { words: "", effects: [] };
    };
    return Promise.all(this.#itemsAt(cursor).map(tell));
  }
}

/** @param {Told[]} account */
export function showAccount(account) {
  const isCrowded = account.reduce((sum, { words }) => sum + words.length, 0) > ROOM;
  const items = account.map(({ words, effects }, index) => {
    const hasReason = effects.some(({ cue }) => cue.is_notice) && index < account.length - 1;
    const text = isCrowded && hasReason ? words.replace(/:.*/, ".") : words;
    return make("li", text, effects.length ? "" : "news");
  });
  byId("recent").replaceChildren(...items);
  byId("recent").classList.toggle("crowded", isCrowded);
}
