/** A lesson's progress. */

/** @import { LessonView } from "../types.js" */

/**
 * @typedef {object} Course A lesson, and what comes before and after it.
 * @property {LessonView} lesson
 * @property {number} number Its own, from 1.
 * @property {string[]} titles Of all the lessons.
 * @property {boolean} hasStrategy
 * @property {{level: string, seats: Record<string, string>}} firstGame
 * @property {{title: string, game: string}[]} otherRules
 */
/** @typedef {{phase: "setting" | "open" | "solved", feedback: string, solved: number[]}} State */

/** @type {(solved: number[]) => State} */
export const opened = (solved) => ({ phase: "setting", feedback: "", solved });

/**
 * After a wrong move the position is set again.
 * @param {State} state
 * @param {Course} course
 * @param {string} position The one that the move has led to.
 * @param {number[]} solved The lessons done so far, in any tab.
 * @returns {State}
 */
export function judged(state, { lesson, number }, position, solved) {
  const verdict = lesson.verdicts.find(({ positions }) => positions.includes(position));
  const feedback = verdict?.words ?? state.feedback;
  if (!verdict?.is_solved) return { phase: "setting", feedback, solved };
  return { phase: "solved", feedback, solved: [...new Set([...solved, number])] };
}
