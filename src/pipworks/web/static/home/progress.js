/** Reading what this browser has kept of each game. */

import { lessonsSolved, recall } from "../lib/preferences.js";
import { ratingOn, scoresOn } from "../puzzles/results.js";
import { ratingsOn, resultsOn } from "../rating/results.js";

/** @import { Card, Scale } from "../types.js" */
/** @import { Progress, Standing } from "./state.js" */

/** @type {(scale: Scale) => [string, Standing]} */
const standingOn = (scale) => [
  scale.game,
  {
    results: resultsOn(scale),
    ratings: ratingsOn(scale),
    puzzles: [...scoresOn(scale).keys()],
    puzzleRating: ratingOn(scale),
  },
];

/** @param {Card[]} cards @returns {Record<string, Progress>} */
export function readProgress(cards) {
  const games = cards.map(({ name, scales, offers }) => {
    const all = [...offers.flatMap(({ scale }) => scale ?? []), ...scales];
    const standings = Object.fromEntries(all.map(standingOn));
    return [name, { rules: recall(`rules:${name}`, ""), solved: lessonsSolved(name), standings }];
  });
  return Object.fromEntries(games);
}
