/** A line of play to step through on the board, which leaves the page's own position as it is. */

import { button } from "../lib/actions.js";
import { announce, find, make, setText } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";

/** @import { Stage } from "./stage.js" */

export class LineStepper {
  /** For the caller to put anywhere. */
  element = make("div", "", "line-stepper");
  /** How many of the steps the board shows, or is about to. */
  #cursor = 0;
  #words = make("p", "", "quiet");
  #stage;
  #start;
  #steps;
  #chips;
  #back;
  #forward;

  /**
   * @param {Stage} stage
   * @param {string} start A position.
   * @param {string[]} steps Moves from there, each after its roll.
   * @param {string} label
   */
  constructor(stage, start, steps, label) {
    this.#stage = stage;
    this.#start = start;
    this.#steps = steps;
    this.#chips = steps.map((text, index) => button(text, () => this.goTo(index + 1)));
    this.#back = button("‹", () => this.goTo(this.#cursor - 1), "step");
    this.#forward = button("›", () => this.goTo(this.#cursor + 1), "step");
    this.#back.ariaLabel = `${label}: a step back`;
    this.#forward.ariaLabel = `${label}: a step on`;
    const [row, { element }] = [make("div", "", "steps"), this];
    row.append(...this.#chips);
    element.append(this.#back, row, this.#forward, this.#words);
    [element.role, element.ariaLabel, element.dataset.repeats] = ["group", label, ""];
    element.addEventListener("keydown", (event) => {
      const control = { ArrowLeft: this.#back, ArrowRight: this.#forward }[event.key];
      if (!control || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      control.click();
    });
    this.#mark(0);
  }

  /**
   * The board goes back to the page's own position at 0, and as soon as the page shows another.
   * @param {number} cursor
   */
  async goTo(cursor) {
    const [stage, before] = [this.#stage, this.#cursor];
    this.#mark(cursor);
    if (!cursor) return this.#start === stage.view?.position ? stage.endDetour() : this.#show(0);
    try {
      await this.#show(cursor, cursor === before + 1 ? chosenPace() / 2 : undefined);
    } catch (error) {
      if (this.#cursor === cursor) this.#mark(before);
      throw error;
    }
  }

  /** Gives the board back, if this line has it. */
  close() {
    this.#mark(0);
    return this.#stage.endDetour(this.#onEnd);
  }

  #onEnd = () => this.#mark(0);

  /**
   * @param {number} cursor
   * @param {number} [pace]
   */
  async #show(cursor, pace) {
    const stage = this.#stage;
    let position = this.#start;
    for (const step of this.#steps.slice(0, Math.max(0, cursor - 1)))
      position = (await stage.views.of(position, step)).position;
    const step = this.#steps[cursor - 1];
    await stage.views.of(position, step);
    if (this.#cursor !== cursor || !this.element.isConnected) return;
    const view = await stage.detour(position, step, this.#onEnd, pace);
    if (this.#cursor !== cursor) return;
    setText(this.#words, view.step?.words ?? "");
    if (pace === undefined) announce(view.step?.words ?? "The start of the line.");
  }

  /** @param {number} cursor */
  #mark(cursor) {
    this.#cursor = cursor;
    for (const [index, chip] of this.#chips.entries()) {
      chip.ariaCurrent = index + 1 === cursor ? "step" : null;
      chip.tabIndex = -1;
    }
    this.#back.ariaDisabled = String(cursor === 0);
    this.#forward.ariaDisabled = String(cursor === this.#steps.length);
    if (!cursor) setText(this.#words, "");
    const [chip, row] = [this.#chips[cursor - 1], find(".steps", HTMLElement, this.element)];
    row.scrollLeft = chip ? chip.offsetLeft + (chip.offsetWidth - row.clientWidth) / 2 : 0;
  }
}
