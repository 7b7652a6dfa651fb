/** What a game's card puts before a player. Nothing here touches the page. */

/**
 * @typedef {object} Progress
 * @property {number} lessons How many the game has.
 * @property {number[]} solved Their numbers, from 1.
 * @property {boolean} hasPlayed
 */

/**
 * A newcomer is led through the lessons. Anyone else is offered a game, and the day's puzzle.
 * @param {Progress} progress
 * @returns {{isLearning: boolean, lesson: number}} With the lesson to open: the first unsolved.
 */
export function nextSteps({ lessons, solved, hasPlayed }) {
  const numbers = Array.from({ length: lessons }, (_, index) => index + 1);
  const lesson = numbers.find((number) => !solved.includes(number));
  const isTaught = !lesson || solved.includes(lessons);
  return { isLearning: !isTaught && !hasPlayed, lesson: lesson ?? 1 };
}

/**
 * @template {{name: string}} T
 * @param {T[]} offers
 * @param {unknown} remembered It may name rules that are no longer offered.
 */
export function chosenOffer(offers, remembered) {
  return offers.find(({ name }) => name === remembered) ?? offers[0];
}
