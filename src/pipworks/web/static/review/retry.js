/** Who has played a game, and who plays when it is taken up again from one of its positions. */

import { farSeat } from "../table/setup.js";

/** @import { Setup } from "../table/setup.js" */

/**
 * Whether the board was upside down, where people have played one team only.
 * @type {(setup: Setup, tag?: string) => boolean | undefined}
 */
export function wasFlipped(setup, tag = "") {
  const own = setup.seats.filter((seat) => tag.split(",").includes(`${seat}=human`));
  const teams = new Set(own.map((seat) => setup.teams[seat]));
  return teams.size === 1 ? own.includes(farSeat(setup)) : undefined;
}

/**
 * The computer keeps the level that it had in each seat, or else anywhere in the game.
 * @param {Setup} setup
 * @param {string} team The player's.
 * @param {string} usual The computer, where the game had none.
 * @param {string} [tag] The record's, such as `L=human,D=bot:900`.
 */
export function seatsToRetry({ seats, teams, scale }, team, usual, tag = "") {
  const found = [...tag.matchAll(/(\w+)=(bot:(\w+))/g)].filter(
    ([, , , level]) => /^\d+$/.test(level) || level in scale.levels,
  );
  const had = Object.fromEntries(found.map(([, seat, player]) => [seat, player]));
  const rival = (/** @type {string} */ seat) => had[seat] ?? found[0]?.[2] ?? usual;
  return Object.fromEntries(
    seats.map((seat) => [seat, teams[seat] === team ? "human" : rival(seat)]),
  );
}
