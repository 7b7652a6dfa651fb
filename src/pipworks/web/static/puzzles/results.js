/** The solver's first try at each puzzle, from which their rating is always worked out afresh. */

import { recall, recallList, remember, withLatest } from "../lib/preferences.js";
import { expectedScore } from "../rating/estimate.js";

/** @import { ListedPuzzle, Scale } from "../types.js" */

/** The first rating, above the scale's least. */
const START = 100;
const LOWEST = 100;
/** The most that one puzzle changes a rating, as a share of the scale. */
const [FIRST_STEP, LAST_STEP] = [0.06, 0.02];
const TRIES_TO_SETTLE = 60;
const LEAST_SPAN = 600;

/** @type {(scale: Scale) => {id: string, opponent: number, score: number}[]} Oldest first. */
const resultsOn = (scale) =>
  recallList(`puzzles:${scale.game}`).filter((each) =>
    Number.isFinite(each?.opponent + each?.score),
  );

/** @type {(scale: Scale) => Map<string, number>} By the puzzles' ids. */
export const scoresOn = (scale) => new Map(resultsOn(scale).map(({ id, score }) => [id, score]));

/**
 * Elo's steps, which shorten as the tries add up. One puzzle says little, and an easy one less.
 * @type {(scale: Scale, results: {opponent: number, score: number}[]) => number[]}
 */
export function ratingsAfter({ least, most }, results) {
  const [ratings, span] = [[least + START], Math.max(LEAST_SPAN, most - least)];
  for (const [n, { opponent, score }] of results.entries()) {
    const step = span * Math.max(LAST_STEP, FIRST_STEP * (1 - n / TRIES_TO_SETTLE));
    const change = step * (score - expectedScore(ratings[n] - opponent));
    ratings.push(Math.max(LOWEST, ratings[n] + Math.round(change)));
  }
  return ratings;
}

/** @type {(scale: Scale) => number[]} At the start, and after each puzzle. */
export const ratingsOn = (scale) => ratingsAfter(scale, resultsOn(scale));

/** @type {(scale: Scale) => number} */
export const ratingOn = (scale) => ratingsOn(scale).at(-1) ?? scale.least;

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
