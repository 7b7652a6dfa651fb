/** The player's own mistakes from reviewed games, which the puzzles page sets them again. */

import { recallList, remember, withLatest } from "../lib/preferences.js";

/**
 * @typedef {object} Mistake
 * @property {string} position Before the move, with its roll made.
 * @property {string} played
 * @property {string} better
 * @property {string} [topic] The plan that it neglects.
 * @property {number} [rating] The level at which it was judged.
 */
/** @typedef {Mistake & {game: string, isMended?: boolean, at?: number}} Kept */

/** Of those to be mended, and as many again of those that are. */
const MOST_KEPT = 200;

/**
 * @param {string} name A game's, such as "hue".
 * @returns {Kept[]} Oldest first.
 */
function kept(name) {
  const isWhole = (/** @type {any} */ each) =>
    ["game", "position", "played", "better"].every((field) => typeof each?.[field] === "string");
  return recallList(`mistakes:${name}`).filter(isWhole);
}

/** @type {(one: Kept, other: Kept) => boolean} */
const isSame = (one, other) => one.game === other.game && one.position === other.position;

/** @type {(name: string) => Kept[]} Those still to be mended, oldest first. */
export const openMistakes = (name) => kept(name).filter(({ isMended }) => !isMended);

/**
 * A mistake that is already kept, or was mended, is not kept again.
 * @param {string} name A game's.
 * @param {string} game Its text, with the options.
 * @param {Mistake[]} mistakes
 */
export function keepMistakes(name, game, mistakes) {
  let all = kept(name);
  for (const mistake of mistakes.map((each) => ({ game, ...each })))
    if (!all.some((each) => isSame(each, mistake))) all = withLatest(all, mistake);
  const latest = [true, false].flatMap((isOpen) =>
    all.filter(({ isMended }) => !isMended === isOpen).slice(-MOST_KEPT),
  );
  remember(
    `mistakes:${name}`,
    all.filter((each) => latest.includes(each)),
  );
}

/**
 * @param {string} name
 * @param {Kept} mistake It goes to the back of the queue, to come again unless it is mended.
 * @param {boolean} isMended
 */
export function settleMistake(name, mistake, isMended) {
  const others = kept(name).filter((each) => !isSame(each, mistake));
  /** @type {Kept} */
  const settled = { ...mistake, isMended };
  remember(`mistakes:${name}`, withLatest(others, settled));
}
