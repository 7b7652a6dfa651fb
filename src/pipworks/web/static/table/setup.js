/** What a board page knows of its game from the start. */

import { tr, trAs } from "../lib/language.js";

/** @import { GameFacts, Occupant, Outcome, Scale } from "../types.js" */

/**
 * @typedef {object} Setup
 * @property {string} name The game's, such as "hue".
 * @property {string} game Its text, with the options.
 * @property {string} start Its first position.
 * @property {string[]} seats In the order of play.
 * @property {Record<string, string>} teams That of each seat.
 * @property {Record<string, string>} titles What each seat is called.
 * @property {Record<string, string>} symbols The drawing of each seat's piece.
 * @property {number} reach How far a symbol is drawn from its centre.
 * @property {string} example A move as it is typed.
 * @property {boolean} hasOdds
 * @property {GameFacts} facts
 * @property {Scale} scale Null in a game that has no computer player.
 */

/** @param {string} team */
export const teamName = (team) => (team === "light" ? trAs("team", "Light") : trAs("team", "Dark"));

/** @type {Record<string, string>} */
const LEVELS = {
  novice: trAs("level", "novice"),
  casual: trAs("level", "casual"),
  club: trAs("level", "club"),
  expert: trAs("level", "expert"),
  master: trAs("level", "master"),
};

/** @param {string} level A rating stays as it is. */
export const levelName = (level) => LEVELS[level] ?? level;

/** @type {(setup: Setup, result: Outcome) => string} */
export function ending({ facts }, { winner, reason }) {
  const known = facts.endings.find((each) => each.winner === winner && each.reason === reason);
  if (known) return known.words;
  return winner
    ? tr("{team} wins ({reason})", { team: teamName(winner), reason })
    : tr("Drawn ({reason})", { reason });
}

/** @param {Setup} setup @returns {string} The seat that sits at the top of an upright board. */
export const farSeat = ({ seats }) => seats[seats.length / 2];

/**
 * For the seats of those whom the player has blocked.
 * @type {(occupants: Record<string, Occupant>, seats: string[]) => Record<string, Occupant>}
 */
export function withoutNames(occupants, seats) {
  const shown = { ...occupants };
  for (const seat of seats)
    shown[seat] = { ...shown[seat], name: shown[seat].kind === "program" ? "…" : null };
  return shown;
}
