/** Asking the server how a position looks. Answers are kept, so a preview serves its move too. */

import { request } from "../api.js";

/** @import { View } from "../types.js" */

const VIEWS_KEPT = 60;

export class Views {
  flipped = false;
  risks = false;
  /** @type {Map<string, Promise<View>>} */
  #known = new Map();

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {string} position
   * @param {string} [step] A roll or a move to make first.
   */
  of(position, step) {
    const json = { game: this.game, position, step, flipped: this.flipped, risks: this.risks };
    const key = JSON.stringify(json);
    const view = this.#known.get(key) ?? request("POST", "/ui/board/view", { json });
    view.catch(() => this.#known.delete(key));
    this.#known.set(key, view);
    const [oldest] = this.#known.keys();
    if (this.#known.size > VIEWS_KEPT) this.#known.delete(oldest);
    return view;
  }
}
