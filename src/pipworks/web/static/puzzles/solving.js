/** Solving on the board: tries, the replies to right ones, the reasons, and the solution. */

import * as backend from "../backend.js";
import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { chosenPace } from "../lib/pace.js";
import { sound } from "../lib/sounds.js";
import { queue } from "../lib/store.js";
import { signed } from "../lib/text.js";
import { ending, farSeat } from "../table/setup.js";
import { openMistakes, settleMistake } from "./mistakes.js";
import { count, noteSolvedToday, ratingOn, scoresOn } from "./results.js";
import * as states from "./state.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Store } from "../lib/store.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Explanation, OwnTry } from "../types.js" */
/** @import { Problem, Sitting, State } from "./state.js" */

const BEFORE_REPLY_MS = 350;

/** @type {(question: string, asked: object) => Promise<any>} */
export const ask = (question, asked) => retrying(() => backend.askPuzzles(question, asked));

/** @type {(setup: Setup, change?: number) => State["standing"]} */
export const standingAt = ({ name, scale }, change) => ({
  rating: ratingOn(scale),
  change,
  toMend: openMistakes(name).length,
});

/** It does one thing at a time, so each finds the state as the last has left it. */
export class Solving {
  #inTurn = queue();
  #store;
  #board;

  /**
   * @param {Store<State>} store
   * @param {BoardWidget} board
   */
  constructor(store, board) {
    this.#store = store;
    this.#board = board;
  }

  /**
   * @param {Problem | undefined} problem None, when no mistake is waiting.
   * @param {boolean} [isSolved] Whether it is today's, and was solved on an earlier visit.
   */
  set(problem, isSolved) {
    const [store, board, { setup }] = [this.#store, this.#board, this.#board];
    return this.#inTurn(async () => {
      store.set({ phase: "busy", standing: standingAt(setup) });
      if (!problem) {
        await retrying(() => board.show(setup.start));
        return store.update(states.withoutMistakes);
      }
      const { seat } = await retrying(() => board.views.of(problem.position));
      await retrying(() => board.flip(seat === farSeat(setup)));
      store.update(
        states.begun,
        problem,
        seat,
        scoresOn(setup.scale).has(problem.puzzle?.id ?? ""),
      );
      announce(problem.task);
      await (isSolved ? this.#reveal(true) : this.#resume());
    });
  }

  again = () => this.#whileOpen(() => this.#resume());

  giveUp = () => this.#whileOpen(() => this.#reveal(false));

  /** @param {string} move @returns {Promise<boolean>} Whether it is a legal one. */
  attempt = (move) =>
    this.#whileOpen(async () => {
      if (this.#store.state.phase === "wrong") await this.#resume();
      await this.#try(move).catch(async (error) => {
        await this.#resume();
        throw error;
      });
      return true;
    })
      .catch(report)
      .then(Boolean);

  get #sitting() {
    return /** @type {Sitting} */ (this.#store.state.sitting);
  }

  /** @template T @param {() => Promise<T>} job It is dropped if another problem is set first. */
  #whileOpen(job) {
    const fresh = this.#store.since(({ sitting }) => sitting?.problem);
    return this.#inTurn(async () => {
      await fresh(undefined);
      if (this.#store.state.phase === "over")
        throw new Error(tr("this puzzle is over: go on to the next"));
      return this.#store.state.sitting && job();
    });
  }

  async #resume() {
    const [board, { position, problem }] = [this.#board, this.#sitting];
    await retrying(() => board.show(position));
    board.hint([], problem.mistake ? [problem.mistake.played] : []);
    board.light([]);
    board.allow(true);
    this.#store.update(states.resumed);
  }

  /** @param {string} typed */
  async #try(typed) {
    const [store, board, { position, problem, played }] = [this.#store, this.#board, this.#sitting];
    store.set({ phase: "busy" });
    const view = await retrying(() => board.showOwn(position, typed, chosenPace()));
    const move = view.step?.text ?? typed;
    store.update(states.checking);
    const { line, reason } = await this.#judge(move);
    if (!line) this.#tell(states.failed);
    else {
      const result = view.result ? `${ending(board.setup, view.result)}.` : "";
      this.#tell((state) => states.advanced(state, line, result));
    }
    const reply = line?.[played.length + 1];
    if (reply) {
      await sleep(BEFORE_REPLY_MS * chosenPace());
      const next = await retrying(() => board.show(view.position, reply, chosenPace()));
      board.allow(true);
      return store.update(states.replied, next.position);
    }
    if (line) sound("chime");
    if (line && problem.puzzle && this.#sitting.set === "daily")
      noteSolvedToday(board.setup.scale, problem.puzzle);
    const asked = () => reason ?? (line ? this.#reason([], line[0]) : this.#reason(played, move));
    this.#explain(asked, view.position, []);
  }

  /** @param {boolean} isSolved */
  async #reveal(isSolved) {
    const [{ position, played }, rest] = [this.#sitting, states.restOf(this.#sitting)];
    await retrying(() => this.#board.show(position));
    this.#board.hint([rest[0]]);
    this.#tell((state) => states.revealed(state, isSolved));
    this.#explain(() => this.#reason(played, rest[0]), position, rest);
  }

  /**
   * @param {string} move
   * @returns {Promise<{line: string[] | null, reason?: Explanation}>} The whole line of a right one.
   */
  async #judge(move) {
    const [{ problem, played }, { game }] = [this.#sitting, this.#board.setup];
    if (problem.puzzle)
      return { line: await ask("check", { game, puzzle: problem.puzzle.id, played, move }) };
    if (move === problem.solution[0]) return { line: [move] };
    const reason = /** @type {OwnTry} */ (await this.#reason([], move));
    return { line: reason.is_right ? [move] : null, reason };
  }

  /** @type {(played: string[], move: string) => Promise<Explanation>} */
  #reason(played, move) {
    const { puzzle, mistake, position } = this.#sitting.problem;
    if (!mistake)
      return ask("explain", { game: this.#board.setup.game, puzzle: puzzle?.id, played, move });
    const { game, better, rating } = mistake;
    return ask("own-try", { game, position, move, mistake: mistake.played, better, rating });
  }

  /** @param {(state: State) => State} change It gives a verdict, which counts if it is the first. */
  #tell(change) {
    const [store, { setup }, before] = [this.#store, this.#board, this.#sitting.firstTry];
    store.update(change);
    const [{ firstTry, problem }, { verdict, words }] = [this.#sitting, store.state.feedback];
    announce(`${verdict} ${words}`);
    if (firstTry === undefined || before !== undefined) return;
    if (problem.mistake) settleMistake(setup.name, problem.mistake, firstTry);
    const standing = standingAt(
      setup,
      problem.puzzle && count(setup.scale, problem.puzzle, firstTry),
    );
    store.set({ standing });
    if (standing.change !== undefined)
      announce(
        tr("Your puzzle rating is {rating}, {change}.", {
          rating: standing.rating,
          change: signed(standing.change),
        }),
      );
  }

  /**
   * Adds a reason to what was said, if that wants one. The solver need not wait for it.
   * @param {() => Explanation | Promise<Explanation>} reason
   * @param {string} position Where its line starts.
   * @param {string[]} opening The steps from there to the move's end.
   */
  async #explain(reason, position, opening) {
    const [store, { feedback }] = [this.#store, this.#store.state];
    if (feedback.why !== null) return;
    try {
      const explanation = await store.since((state) => state.feedback)(reason());
      store.update(states.explained, explanation, position, opening);
      this.#board.light(explanation.spots);
      announce(explanation.why);
    } catch (error) {
      if (feedback === store.state.feedback) store.set({ feedback: { ...feedback, why: "" } });
      report(error);
    }
  }
}
