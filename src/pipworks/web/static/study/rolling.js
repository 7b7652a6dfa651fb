/** Choosing the roll on the analysis board: the one at a real table, or a random one. */

import { onClick } from "../lib/actions.js";
import { all, byId, find } from "../lib/dom.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { View } from "../types.js" */
/** @import { Tree } from "./tree.js" */

export class Rolls {
  /** @type {View["rolls"]} Those that can be entered now. */
  #offered = [];
  #position = "";
  #stage;
  #tree;

  /**
   * @param {Stage} stage
   * @param {Tree} tree
   * @param {(roll: string) => unknown} step
   */
  constructor(stage, tree, step) {
    this.#stage = stage;
    this.#tree = tree;
    for (const rolling of all("#rolling")) {
      const choice = find("select", HTMLSelectElement, rolling);
      onClick(byId("roll-chosen"), () => step(choice.value), rolling);
      onClick(byId("roll-random"), () => step(drawn(this.#offered)), rolling);
    }
  }

  /** Whether the step on the board is a roll with no move after it, which another may replace. */
  get #isOpen() {
    const { kind, children } = this.#tree.here;
    return kind === "roll" && !children.length;
  }

  /**
   * @param {string} text
   * @returns {Promise<boolean>} Whether it is a roll in place of the one on the board.
   */
  async corrects(text) {
    if (!this.#isOpen) return false;
    const [{ views }, { here, nodes }] = [this.#stage, this.#tree];
    const fits = (/** @type {string} */ position) =>
      views.of(position, text).then(Boolean, () => false);
    if (this.#offered.some(({ roll }) => roll === text.trim())) return true;
    return !(await fits(here.position)) && fits(nodes[here.parent].position);
  }

  /** @param {View} view */
  async offer(view) {
    const [{ here, nodes }, isOpen] = [this.#tree, this.#isOpen];
    const before = nodes[here.parent].position;
    if (isOpen && here.position !== this.#position)
      find("#rolling select", HTMLSelectElement).value = here.text;
    this.#position = here.position;
    const { rolls } = isOpen ? await this.#stage.views.of(before).catch(() => view) : view;
    if (here.position !== this.#tree.here.position) return;
    this.#offered = rolls;
    for (const rolling of all("#rolling")) {
      const choice = find("select", HTMLSelectElement, rolling);
      rolling.hidden = !rolls.length;
      rolling.classList.toggle("is-correction", isOpen);
      const option = (/** @type {View["rolls"][number]} */ { roll, words }) =>
        new Option(words, roll, false, roll === here.text);
      if (!choice.length) choice.append(...rolls.map(option));
    }
  }
}

/** @param {View["rolls"]} rolls */
function drawn(rolls) {
  let left = Math.random();
  const found = rolls.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  return (found ?? rolls[0]).roll;
}
