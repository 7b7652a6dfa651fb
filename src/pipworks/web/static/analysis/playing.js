/** Keeping the board and the engine's lines with the study, and playing moves into it. */

import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { chosenPace } from "../lib/pace.js";
import { listed } from "../lib/text.js";
import { attempt } from "../review/coaching.js";
import { isAsking } from "../review/state.js";
import { COLOURS, described } from "../study/commands.js";
import { here, play } from "../study/tree.js";
import { playersOf } from "../table/coach.js";
import * as states from "./state.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Store } from "../lib/store.js" */
/** @import { Adviser } from "../table/advice.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { View } from "../types.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Analysis What the page's actions work on.
 * @property {Setup} setup
 * @property {Store<State>} store
 * @property {BoardWidget} board
 * @property {Adviser} adviser
 * @property {<T>(job: () => T | Promise<T>) => Promise<T>} inTurn Edits that need the back end are
 *   made one after another, however fast they are asked for.
 */

const SETTLE_MS = 150;

/** @param {Analysis} analysis */
export function followStudy({ setup, store, board, adviser }) {
  store.follow(
    ({ tree, arrival }) => tree.head.game === setup.game && arrival,
    async (arrival, fresh) => {
      if (!arrival) return;
      const { position, step, manner } = arrival;
      const isRoll = here(store.state.tree).kind === "roll";
      const before = isRoll ? board.views.of(position).catch(() => undefined) : undefined;
      const pace = manner === "played" ? chosenPace() / 2 : undefined;
      const view = await retrying(() => fresh(board.show(position, step || undefined, pace)));
      store.set({ shown: { arrival, view, rerolls: (await fresh(before))?.rolls ?? [] } });
      if (manner !== "told") return;
      const shapes = states.shapesShown(store.state).map(described);
      announce(view.step?.words ?? tr("The start."));
      if (shapes.length) announce(tr("Drawn: {shapes}.", { shapes: listed(shapes) }));
    },
    report,
  );
  store.follow(
    (state) => state.mode === "play" && states.viewOf(state)?.result === null,
    (mayPlay) => board.allow(mayPlay),
  );
  store.follow(
    (state) => states.wantsAdvice(state) && (state.review?.players ?? state.tree.head.tags),
    async (isWanted, fresh) => {
      adviser.clear();
      if (!isWanted) return;
      await fresh(sleep(SETTLE_MS));
      const { review, tree } = store.state;
      await adviser.ask(review?.players ?? playersOf(setup, tree.head.tags));
    },
    report,
  );
  store.follow(
    ({ picked }) => picked,
    (picked) => board.mark(picked),
  );
  store.follow(
    (state) => [states.viewOf(state), here(state.tree).comment, state.begun],
    () => {
      const { begun } = store.state;
      const shapes = [...states.shapesShown(store.state), ...(begun ? [begun] : [])];
      const look = (/** @type {(typeof shapes)[0]} */ shape) =>
        COLOURS[shape.colour] + (shape === begun ? " begun" : "");
      board.drawShapes(shapes.map((shape) => ({ ...shape, look: look(shape) })));
    },
  );
}

/** @type {(analysis: Analysis, id: number) => void} */
export function goTo({ store }, id) {
  report();
  store.update(states.goneTo, id);
}

/**
 * @param {Analysis} analysis
 * @param {string} text A move, or a roll when one is due.
 * @returns {Promise<boolean>} Whether it is a legal one.
 */
export function step(analysis, text) {
  const { store, inTurn } = analysis;
  if (isAsking(store.state.review?.moment)) return attempt(analysis, text);
  const make = async () => {
    const [from, view] = await store.since(({ tree }) => tree.nodes)(lookAhead(analysis, text));
    if (!view.step) return false;
    report();
    const tree = play(store.state.tree, from, { ...view, ...view.step });
    store.update(states.withTree, tree, { manner: "played" });
    return true;
  };
  return inTurn(make).catch((error) => {
    report(error);
    return false;
  });
}

/**
 * A roll that has no move after it may be given again, and then takes its place.
 * @type {(analysis: Analysis, text: string) => Promise<[from: number, view: View]>}
 */
function lookAhead({ store: { state }, board }, text) {
  const { tree } = state;
  /** @type {(id: number) => Promise<[number, View]>} */
  const from = async (id) => [id, await board.views.of(tree.nodes[id].position, text)];
  const { parent } = here(tree);
  if (!states.isRollOpen(tree)) return from(tree.cursor);
  if (states.rollsOffered(state).some(({ roll }) => roll === text.trim())) return from(parent);
  return from(tree.cursor).catch((error) => from(parent).catch(() => Promise.reject(error)));
}
