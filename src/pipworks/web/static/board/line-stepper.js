/** The component for a line, for a page that its template draws. */

import { html, render } from "../lib/ui.js";
import { LineStepper as Component } from "../table/stepping.js";

/** @import { Stage } from "./stage.js" */

export class LineStepper {
  #holder = document.createElement("div");

  /**
   * @param {Stage} stage
   * @param {string} start
   * @param {string[]} steps
   * @param {string} label
   */
  constructor(stage, start, steps, label) {
    this.stage = stage;
    render(html`<${Component} board=${stage} ...${{ start, steps, label }} />`, this.#holder);
    this.element = /** @type {HTMLElement} */ (this.#holder.firstElementChild);
  }

  /** @param {number} cursor */
  async goTo(cursor) {
    this.element.querySelectorAll("button")[cursor].click();
  }

  async close() {
    if (this.element.querySelector("[aria-current]")) await this.stage.endLine();
  }
}
