/** Who plays, when a reviewed game is taken up again from one of its positions. */

import { SCALE, SEATS, teamOf } from "../board/seats.js";
import { byId } from "../lib/dom.js";
import { preferredPlayer } from "../rating/level-choice.js";

/**
 * The computer keeps the level that it had in each seat, or else anywhere in the game.
 * @param {string} team The player's.
 * @param {string} [tag] The record's, such as `L=human,D=bot:900`.
 */
export function seatsToRetry(team, tag = "") {
  const found = [...tag.matchAll(/(\w+)=(bot:(\w+))/g)].filter(
    ([, , , level]) => /^\d+$/.test(level) || level in SCALE.levels,
  );
  const had = Object.fromEntries(found.map(([, seat, player]) => [seat, player]));
  const usual = found[0]?.[2] ?? preferredPlayer(byId("table").dataset.name ?? "", SCALE);
  return Object.fromEntries(
    SEATS.map((seat) => [seat, teamOf(seat) === team ? "human" : (had[seat] ?? usual)]),
  );
}
