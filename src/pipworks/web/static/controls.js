/** Playing by clicks and taps: the marks on the board, the prompt, and the buttons that finish a move. */

import { Board } from "./board.js";
import { byId, make, sentence, setText } from "./dom.js";
import { Picker } from "./picker.js";

/** @import { Choice, Frame } from "./types.js" */

const COMPILING =
  "The computer is starting its engine. On a first run it compiles for up to a minute.";
const REMOVALS = ["captured", "blasted", "broken"];

export class Controls {
  #board = new Board((key) => this.#pick(key));
  #picker = new Picker([]);
  #onMove;
  /** @type {Frame | undefined} */
  #frame;

  /** @param {(move: string) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#back());
  }

  /**
   * @param {Frame} frame
   * @param {boolean} mayPlay
   */
  show(frame, mayPlay) {
    this.#frame = frame;
    this.#board.draw(frame.sprites, frame.spots);
    this.#picker = new Picker(mayPlay ? frame.choices : []);
    this.#redraw();
  }

  /** @param {string} key */
  #pick(key) {
    const move = this.#picker.pick(key);
    if (move) return this.#play(move);
    this.#redraw();
    // A click that picks nothing up is a question: what is here, and whose is it?
    const spot = this.#frame?.spots.find((each) => each.key === key);
    const isIdle = !this.#picker.picked.length && !this.#picker.sources.includes(key);
    if (spot && isIdle) setText(byId("prompt"), sentence(spot.label));
  }

  #back() {
    const [first] = this.#picker.picked;
    this.#picker.back();
    this.#redraw();
    this.#board.button(first)?.focus({ preventScroll: true });
  }

  /** @param {string} move */
  #play(move) {
    this.#board.button(this.#picker.picked.at(-1) ?? "")?.focus({ preventScroll: true });
    this.#picker = new Picker([]);
    this.#redraw();
    this.#onMove(move);
  }

  #redraw() {
    const { picked, sources, targets, complete } = this.#picker;
    const effects =
      this.#frame?.recent.at(-1)?.effects.filter(({ kind }) => kind !== "control") ?? [];
    this.#board.mark({
      source: picked.length ? [] : sources,
      target: targets,
      picked,
      trail: effects.flatMap(({ places }) => places),
      struck: effects.flatMap(({ kind, places }) => (REMOVALS.includes(kind) ? places : [])),
    });
    const buttons = complete.map((choice) => this.#choiceButton(choice));
    const isAsking = picked.length > 1;
    byId("actions").replaceChildren(...(isAsking ? [] : buttons));
    this.#ask(isAsking ? buttons : []);
    setText(byId("prompt"), this.#prompt());
  }

  #prompt() {
    const { picked, sources, targets, complete } = this.#picker;
    if (this.#frame?.compiling) return COMPILING;
    if (!picked.length) return sources.length ? (this.#frame?.prompt ?? "") : "";
    if (!targets.length) return "Choose what to do.";
    return complete.length ? "Pick a green place, or:" : "Pick one of the green places.";
  }

  /** @param {Choice} choice */
  #choiceButton({ move, label }) {
    const button = action(label, () => this.#play(move));
    button.classList.add("primary");
    button.dataset.move = button.title = move;
    return button;
  }

  /**
   * Offers buttons beside the spot last picked, without leaving the board.
   * @param {HTMLButtonElement[]} buttons
   */
  #ask(buttons) {
    const chooser = byId("chooser");
    const key = this.#picker.picked.at(-1) ?? "";
    const anchor = this.#board.button(key);
    chooser.hidden = !buttons.length;
    if (chooser.hidden || !anchor) return chooser.replaceChildren();
    const instead = action(`Pick ${key} instead`, () => {
      this.#picker.restartFrom(key);
      this.#redraw();
      anchor.focus({ preventScroll: true });
    });
    const extras = this.#picker.sources.includes(key) ? [instead] : [];
    chooser.replaceChildren(
      ...buttons,
      ...extras,
      action("Cancel", () => this.#back()),
    );

    const { clientWidth, clientHeight } = byId("board");
    const below = anchor.offsetTop + anchor.offsetHeight / 2;
    const above = anchor.offsetTop - anchor.offsetHeight / 2 - chooser.offsetHeight;
    const top = below + chooser.offsetHeight <= clientHeight ? below : above;
    const left = Math.min(
      anchor.offsetLeft - chooser.offsetWidth / 2,
      clientWidth - chooser.offsetWidth,
    );
    chooser.style.top = `${Math.max(0, top)}px`;
    chooser.style.left = `${Math.max(0, left)}px`;
    buttons[0].focus({ preventScroll: true });
  }
}

/**
 * @param {string} label
 * @param {() => void} onClick
 */
function action(label, onClick) {
  const button = make("button", label);
  button.type = "button";
  button.addEventListener("click", onClick);
  return button;
}
