/** Playing by clicks, taps, drags and keys: what is picked, previewed and finally confirmed. */

import { sleep } from "../lib/dom.js";
import { announce, report } from "../lib/notices.js";
import { spotOf } from "./board.js";
import { enableDragging } from "./drag.js";
import * as picks from "./state.js";
import { summary } from "./words.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Board } from "./board.js" */
/** @import { BoardState } from "./state.js" */
/** @import { Views } from "./views.js" */
/** @import { Choice } from "../types.js" */

const HOVER_MS = 60;

export class Input {
  /** The move that was dragged into place, and so need not be seen to travel. */
  dropped = "";
  #store;
  #board;
  #views;
  #onMove;

  /**
   * @param {Store<BoardState>} store
   * @param {Board} board
   * @param {Views} views
   * @param {(move: string) => unknown} onMove
   */
  constructor(store, board, views, onMove) {
    this.#store = store;
    this.#board = board;
    this.#views = views;
    this.#onMove = onMove;
    const layer = board.spotLayer;
    const point = (/** @type {string | undefined} */ key = undefined) =>
      store.update(picks.pointAt, key);
    addEventListener("pointerdown", (e) => store.set({ isTouch: e.pointerType !== "mouse" }), true);
    addEventListener("keydown", ({ key }) => {
      store.set({ isTouch: false });
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.back();
    });
    layer.addEventListener("click", ({ target }) => this.#pick(spotOf(target)));
    layer.addEventListener("focusin", ({ target }) => point(spotOf(target)));
    layer.addEventListener("pointerover", ({ pointerType, target }) => {
      if (pointerType === "mouse" && spotOf(target)) point(spotOf(target));
    });
    layer.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && point());
    enableDragging(board, {
      mayLift: (key) => picks.sources(store.state).includes(key),
      onLift: (key) => {
        report();
        store.update(picks.picking, key);
      },
      onOver: point,
      onDrop: (key) => key && picks.endingAt(store.state, key).length && this.#pick(key, true),
    });
    // A preview that fails is simply missing: the move itself will report the trouble.
    const ignore = () => {};
    store.follow(
      picks.complete,
      // Not if the click that picked a move has also played it.
      (ways, fresh) => fresh(ways).then(() => Promise.all(ways.map(this.#foresee))),
      ignore,
    );
    store.follow(
      picks.previewed,
      (choice, fresh) => choice && fresh(sleep(HOVER_MS)).then(() => this.#foresee(choice)),
      ignore,
    );
  }

  /** @param {Choice} choice One whose button has been pressed. */
  choose(choice) {
    if (!picks.needsPreview(this.#store.state, choice)) return this.#play(choice);
    this.#store.set({ considered: choice, isConfirming: true });
  }

  /** @param {string} key */
  pickUp(key) {
    if (picks.sources(this.#store.state).includes(key)) this.#store.update(picks.picking, key);
    else this.#store.update(picks.back);
    this.#board.focus(key);
  }

  back() {
    const { from, to } = this.#store.state;
    if (!from && !to) return;
    this.#store.update(picks.back);
    this.#board.focus(from ?? to);
  }

  /**
   * @param {string | undefined} key
   * @param {boolean} [isDrop]
   */
  #pick(key, isDrop = false) {
    const [store, before] = [this.#store, this.#store.state];
    if (!key) return;
    report();
    if (key === before.to) {
      const usual = (before.isTouch && before.considered) || picks.complete(before)[0];
      return usual.is_sacrifice ? this.pickUp(key) : this.#play(usual);
    }
    store.update(picks.pick, key);
    const { from, to, isTouch } = store.state;
    const [first, ...others] = picks.complete(store.state);
    if (!to) return;
    this.dropped = isDrop ? `${from} ${to}` : "";
    // A finger cannot hover, so it has seen no preview yet. And a click on one's own piece may
    // have been meant to pick that one up.
    const isSure = isDrop || (!isTouch && !picks.sources(store.state).includes(key));
    if (isSure && !others.length && !first.is_sacrifice) this.#play(first);
  }

  /** @param {Choice} choice */
  #play({ move, steps }) {
    const wasOnButton = document.activeElement?.closest(".options");
    this.#store.update(picks.showing, { isHeld: true });
    if (wasOnButton) this.#board.buttons.get(steps.at(-1) ?? "")?.focus({ preventScroll: true });
    Promise.resolve(this.#onMove(move))
      .catch(report)
      .then(() => this.#store.update(picks.showing, { isHeld: false }));
  }

  #foresee = async (/** @type {Choice} */ choice) => {
    const [store, { move }] = [this.#store, choice];
    const { own, outcomes } = store.state;
    if (!own || outcomes[move]) return;
    const outcome = await store.since(picks.offered)(this.#views.of(own.view.position, move));
    if (store.state.outcomes[move]) return;
    store.set({ outcomes: { ...store.state.outcomes, [move]: outcome } });
    const isByKeys = document.activeElement?.matches(":focus-visible");
    if (isByKeys && picks.previewed(store.state) === choice)
      announce(summary(store.state, choice) || choice.label);
  };
}
