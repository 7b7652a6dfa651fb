/** Which puzzle comes next. Nothing here touches the page. */

/** @import { ListedPuzzle } from "../types.js" */

/** How far chance may lead from the solver's rating, as a share of the scale. */
const SCATTER = 0.08;
const DAY_MS = 86_400_000;

/**
 * One near the solver's rating: a new one while there are any, then one that was failed, then any.
 * @param {ListedPuzzle[]} puzzles At least one.
 * @param {{rating: number, span: number, scores: Map<string, number>, last?: string}} solver
 * @param {() => number} [random]
 */
export function atLevel(puzzles, { rating, span, scores, last }, random = Math.random) {
  const others = puzzles.filter(({ id }) => id !== last);
  const fresh = others.filter(({ id }) => !scores.has(id));
  const failed = others.filter(({ id }) => scores.get(id) === 0);
  const pool = [fresh, failed, others, puzzles].find(({ length }) => length) ?? [];
  // Nearness would bring the same few round and round.
  if (pool !== fresh) return pool[Math.floor(random() * pool.length)];
  const distances = pool.map((each) => Math.abs(each.rating - rating) + SCATTER * span * random());
  return pool[distances.indexOf(Math.min(...distances))];
}

/**
 * The same for everybody on the same date. It is of the middle half by rating, and none comes
 * again until all of those have had their day.
 * @param {ListedPuzzle[]} puzzles At least one.
 * @param {Date} date
 */
export function daily(puzzles, date) {
  const byId = puzzles.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const byRating = byId.toSorted((one, other) => one.rating - other.rating);
  const quarter = Math.floor(puzzles.length / 4);
  const middle = new Set(byRating.slice(quarter, puzzles.length - quarter));
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return byId.filter((each) => middle.has(each))[day % middle.size];
}
