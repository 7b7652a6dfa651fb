/** A line of play, and the list of its moves to step through. */

import { button } from "../lib/actions.js";
import { byId, make } from "../lib/dom.js";
import { iconOf, SEATS, titleOf } from "./seats.js";
import { listenForSteps, markCurrent } from "./stepper.js";

/** @typedef {{kind: string, text: string, seat: string, position: string}} Step */

export class Line {
  start = "";
  /** @type {Step[]} */
  steps = [];
  /** How many of the steps the board shows. */
  cursor = 0;
  /** @type {Map<number, HTMLElement>} Each move's button, by the cursor just after it. */
  #buttons = new Map();
  #listed = 0;
  #goTo;

  /** @param {(cursor: number) => unknown} goTo Asked when the player steps through the list. */
  constructor(goTo) {
    this.#goTo = goTo;
    listenForSteps({
      first: () => goTo(0),
      previous: () => goTo(this.#stops().findLast((stop) => stop < this.cursor) ?? this.cursor),
      next: () => goTo(this.#stops().find((stop) => stop > this.cursor) ?? this.cursor),
      last: () => goTo(this.steps.length),
    });
  }

  /** @param {number} cursor */
  positionAt(cursor) {
    return cursor ? this.steps[cursor - 1].position : this.start;
  }

  /**
   * What to ask the stage for, to see a position and how it came about.
   * @param {number} cursor
   * @returns {[string, string | undefined]}
   */
  arrivalAt(cursor) {
    return [this.positionAt(Math.max(0, cursor - 1)), this.steps[cursor - 1]?.text];
  }

  /** The cursor just before each move, when its roll has been made. */
  get turns() {
    return this.steps.flatMap(({ kind }, index) => (kind === "move" ? [index] : []));
  }

  #stops() {
    // The last move is one stop with the roll that may follow it.
    return [0, ...this.turns.map((turn) => turn + 1).slice(0, -1), this.steps.length];
  }

  /** @param {Step[]} steps */
  replace(steps) {
    [this.steps, this.#listed] = [steps, 0];
    this.cursor = Math.min(this.cursor, steps.length);
    this.#buttons.clear();
    byId("history").replaceChildren();
  }

  /** @param {number} [upTo] How many steps to list, where later ones would spoil the animation. */
  render(upTo = this.steps.length) {
    const list = byId("history");
    for (; this.#listed < upTo; this.#listed++) {
      if (this.steps[this.#listed].kind !== "move") continue;
      if (this.#buttons.size % SEATS.length === 0) list.append(make("li", ""));
      list.lastElementChild?.append(this.#newButton(this.#listed + 1));
    }
    const isRolled = this.steps[this.cursor - 1]?.kind === "roll";
    markCurrent(this.#buttons.get(this.cursor - Number(isRolled)));
    byId("history-empty").hidden = this.#buttons.size > 0;
  }

  /** @param {number} cursor */
  #newButton(cursor) {
    const [before, { text, seat }] = [this.steps[cursor - 2], this.steps[cursor - 1]];
    const element = button("", () => this.#goTo(cursor));
    const roll = before?.kind === "roll" ? `${before.text} ` : "";
    element.append(iconOf(seat), make("span", `${titleOf(seat)}: `, "unseen"));
    element.append(make("span", roll, "roll"), text);
    element.title = titleOf(seat);
    element.dataset.seat = seat;
    element.tabIndex = -1;
    this.#buttons.set(cursor, element);
    return element;
  }
}
