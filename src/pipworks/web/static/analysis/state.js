/** The analysis board: a study, the tools that are in hand, and any review of it. */

import { tr } from "../lib/language.js";
import { nodeBefore, stands } from "../review/state.js";
import { shapesOf, withShapeToggled } from "../study/commands.js";
import * as trees from "../study/tree.js";
import { ending } from "../table/setup.js";

/** @import { Review, Try } from "../review/state.js" */
/** @import { Shape } from "../study/commands.js" */
/** @import { Tree } from "../study/tree.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Moment as Item, Outcome, PossibleRoll, View } from "../types.js" */

/**
 * @typedef {object} Arrival What the board is to show: a position, or the one after a step from it.
 * @property {string} position
 * @property {string} step
 * @property {"played" | "told"} [manner] Whether the step is played out, or only announced.
 */
/** @typedef {{key: string, label: string, symbol: string, spots: number}} Tool */
/**
 * @typedef {object} State
 * @property {Tree} tree
 * @property {boolean} isEdited What a link or the store brings needs no storing until it is.
 * @property {string} note What the last edit has done that may not be expected.
 * @property {Arrival} [arrival] There is none until it is known which study the page opens with.
 * @property {{arrival: Arrival, view: View, rerolls: PossibleRoll[]}} [shown] The last to have come.
 * @property {"play" | "edit" | "draw"} mode What a pick on the board does.
 * @property {number} tool The position editor's.
 * @property {string[]} picked The first spots of a tool that takes several.
 * @property {string} colour
 * @property {Shape} [begun] The one that is being drawn.
 * @property {string} roll The one that is chosen in the list.
 * @property {number} [turningTo] The game of the study that is being fetched.
 * @property {string} record The text to copy, once it has been asked for.
 * @property {"record" | "position"} [copied]
 * @property {boolean} isEngineOn
 * @property {boolean} isAnnotating
 * @property {"details" | "rules"} [dialog]
 * @property {Review} [review]
 * @property {boolean} [isCompiling] Whether that is what the review waits for.
 */

/** @type {(tree: Tree, isEngineOn: boolean) => State} */
export const waiting = (tree, isEngineOn) => ({
  ...{ tree, isEdited: false, note: "", mode: "play", tool: 0, picked: [], colour: "G" },
  ...{ roll: "", record: "", isEngineOn, isAnnotating: false },
});

/**
 * Every change to the study or to the place in it. What was of the earlier ones goes with them.
 * @param {State} state
 * @param {Tree} tree
 * @param {{note?: string, manner?: Arrival["manner"]}} [how]
 * @returns {State}
 */
export function withTree(state, tree, { note = "", manner } = {}) {
  if (tree === state.tree) return note === state.note ? state : { ...state, note };
  const [{ position, parent, text, kind }, before] = [trees.here(tree), state.arrival];
  const from = tree.cursor === trees.ROOT ? position : tree.nodes[parent].position;
  const isThere = before?.position === from && before.step === text;
  const review = state.review && stands(state.review, tree) ? state.review : undefined;
  const [item] = review?.moment?.items ?? [];
  const hasLeft = review && item && nodeBefore(review, tree, item.number) !== tree.cursor;
  return {
    ...{ ...state, tree, note, record: "", copied: undefined },
    isEdited: state.isEdited || !trees.isUnedited(tree, state.tree),
    arrival: isThere ? before : { position: from, step: text, manner },
    begun: isThere ? state.begun : undefined,
    roll: kind === "roll" && !isThere ? text : state.roll,
    review: hasLeft ? { ...review, moment: undefined } : review,
  };
}

/** @type {(state: State, tree: Tree, note?: string) => State} As a link or the store has it. */
export const opened = (state, tree, note) => ({
  ...withTree(state, { ...tree }, { note }),
  isEdited: false,
});

/** @type {(state: State, id: number) => State} */
export const goneTo = (state, id) =>
  withTree(state, trees.goTo(state.tree, id), { manner: "told" });

/** @type {(state: State, change: (tree: Tree) => Tree, note?: string) => State} */
export const edited = (state, change, note) => withTree(state, change(state.tree), { note });

/** @type {(state: State, change: (tree: Tree) => Tree, setup: Setup) => State} It tells of the result. */
export function reshaped(state, change, setup) {
  const [before, tree] = [trees.resultOf(state.tree), change(state.tree)];
  const isTouched = before && trees.endOf(tree) !== trees.endOf(state.tree);
  return withTree(state, tree, { note: isTouched ? fateOf(before, tree, setup) : "" });
}

/** @type {(before: Outcome, tree: Tree, setup: Setup) => string} */
function fateOf(before, tree, setup) {
  const [stoppage, overruled] = [trees.stoppageOf(tree), trees.overruledOf(tree)];
  if (stoppage)
    return tr("The result stays: {result}. “Players and result” changes it.", {
      result: ending(setup, stoppage),
    });
  if (overruled)
    return tr(
      "The main line now ends the game. The record keeps the earlier result as a comment: {result}.",
      { result: ending(setup, overruled) },
    );
  if (trees.resultOf(tree)?.winner === before.winner) return "";
  return tr("The result was: {result}. It went with its moves, and Undo brings both back.", {
    result: ending(setup, before),
  });
}

/** @type {(state: State) => View | undefined} That of the place in the study, once it is on show. */
export const viewOf = ({ shown, arrival }) =>
  shown?.arrival === arrival ? shown?.view : undefined;

/** @type {(state: State) => Outcome | null} How the game has ended, if that is what is on show. */
export function resultShown({ tree, shown }) {
  const stoppage = trees.stoppageOf(tree);
  const isLast = stoppage?.at === tree.cursor && !trees.here(tree).children.length;
  return shown?.view.result ?? (isLast ? stoppage : null);
}

/** @type {(state: State) => boolean} The engine would give a moment's answer away. */
export const wantsAdvice = (state) =>
  state.isEngineOn &&
  state.mode !== "edit" &&
  !state.review?.moment &&
  Boolean(viewOf(state)?.choices.length);

/** @type {(tree: Tree) => boolean} Whether it is at a roll which another may replace. */
export const isRollOpen = (tree) =>
  trees.here(tree).kind === "roll" && !trees.here(tree).children.length;

/** @type {(state: State) => PossibleRoll[]} */
export const rollsOffered = ({ tree, shown }) =>
  (isRollOpen(tree) && shown?.rerolls.length ? shown.rerolls : shown?.view.rolls) ?? [];

/** @type {(state: State, mode: State["mode"]) => State} Editing ends a moment, and drawing waits. */
export function inMode(state, mode) {
  if (mode === "draw" && !mayDraw(state)) return state;
  const calm = mode === "edit" ? withReview(state, { moment: undefined }) : state;
  return { ...calm, mode, picked: [], begun: undefined };
}

/** @type {(state: State) => boolean} */
export const mayDraw = ({ mode, review }) => mode !== "edit" && !review?.moment;

/** @type {(state: State) => Shape[]} */
export function shapesShown(state) {
  const places = viewOf(state)?.spots.map(({ key }) => key) ?? [];
  return shapesOf(trees.here(state.tree).comment, places);
}

/** @type {(state: State, change: (comment: string) => string) => State} */
export function redrawn(state, change) {
  const comment = change(trees.here(state.tree).comment);
  const tree = trees.setComment(state.tree, comment, "comment", false);
  return { ...withTree(state, tree), begun: undefined };
}

/** @type {(state: State, shape: Shape) => State} It is rubbed out if it is there. */
export const withShape = (state, shape) =>
  redrawn(state, (comment) => withShapeToggled(comment, shape));

/** @type {(state: State, fields: Partial<Review>) => State} */
export const withReview = (state, fields) => ({
  ...state,
  review: state.review && { ...state.review, ...fields },
  isCompiling: false,
});

/** @type {(state: State, items: Item[]) => State} The board goes to before the first one's move. */
export function atMoment(state, items) {
  if (!state.review) return state;
  const there = goneTo(state, nodeBefore(state.review, state.tree, items[0].number));
  return withReview(inMode(there, "play"), { moment: { items, tried: { kind: "untried" } } });
}

/** @type {(state: State, tried: Try) => State} */
export function withTry(state, tried) {
  const moment = state.review?.moment;
  return withReview(state, { moment: moment && { ...moment, tried } });
}
