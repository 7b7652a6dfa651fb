/**
 * A player's rating, from their results alone. Nothing here touches the page.
 *
 * A belief over a grid of ratings is updated after each game by Bayes's rule and Elo's curve, and
 * then blurred a little, so that it follows a learner. The rating heads for the belief's median.
 */

/** @typedef {{least: number, most: number}} Range The ratings at which the computer can play. */
/** @typedef {{opponent: number, score: number}} Result A win scores 1, and a draw a half. */

const GRID_STEP = 20;
/** How far a person may be outside the computer's range. */
const MARGIN = 300;
/** The first rating, above the least. */
const START = 100;
/** Before any game, this much of the belief is in a beginner. The rest is spread evenly. */
const BEGINNER = { share: 0.3, deviation: 120 };
/** The share of games that are decided by something other than skill, such as a slip of the hand. */
const FLUKES = 0.02;
/** The deviation of a player's change in strength from one game to the next. */
const DRIFT = 25;
/** The most that one game changes a rating, as a share of the range. */
const LONGEST_STEP = 0.2;

/** @type {(distance: number, deviation: number) => number} */
const bell = (distance, deviation) => Math.exp(-0.5 * (distance / deviation) ** 2);

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number[]} weights */
function normalised(weights) {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** @param {number} lead In points of rating. */
export function expectedScore(lead) {
  return 1 / (1 + 10 ** (-lead / 400));
}

/** @type {(rating: number, result: Result) => number} */
function likelihood(rating, { opponent, score }) {
  const chance = FLUKES / 2 + (1 - FLUKES) * expectedScore(rating - opponent);
  return chance ** score * (1 - chance) ** (1 - score);
}

const REACH = Math.ceil((3 * DRIFT) / GRID_STEP);
const BLUR = Array.from({ length: 2 * REACH + 1 }, (_, n) => bell((n - REACH) * GRID_STEP, DRIFT));

/** @param {number[]} belief */
function drifted(belief) {
  const at = (/** @type {number} */ index) => belief[within(index, 0, belief.length - 1)];
  return belief.map((_, index) => BLUR.reduce((sum, w, n) => sum + w * at(index + n - REACH), 0));
}

/** @type {(grid: number[], belief: number[]) => number} */
function median(grid, belief) {
  let [index, below] = [0, 0];
  while (below + belief[index] < 0.5) below += belief[index++];
  return grid[index] + GRID_STEP * ((0.5 - below) / belief[index] - 0.5);
}

/**
 * @param {Range} range
 * @param {Result[]} results Oldest first.
 * @returns {number[]} The rating at the start, and after each. No win lowers it, and no loss raises it.
 */
export function ratingsAfter({ least, most }, results) {
  const length = Math.ceil((most - least + 2 * MARGIN) / GRID_STEP) + 1;
  const grid = Array.from({ length }, (_, index) => least - MARGIN + index * GRID_STEP);
  const beginner = normalised(grid.map((rating) => bell(rating - least, BEGINNER.deviation)));
  let belief = beginner.map((weight) => BEGINNER.share * weight + (1 - BEGINNER.share) / length);
  let rating = least + START;
  const [ratings, step] = [[rating], LONGEST_STEP * (most - least)];
  for (const result of results) {
    belief = normalised(drifted(belief.map((weight, n) => weight * likelihood(grid[n], result))));
    const [down, up] = [result.score < 1 ? step : 0, result.score > 0 ? step : 0];
    rating = Math.round(within(median(grid, belief), rating - down, rating + up));
    ratings.push(rating);
  }
  return ratings;
}

/**
 * The computer's rating for an even game.
 * @param {Range} range
 * @param {Result[]} results
 */
export function opponentAfter(range, results) {
  return within(ratingsAfter(range, results)[results.length], range.least, range.most);
}
