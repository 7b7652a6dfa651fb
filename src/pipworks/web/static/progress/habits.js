/** What each neglected plan has cost the player, game by game. Nothing here touches the page. */

import { recallList, remember, withLatest } from "../lib/preferences.js";

/** @typedef {{id: string, game: string, costs: Record<string, number>, at?: number}} Reviewed */
/** @typedef {{topic: string, cost: number, games: number, before?: number}} Habit */

const MOST_KEPT = 200;
const FEW_PUZZLES = 5;
/** So many of the latest games are "of late". */
export const LATELY = 10;

/** @type {(name: string) => Reviewed[]} Oldest first. `name` is a game's, such as "hue". */
export const reviewedGames = (name) =>
  recallList(`habits:${name}`).filter((each) => each?.costs && each.game);

/**
 * A game that is reviewed again counts once, and keeps its place.
 * @param {string} name
 * @param {string} game Its text, with the options.
 * @param {{position: string}[]} line Its positions, which tell it from any other.
 * @param {Reviewed["costs"]} costs In points of win chance, by the plan.
 */
export function keepHabits(name, game, line, costs) {
  let hash = 0;
  for (const letter of game + line.map(({ position }) => position).join())
    hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  const [id, all] = [hash.toString(36), reviewedGames(name)];
  const earlier = all.find((each) => each.id === id);
  if (JSON.stringify(earlier?.costs) === JSON.stringify(costs)) return;
  // The later time makes this the one that a merge keeps.
  const renewed = { id, game, costs, at: (earlier?.at ?? 0) + 1 };
  const games = earlier
    ? all.map((each) => (each === earlier ? renewed : each))
    : withLatest(all, { id, game, costs });
  remember(`habits:${name}`, games.slice(-MOST_KEPT));
}

/**
 * @param {Reviewed[]} games
 * @param {string[]} topics The plans that the coach knows.
 * @returns {Habit[]} The costliest first, in points a game, of late and in as many games before.
 */
export function habitsOfLate(games, topics) {
  const [late, earlier] = [games.slice(-LATELY), games.slice(-2 * LATELY, -LATELY)];
  /** @type {(some: Reviewed[], topic: string) => number} */
  const mean = (some, topic) =>
    some.reduce((sum, { costs }) => sum + (Number(costs[topic]) || 0), 0) / some.length;
  const habits = topics.map((topic) => ({
    topic,
    cost: mean(late, topic),
    games: late.filter(({ costs }) => costs[topic] > 0).length,
    before: earlier.length ? mean(earlier, topic) : undefined,
  }));
  return habits.filter(({ cost }) => cost > 0).sort((one, other) => other.cost - one.cost);
}

/** @typedef {Record<string, Record<string, number>>} Shelves By the rules, the puzzles of each theme. */

/**
 * The puzzles on a plan: under the rules last played if those have a few, or else where most are.
 * Few positions have one best way to follow a slow plan, so the player's own mistakes may serve.
 * @param {string} topic
 * @param {Reviewed[]} games
 * @param {Shelves} shelves
 * @param {{game: string, topic?: string}[]} mistakes Those still to be mended.
 * @returns {Record<string, string> | undefined} The query of their address.
 */
export function practiceFor(topic, games, shelves, mistakes) {
  const [set, last] = [`plan-${topic}`, games.at(-1)?.game ?? ""];
  const size = (/** @type {string} */ game) => shelves[game]?.[set] ?? 0;
  const [fullest] = Object.keys(shelves).sort((one, other) => size(other) - size(one));
  const [game, own] = [
    size(last) >= FEW_PUZZLES ? last : fullest,
    mistakes.find((each) => each.topic === topic),
  ];
  if (own && size(game) < FEW_PUZZLES) return { game: own.game, set: "mistakes", plan: topic };
  return size(game) ? { game, set } : undefined;
}
