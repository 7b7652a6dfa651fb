/** The solver's first try at each puzzle, from which their rating is always worked out afresh. */

import { recall, remember, withLatest } from "../lib/preferences.js";
import { ratingsAfter } from "../rating/estimate.js";

/** @import { ListedPuzzle, Scale } from "../types.js" */

/**
 * @param {Scale} scale
 * @returns {{id: string, opponent: number, score: number}[]} Oldest first.
 */
function resultsOn(scale) {
  const kept = recall(`puzzles:${scale.game}`, /** @type {unknown} */ (null));
  const results = Array.isArray(kept) ? kept : [];
  return results.filter((each) => Number.isFinite(each?.opponent + each?.score));
}

/** @type {(scale: Scale) => Map<string, number>} By the puzzles' ids. */
export const scoresOn = (scale) => new Map(resultsOn(scale).map(({ id, score }) => [id, score]));

/** @type {(scale: Scale) => number} */
export const ratingOn = (scale) => ratingsAfter(scale, resultsOn(scale)).at(-1) ?? scale.least;

/**
 * @param {Scale} scale
 * @param {ListedPuzzle} puzzle
 * @param {boolean} isSolved
 * @returns {number | undefined} The change in rating, unless the puzzle has counted before.
 */
export function count(scale, { id, rating }, isSolved) {
  if (scoresOn(scale).has(id)) return undefined;
  const results = withLatest(resultsOn(scale), { id, opponent: rating, score: Number(isSolved) });
  remember(`puzzles:${scale.game}`, results);
  const [now, before] = ratingsAfter(scale, results).toReversed();
  return now - before;
}

/** @type {(puzzle: ListedPuzzle) => string} */
const today = ({ id }) => `${id} ${new Date().toDateString()}`;

/** @type {(scale: Scale, daily: ListedPuzzle) => boolean} At any try, which a score does not tell. */
export const isSolvedToday = (scale, daily) => recall(`daily:${scale.game}`, "") === today(daily);

/** @type {(scale: Scale, daily: ListedPuzzle) => unknown} */
export const noteSolvedToday = (scale, daily) => remember(`daily:${scale.game}`, today(daily));
