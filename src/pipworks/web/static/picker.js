/** Narrowing the legal moves down to one, a click at a time. Nothing here touches the page. */

/** @import { Choice } from "./types.js" */

export class Picker {
  #choices;
  /** @type {string[]} The spots clicked so far. */
  picked = [];

  /** @param {Choice[]} choices */
  constructor(choices) {
    this.#choices = choices;
    if (this.sources.length === 1) this.picked = this.sources;
  }

  /** The spots where a move can begin. */
  get sources() {
    return [...new Set(this.#choices.flatMap(({ steps }) => steps.slice(0, 1)))];
  }

  /** The spots that would carry on from those picked. */
  get targets() {
    const depth = this.picked.length;
    return depth ? this.#matching().flatMap(({ steps }) => steps.slice(depth, depth + 1)) : [];
  }

  /** The moves that need no further spot. */
  get complete() {
    return this.#matching().filter(({ steps }) => steps.length === this.picked.length);
  }

  /**
   * @param {string} key
   * @returns {string | undefined} The move, if the click leaves no doubt.
   */
  pick(key) {
    if (this.picked.length > 1) {
      this.back();
      if (!this.targets.includes(key) && !this.sources.includes(key)) return undefined;
    }
    if (!this.targets.includes(key)) {
      this.picked = this.sources.includes(key) && this.picked[0] !== key ? [key] : [];
      return undefined;
    }
    this.picked = [...this.picked, key];
    const [only, ...others] = this.#matching();
    // A click on one's own piece may have been meant to pick that one up instead, so it asks.
    return others.length || this.sources.includes(key) ? undefined : only.move;
  }

  back() {
    this.picked = this.picked.slice(0, -1);
  }

  /** @param {string} key Starts over from this spot. */
  restartFrom(key) {
    this.picked = [key];
  }

  #matching() {
    return this.#choices.filter(({ steps }) => this.picked.every((key, at) => steps[at] === key));
  }
}
