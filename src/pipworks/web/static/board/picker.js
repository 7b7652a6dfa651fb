/** Narrowing the legal moves down to one, a click at a time. Nothing here touches the page. */

/** @import { Choice } from "../types.js" */

export class Picker {
  #isOpen;
  /** @type {string | undefined} */
  from;
  /** @type {string | undefined} */
  to;

  /**
   * @param {Choice[]} choices
   * @param {boolean} showsEveryTarget Whether a destination may be picked before its piece.
   */
  constructor(choices, showsEveryTarget) {
    this.choices = choices;
    this.#isOpen = showsEveryTarget;
    this.sources = [...new Set(choices.flatMap(({ steps }) => steps.slice(0, 1)))];
    const goesSomewhere = choices.every(({ steps }) => steps.length > 1);
    if (this.sources.length === 1 && goesSomewhere) [this.from] = this.sources;
  }

  /** The moves that go somewhere from the spot picked, or from any. */
  get onward() {
    const isOffered = (/** @type {string} */ key) => (this.from ? key === this.from : this.#isOpen);
    return this.choices.filter(({ steps }) => steps.length > 1 && isOffered(steps[0]));
  }

  /** The moves that need no further spot. */
  get complete() {
    if (this.to) return this.endingAt(this.to);
    return this.choices.filter(({ steps }) => steps.length < 2 && steps[0] === this.from);
  }

  /** @param {string} key */
  endingAt(key) {
    const picksUp = !this.from && !this.to && this.sources.includes(key);
    return picksUp ? [] : this.onward.filter(({ steps }) => steps[1] === key);
  }

  /** @param {string} key */
  pick(key) {
    this.to = undefined;
    if (this.endingAt(key).length) this.to = key;
    else this.from = this.sources.includes(key) && key !== this.from ? key : undefined;
  }

  /** @param {string} key */
  pickUp(key) {
    [this.from, this.to] = [key, undefined];
  }

  back() {
    if (this.to) this.to = undefined;
    else this.from = undefined;
  }
}
