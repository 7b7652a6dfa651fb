/** A shipped puzzle and a mistake of the player's own, as the one thing that is solved. */

import * as backend from "../backend.js";
import { insist } from "../lib/actions.js";

/** @import { Explanation, OwnTry, PuzzleView } from "../types.js" */
/** @import { Kept } from "./mistakes.js" */

/**
 * @typedef {object} Problem
 * @property {string} position
 * @property {string} task
 * @property {string[]} solution
 * @property {boolean} isWin Then its line ends the game, and speaks for itself.
 * @property {string} [faulted] A move to show as the wrong one.
 * @property {(played: string[], move: string) => Promise<string[] | null>} check
 *   The whole line that a right move belongs to.
 * @property {(played: string[], move: string) => Promise<Explanation>} explain
 */

/** @type {(question: string, asked: object) => Promise<any>} */
export const ask = (question, asked) => insist(() => backend.askPuzzles(question, asked));

/** @type {(game: string, puzzle: PuzzleView) => Problem} */
export const shippedProblem = (game, { id, position, task, solution, is_win }) => ({
  position,
  task,
  solution,
  isWin: is_win,
  check: (played, move) => ask("check", { game, puzzle: id, played, move }),
  explain: (played, move) => ask("explain", { game, puzzle: id, played, move }),
});

/**
 * @param {Kept} mistake
 * @returns {Problem}
 */
export function ownProblem({ game, position, played, better }) {
  /** @type {Map<string, OwnTry>} One answer says both whether a move is right, and why. */
  const answers = new Map();
  const judged = async (/** @type {string} */ move) => {
    const asked = { game, position, move, mistake: played, better };
    const answer = answers.get(move) ?? (await ask("own-try", asked));
    answers.set(move, answer);
    return answer;
  };
  return {
    position,
    task: `You played ${played}. Find a better move.`,
    solution: [better],
    isWin: false,
    faulted: played,
    check: async (_, move) => (move === better || (await judged(move)).is_right ? [move] : null),
    explain: (_, move) => judged(move),
  };
}
