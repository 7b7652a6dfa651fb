/** Asking how positions look. Answers are kept, so a preview serves its move too. */

import * as backend from "../backend.js";

/** @import { View } from "../types.js" */

/** @typedef {{view: Promise<View>, hasCome: boolean}} Kept */

const VIEWS_KEPT = 60;

export class Views {
  odds = false;
  /** @type {Map<string, Kept>} */
  #kept = new Map();

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * @param {string} position
   * @param {string} [step] A roll or a move to make first.
   */
  of(position, step) {
    const key = this.#key(position, step);
    const kept = this.#kept.get(key) ?? this.#ask(position, step ? [step] : [], [key])[0];
    return kept.view;
  }

  /**
   * @param {string} position
   * @param {string} step
   */
  has(position, step) {
    return this.#kept.get(this.#key(position, step))?.hasCome ?? false;
  }

  /** @type {(position: string, step: string, view: View) => void} One that came unasked. */
  keep(position, step, view) {
    if (!this.odds) this.#keep(this.#key(position, step), Promise.resolve(view)).hasCome = true;
  }

  /**
   * Asks in one request for the views after some steps, such as a move and the next roll.
   * @param {string} start
   * @param {{text: string, position: string}[]} steps Each with the position that it leads to.
   */
  expect(start, steps) {
    const before = [start, ...steps.map(({ position }) => position)];
    const keys = steps.map(({ text }, index) => this.#key(before[index], text));
    const first = keys.findIndex((key) => !this.#kept.has(key));
    if (first < 0) return;
    const texts = steps.slice(first, first + backend.MOST_STEPS).map(({ text }) => text);
    this.#ask(before[first], texts, keys.slice(first, first + texts.length));
  }

  /** @type {(position: string, step?: string) => string} */
  #key = (position, step) => JSON.stringify([position, step, this.odds]);

  /**
   * @param {string} position
   * @param {string[]} steps
   * @param {string[]} keys One for each view that is to come.
   */
  #ask(position, steps, keys) {
    const answer = backend.views({ game: this.game, position, steps, odds: this.odds });
    return keys.map((key, index) =>
      this.#keep(
        key,
        answer.then((views) => views[index]),
      ),
    );
  }

  /** @type {(key: string, view: Promise<View>) => Kept} */
  #keep(key, view) {
    const kept = { view, hasCome: false };
    view.then(
      () => (kept.hasCome = true),
      () => this.#kept.delete(key),
    );
    this.#kept.set(key, kept);
    const [oldest] = this.#kept.keys();
    if (this.#kept.size > VIEWS_KEPT) this.#kept.delete(oldest);
    return kept;
  }
}
