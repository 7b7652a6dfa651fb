/** What the board shows, and how the legal moves are narrowed down to one, a pick at a time. */

import { withFields } from "../lib/store.js";
import { oriented } from "./sprites.js";

/** @import { Drawn } from "./shapes.js" */
/** @import { Choice, CuedEffect, Spot, View } from "../types.js" */

/** @typedef {{view: View, asked: [position: string, step?: string]}} Shown */
/** @typedef {{start: string, steps: string[]}} Line Moves from a position, each after its roll. */
/** @typedef {{hinted: string[], faulted: string[], position?: string}} Arrows Good moves, best first, and bad. */

/**
 * @typedef {object} BoardState
 * @property {Shown} [own] The page's position.
 * @property {CuedEffect[]} [trail] What has just happened there, if not its last step alone.
 * @property {Line & {cursor: number}} [line] One that is being stepped through.
 * @property {Shown} [detour] That line's position, which stands in for the page's once it has come.
 * @property {boolean} mayPlay
 * @property {boolean} isHeld No move is offered while the last is being dealt with.
 * @property {boolean} isAnimating
 * @property {boolean} isFlipped
 * @property {boolean} isZoomed
 * @property {boolean} showsOdds
 * @property {boolean} isTouch
 * @property {Arrows} arrows
 * @property {{spots: string[], position?: string}} [lit] Those that a reason names.
 * @property {Drawn[]} shapes
 * @property {string[]} marked Spots that an editor has picked.
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [pointed]
 * @property {Choice} [considered] The one whose button is pointed at.
 * @property {boolean} [isConfirming] Whether a finger has chosen that one, to see it first.
 * @property {string} [remark] It stands in for the prompt until something is pointed at.
 * @property {Record<string, View>} outcomes Where each move leads, of those asked about.
 */

/** More ways to one place than this are told apart on the board, and not in words. */
const FEW_WAYS = 2;
/** @type {never[]} */
const NONE = [];
/** @type {Arrows} */
const NO_ARROWS = { hinted: [], faulted: [] };

/** @type {BoardState} */
export const EMPTY_BOARD = {
  mayPlay: false,
  isHeld: false,
  isAnimating: false,
  isFlipped: false,
  isZoomed: false,
  showsOdds: false,
  isTouch: false,
  arrows: NO_ARROWS,
  shapes: [],
  marked: [],
  outcomes: {},
};

/** @param {BoardState} state */
export const shown = ({ detour, own, isFlipped }) => oriented((detour ?? own)?.view, isFlipped);

/** @param {BoardState} state @returns {View | undefined} The page's, unless it is being left. */
export const resting = ({ own, detour, isAnimating }) =>
  isAnimating && !detour ? undefined : own?.view;

/** @param {BoardState} state @returns {Choice[]} */
export const offered = ({ own, detour, mayPlay, isHeld }) =>
  own && mayPlay && !detour && !isHeld ? own.view.choices : NONE;

/** @param {BoardState} state @returns {CuedEffect[]} */
export const trailOf = (state) =>
  (state.detour ? undefined : state.trail) ?? shown(state)?.step?.effects ?? NONE;

/** @param {BoardState} state */
export const pointedOut = ({ arrows, own, detour }) =>
  !detour && arrows.position === own?.view.position ? arrows : NO_ARROWS;

/** @param {BoardState} state @returns {string[]} They stay lit through a line from there. */
export const litUp = ({ lit, own }) =>
  lit && lit.position === own?.view.position ? lit.spots : NONE;

/** @param {BoardState} state */
export const sources = (state) => [
  ...new Set(offered(state).flatMap(({ steps }) => steps.slice(0, 1))),
];

/** @param {BoardState} state @returns {Choice[]} Those that go somewhere from the spot picked, or from any. */
export function onward(state) {
  const isOffered = (/** @type {string} */ key) =>
    state.from ? key === state.from : state.own?.view.shows_every_target;
  return offered(state).filter(({ steps }) => steps.length > 1 && isOffered(steps[0]));
}

/**
 * Of two pieces on one spot that can go to the same place, only the one on top is offered.
 * @type {(choice: Choice, others: Choice[], spots: Spot[]) => boolean}
 */
function isOfTwin({ piece, steps: [from] }, others, spots) {
  const top = spots.find(({ key }) => key === from)?.piece;
  return piece !== top && others.some((other) => other.piece === top && other.steps[0] === from);
}

/** @type {(state: BoardState, key: string) => Choice[]} */
export function endingAt(state, key) {
  const ending = onward(state).filter(({ steps }) => steps[1] === key);
  const picksUp = ending.length && !state.from && !state.to && sources(state).includes(key);
  const spots = state.own?.view.spots ?? [];
  return picksUp ? [] : ending.filter((choice) => !isOfTwin(choice, ending, spots));
}

/** @param {BoardState} state @returns {Choice[]} Those that need no further spot. */
export function complete(state) {
  if (state.to) return endingAt(state, state.to);
  return offered(state).filter(({ steps }) => steps.length < 2 && steps[0] === state.from);
}

/** @param {BoardState} state */
export const previewed = (state) =>
  state.considered ?? endingAt(state, state.to ?? state.pointed ?? "").at(0);

/** @param {BoardState} state */
export const hasManyWays = (state) => Boolean(state.to) && complete(state).length > FEW_WAYS;

/** @type {(state: BoardState, choice: Choice) => boolean} A finger cannot hover to see it. */
export const needsPreview = (state, choice) =>
  state.isTouch &&
  previewed(state) !== choice &&
  (state.to ? hasManyWays(state) : choice.takes.length > 0);

/** @type {(state: BoardState, from?: string, to?: string) => BoardState} */
export const picking = (state, from, to) => ({
  ...state,
  from,
  to,
  considered: undefined,
  isConfirming: false,
  remark: undefined,
});

/** @type {(state: BoardState, key: string) => BoardState} */
export function pick(state, key) {
  const before = { ...state, to: undefined, pointed: key };
  if (endingAt(before, key).length) return picking(before, state.from, key);
  return picking(before, sources(state).includes(key) && key !== state.from ? key : undefined);
}

/** @param {BoardState} state */
export const back = (state) => picking(state, state.to ? state.from : undefined);

/** @type {(state: BoardState, key?: string) => BoardState} */
export const pointAt = (state, key) =>
  key === state.pointed ? state : { ...state, pointed: key, remark: undefined };

/**
 * Picking begins afresh when other moves are offered, with the only piece that can go anywhere.
 * @param {BoardState} state
 * @param {Partial<BoardState>} fields
 * @returns {BoardState}
 */
export function showing(state, fields) {
  const next = withFields(state, fields);
  if (shown(next) === shown(state) && offered(next) === offered(state)) return next;
  const [first, ...others] = sources(next);
  const isOnly = !others.length && offered(next).every(({ steps }) => steps.length > 1);
  return {
    ...picking(next, isOnly ? first : undefined),
    arrows: next.arrows.position === next.own?.view.position ? next.arrows : NO_ARROWS,
    lit: next.lit?.position === next.own?.view.position ? next.lit : undefined,
    pointed: next.isTouch ? undefined : next.pointed,
    outcomes: {},
  };
}
