/** The puzzles page: the problem on the board, how far it is solved, and what has been said of it. */

import { tr } from "../lib/language.js";
import { listed } from "../lib/text.js";

/** @import { Explanation, PuzzleView } from "../types.js" */
/** @import { Kept } from "./mistakes.js" */

/**
 * @typedef {object} Problem A shipped puzzle, or a mistake of the player's own.
 * @property {string} position
 * @property {string} task
 * @property {string[]} solution
 * @property {PuzzleView} [puzzle]
 * @property {Kept} [mistake]
 */
/**
 * @typedef {object} Sitting One problem, from when it is set until another is.
 * @property {Problem} problem
 * @property {string} set The one that it was taken from.
 * @property {string} seat The solver's.
 * @property {boolean} wasTried Before this sitting, so that it does not count.
 * @property {string} position Where the solver is to move.
 * @property {string[]} played The right steps so far.
 * @property {string[]} line The solution that begins with them.
 * @property {boolean} [firstTry] Whether it was solved at once, when that is known.
 */
/**
 * @typedef {object} Feedback
 * @property {string} verdict
 * @property {string} words
 * @property {string} look
 * @property {string | null} [why] It is null while it is being worked out.
 * @property {string} [topic] The plan of that reason.
 * @property {{start: string, steps: string[], opensAt?: number}} [line] To step through.
 */
/**
 * @typedef {object} State
 * @property {string} set "level", "daily", "mistakes" or a theme.
 * @property {"busy" | "solving" | "wrong" | "over" | "none"} phase
 * @property {Sitting} [sitting]
 * @property {Feedback} feedback
 * @property {{rating: number, change?: number, toMend: number}} standing
 */
/** @typedef {Record<string, {title: string, meaning: string, size: number}>} Themes */

/** @param {string} theme */
export const isPlan = (theme) => theme.startsWith("plan-");

/** @type {Feedback} */
const SILENCE = { verdict: "", words: "", look: "" };

/** @type {(set: string, standing: State["standing"]) => State} */
export const opened = (set, standing) => ({ set, phase: "busy", feedback: SILENCE, standing });

/** @type {(puzzle: PuzzleView) => Problem} */
export const shippedProblem = (puzzle) => ({ ...puzzle, puzzle });

/** @type {(mistake: Kept) => Problem} */
export const ownProblem = (mistake) => ({
  position: mistake.position,
  task: tr("You played {move}. Find a better move.", { move: mistake.played }),
  solution: [mistake.better],
  mistake,
});

/** @type {(state: State, problem: Problem, seat: string, wasTried: boolean) => State} */
export function begun(state, problem, seat, wasTried) {
  const [{ position, solution }, { set }] = [problem, state];
  const sitting = { problem, set, seat, wasTried, position, played: [], line: solution };
  return { ...state, phase: "busy", sitting, feedback: SILENCE };
}

/** @type {(state: State) => State} */
export function withoutMistakes(state) {
  const words = tr("Review a game that you have played, and your mistakes in it are set here.");
  return { ...state, phase: "none", sitting: undefined, feedback: { ...SILENCE, words } };
}

/** @type {(state: State) => State} */
export const resumed = (state) => ({ ...state, phase: "solving", feedback: SILENCE });

/** @type {(state: State) => State} */
export const checking = (state) => ({
  ...state,
  feedback: { verdict: "", words: tr("Checking…"), look: "quiet pending" },
});

/** @type {(state: State, phase: State["phase"], feedback: Feedback, more: Partial<Sitting>) => State} */
const told = (state, phase, feedback, more) => ({
  ...state,
  ...{ phase, feedback, sitting: state.sitting && { ...state.sitting, ...more } },
});

/** @type {(state: State) => State} */
export function failed(state) {
  const feedback = { verdict: tr("Not quite."), words: "", look: "nudge", why: null };
  return told(state, "wrong", feedback, { firstTry: state.sitting?.firstTry ?? false });
}

/**
 * After a right move. The solver waits for the reply to it, unless it is the last.
 * @param {State} state
 * @param {string[]} line The whole solution that it belongs to.
 * @param {string} ending How the game has ended with it, if it has.
 * @returns {State}
 */
export function advanced(state, line, ending) {
  const { played, firstTry, problem } = /** @type {Sitting} */ (state.sitting);
  const further = { line, played: line.slice(0, played.length + 2) };
  if (line.length > played.length + 1)
    return told(
      state,
      "busy",
      { verdict: tr("Right."), words: tr("Keep going."), look: "verdict" },
      further,
    );
  const verdict = firstTry === false ? tr("That is it.") : tr("Solved!");
  const steps =
    line.length > 1 ? { start: problem.position, steps: line, opensAt: line.length } : undefined;
  const feedback = { verdict, words: ending, look: "verdict", why: null, line: steps };
  return told(state, "over", feedback, { ...further, firstTry: firstTry ?? true });
}

/** @type {(state: State, position: string) => State} */
export const replied = (state, position) => told(state, "solving", state.feedback, { position });

/** @type {(sitting: Sitting) => string[]} */
export const restOf = ({ line, played }) => line.slice(played.length);

/** @type {(state: State, isSolved: boolean) => State} `isSolved` is for today's, on an earlier visit. */
export function revealed(state, isSolved) {
  const sitting = /** @type {Sitting} */ (state.sitting);
  const steps = restOf(sitting);
  const answer = tr("The answer is {move}.", { move: steps[0] });
  const said = isSolved
    ? { verdict: tr("You have solved today's puzzle."), words: answer, look: "verdict" }
    : { verdict: answer, words: "", look: "nudge" };
  const line = sitting.problem.puzzle?.is_win ? { start: sitting.position, steps } : undefined;
  const feedback = { ...said, why: null, line };
  return told(state, "over", feedback, { firstTry: sitting.firstTry ?? isSolved });
}

/**
 * A win keeps its solution for its line.
 * @param {State} state
 * @param {Explanation} explanation
 * @param {string} start Where its line starts.
 * @param {string[]} opening The steps from there to the move's end.
 * @returns {State}
 */
export function explained(state, { why, line, topic }, start, opening) {
  const steps = [...opening, ...line];
  const shown = state.feedback.line ?? (steps.length ? { start, steps } : undefined);
  return { ...state, feedback: { ...state.feedback, why, topic, line: shown } };
}

/** @type {(state: State, themes: Themes) => string[]} Sentences about the problem. */
export function aboutOf({ sitting, phase }, themes) {
  if (!sitting) return [];
  const { problem, set, wasTried, firstTry } = sitting;
  if (!problem.puzzle) {
    if (phase !== "over") return [];
    return [
      firstTry ? tr("That one is mended.") : tr("This one will come again, after the others."),
    ];
  }
  if (phase !== "over") {
    const tried = wasTried ? [tr("You have tried this one, so it does not count again.")] : [];
    return [...(set in themes ? [themes[set].meaning] : []), ...tried];
  }
  const named = problem.puzzle.themes.filter((theme) => theme !== "win" && !isPlan(theme));
  const titles = named.map((theme) => themes[theme]?.title ?? theme);
  return [
    tr("This puzzle is rated {rating}.", { rating: problem.puzzle.rating }),
    tr("Themes: {themes}.", { themes: listed(titles) }),
    ...(set === "daily" ? [tr("There is a new daily puzzle tomorrow.")] : []),
  ];
}
