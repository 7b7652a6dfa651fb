/** A study's move list: the main line, with comments, and variations set in beneath their moves. */

import { ending, iconOf, SEATS, titleOf } from "../board/seats.js";
import { markCurrent } from "../board/stepper.js";
import { button } from "../lib/actions.js";
import { byId, make } from "../lib/dom.js";
import { turnNumber } from "../lib/text.js";
import { wordsOf } from "./commands.js";
import { ROOT } from "./tree.js";

/** @import { Tree } from "./tree.js" */

/**
 * @param {"p" | "span"} tag
 * @param {string[]} comments One that holds only commands is not shown.
 */
function remarks(tag, ...comments) {
  const texts = comments.map((comment) => wordsOf(comment).trim()).filter(Boolean);
  return texts.map((text) => make(tag, text, "remark"));
}

export class MoveList {
  /** @type {Map<number, HTMLElement>} */
  #buttons = new Map();
  #version = -1;
  #tree;
  #goTo;

  /**
   * @param {Tree} tree
   * @param {(id: number) => unknown} goTo
   */
  constructor(tree, goTo) {
    this.#tree = tree;
    this.#goTo = goTo;
    byId("history").addEventListener("keydown", (event) => {
      const [way, siblings] = [
        { ArrowUp: -1, ArrowDown: 1 }[event.key],
        tree.siblingsOf(tree.cursor),
      ];
      if (!way || siblings.length < 2) return;
      event.preventDefault();
      goTo(siblings.at((siblings.indexOf(tree.cursor) + way) % siblings.length) ?? tree.cursor);
    });
  }

  /** @param {Map<number, string>} labels The review's, by node. */
  render(labels) {
    const [tree, list] = [this.#tree, byId("history")];
    const hadFocus = list.contains(document.activeElement);
    if (this.#version !== tree.version) {
      this.#version = tree.version;
      this.#buttons.clear();
      const { comment, children } = tree.nodes[ROOT];
      list.replaceChildren();
      list.append(...remarks("p", comment));
      if (children.length) this.#list(list, children[0]);
      if (tree.stoppage) list.append(make("p", ending(tree.stoppage), "result"));
      byId("history-empty").hidden = list.hasChildNodes();
    }
    for (const [id, element] of this.#buttons) {
      const label = labels.get(id) ?? "";
      if (element.className !== label) element.className = element.ariaDescription = label;
    }
    markCurrent(this.#buttons.get(tree.cursor));
    if (hadFocus) this.#buttons.get(tree.cursor)?.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} box
   * @param {number} first
   */
  #list(box, first) {
    const tree = this.#tree;
    let isResumed = true;
    /** @type {Element | undefined} */
    let last;
    for (const id of tree.lineFrom(first)) {
      const { preface, parent } = tree.nodes[id];
      const [main, ...others] = tree.siblingsOf(id);
      box.append(...remarks("span", preface));
      const { ply, kind } = tree.nodes[parent];
      const opensRound = ply % SEATS.length === 0 && kind !== "roll";
      const round = turnNumber(ply, SEATS.length);
      // A roll stays on one line with its move.
      const isJoined = kind === "roll" && !isResumed && box.lastElementChild === last;
      const whole =
        (isJoined && box.lastElementChild) || box.appendChild(make("span", "", "whole"));
      whole.append(this.#button(id, opensRound || isResumed ? round : ""));
      last = whole;
      const { comment, afterword } = tree.nodes[id];
      box.append(...remarks("span", comment, main === id ? afterword : ""));
      isResumed = main === id && others.length > 0;
      for (const other of isResumed ? others : []) {
        this.#list(box.appendChild(make("div", "", "variation")), other);
        const { afterword } = tree.nodes[other];
        box.append(...remarks("span", afterword));
      }
    }
  }

  /**
   * @param {number} id
   * @param {string} round
   */
  #button(id, round) {
    const { kind, text, seat, marks } = this.#tree.nodes[id];
    const element = button("", () => this.#goTo(id));
    if (round) element.append(make("span", `${round} `, "round"));
    if (kind === "roll") element.append(iconOf(seat));
    element.append(make("span", `${titleOf(seat)}: `, "unseen"), make("span", text, kind));
    for (const mark of marks)
      element.append(
        /[!?]/.test(mark) ? make("span", mark, "mark judgement") : make("span", ` ${mark}`, "mark"),
      );
    [element.title, element.tabIndex] = [titleOf(seat), -1];
    this.#buttons.set(id, element);
    return element;
  }
}
