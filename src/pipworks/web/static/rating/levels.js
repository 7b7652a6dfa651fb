/** The computer's level as a player chooses it. Nothing here touches the page. */

import { tr } from "../lib/language.js";

/** @import { Range } from "./estimate.js" */

/**
 * @typedef {object} Choice
 * @property {string} level "mine", "rating" or a level's name. It is empty for a person.
 * @property {string} [rating] As it was typed, if it was. It matters only at the level "rating".
 */
/** @typedef {{team: string, choice: Choice, isFollowing?: boolean}} Seat */

export const [MINE, ANY] = ["mine", "rating"];

/**
 * @param {string} typed
 * @param {Range} range
 * @returns {string} What is wrong with it, if anything is.
 */
export function ratingFault(typed, { least, most }) {
  const rating = Number(typed || Number.NaN);
  if (!Number.isInteger(rating))
    return tr("Give a whole number from {least} to {most}.", { least, most });
  const isWithin = least <= rating && rating <= most;
  return isWithin
    ? ""
    : tr("Under these rules it must be from {least} to {most}.", { least, most });
}

/** @type {(one: Choice, other: Choice) => boolean} */
const isSame = (one, other) =>
  one.level === other.level && (one.level !== ANY || one.rating === other.rating);

/**
 * A computer partner at the same level follows a choice. Choosing for the follower parts them.
 * @param {Seat[]} seats
 * @param {number} chosen The place of the seat for which the choice is made.
 * @param {Choice} choice
 * @returns {Seat[]}
 */
export function afterChoice(seats, chosen, choice) {
  const { team, choice: before, isFollowing } = seats[chosen];
  const leads = Boolean(before.level && choice.level && !isFollowing);
  return seats.map((seat, place) => {
    if (place === chosen) return { team, choice };
    if (seat.team !== team) return seat;
    const follows = leads && isSame(seat.choice, before);
    return follows ? { team, choice, isFollowing: true } : { team, choice: seat.choice };
  });
}

/** @type {(seats: Seat[]) => boolean} Whether a team has the computer at two levels. */
export const hasMixedLevels = (seats) =>
  seats.some((one) =>
    seats.some(
      ({ team, choice }) =>
        team === one.team && choice.level && one.choice.level && !isSame(choice, one.choice),
    ),
  );

/** @type {(choice: Choice, scale: Range) => string} */
export const choiceFault = ({ level, rating }, scale) =>
  level === ANY && rating !== undefined ? ratingFault(rating, scale) : "";
