/** Solving on the board: tries, the replies to right ones, the reasons, and the solution. */

import { LineStepper } from "../board/line-stepper.js";
import { ending, iconOf, SEATS } from "../board/seats.js";
import { Stage } from "../board/stage.js";
import { insist, onClick, report } from "../lib/actions.js";
import { announce, byId, make, prose, sleep } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { sound } from "../lib/sounds.js";

/** @import { Explanation } from "../types.js" */
/** @import { Problem } from "./problems.js" */

/** @typedef {"none" | "busy" | "solving" | "wrong" | "over"} Phase */

/**
 * @typedef {object} Sitting One problem, from when it is set until another is.
 * @property {Problem} problem
 * @property {(isSolved: boolean) => void} onSettled Told once, of the first try.
 * @property {() => void} onOver
 * @property {string} position Where the solver is to move.
 * @property {string[]} played The right steps so far.
 * @property {string[]} line The solution that goes on from them.
 * @property {boolean} [isSettled]
 */

const BEFORE_REPLY_MS = 350;

export class Solving {
  #stage = new Stage((move) => this.#attempt(move));
  /** @type {Sitting | undefined} */
  #sitting;
  /** @type {Phase} */
  #phase = "busy";
  /** Counts what is said, so that a late reason cannot follow later words. */
  #remarks = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  constructor() {
    onClick(byId("again"), () => this.#inTurn((sitting) => this.#resume(sitting)));
    onClick(byId("give-up"), () => this.#inTurn((sitting) => this.#reveal(sitting)));
  }

  /**
   * @param {Problem} problem
   * @param {Sitting["onSettled"]} onSettled
   * @param {Sitting["onOver"]} onOver
   */
  set(problem, onSettled, onOver) {
    const { position, solution, task } = problem;
    this.#sitting = { problem, onSettled, onOver, position, played: [], line: solution };
    return this.#inTurn(async (sitting) => {
      const { views } = this.#stage;
      const { seat } = await insist(() => views.of(position));
      const isFar = seat === SEATS[SEATS.length / 2];
      if (isFar !== views.flipped) await insist(() => this.#stage.flip());
      byId("status").replaceChildren(iconOf(seat), task);
      announce(task);
      await this.#resume(sitting);
    });
  }

  /**
   * @param {string} status
   * @param {string} words Why there is nothing to solve.
   * @param {string} position To show meanwhile.
   */
  clear(status, words, position) {
    this.#sitting = undefined;
    this.#queue = this.#queue.then(async () => {
      await insist(() => this.#stage.show(position)).catch(report);
      byId("status").replaceChildren(status);
      this.#say("", words, "");
      this.#enter("none");
    });
  }

  /**
   * One thing at a time, and nothing for a problem that has been left.
   * @template T
   * @param {(sitting: Sitting) => Promise<T>} job
   */
  #inTurn(job) {
    const sitting = this.#sitting;
    const done = this.#queue.then(() =>
      sitting && sitting === this.#sitting ? job(sitting) : undefined,
    );
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Phase} phase */
  #enter(phase) {
    byId("table").dataset.phase = this.#phase = phase;
    if (phase === "busy") return;
    const focused = document.activeElement;
    byId("give-up").hidden = phase === "over" || phase === "none";
    byId("again").hidden = phase !== "wrong";
    byId("onward").hidden = phase !== "over";
    // Whoever types goes on typing. Otherwise the keys are left on what is done next.
    if (focused === byId("move") && phase !== "over") return;
    const isLost = focused instanceof HTMLElement && focused.hidden;
    const spot = isLost ? document.querySelector("#spots [tabindex='0']") : null;
    const next = phase === "wrong" ? byId("again") : phase === "over" ? byId("onward") : spot;
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {Sitting} sitting */
  async #resume(sitting) {
    if (sitting.played.length === sitting.line.length) return;
    await insist(() => this.#stage.show(sitting.position));
    const { faulted } = sitting.problem;
    this.#stage.hint([], faulted ? [faulted] : []);
    this.#say("", "", "");
    this.#stage.allow(true);
    this.#enter("solving");
  }

  /** @param {string} move */
  async #attempt(move) {
    const isTaken = await this.#inTurn(async (sitting) => {
      if (this.#phase === "over") throw new Error("this puzzle is over: go on to the next");
      if (this.#phase === "wrong") await this.#resume(sitting);
      try {
        await this.#try(sitting, move);
      } catch (error) {
        await this.#resume(sitting);
        throw error;
      }
      return true;
    }).catch(report);
    return Boolean(isTaken);
  }

  /**
   * @param {Sitting} sitting
   * @param {string} typed
   */
  async #try(sitting, typed) {
    const [stage, { problem, played }] = [this.#stage, sitting];
    this.#enter("busy");
    const view = await insist(() => stage.showOwn(sitting.position, typed, chosenPace()));
    const move = view.step?.text ?? typed;
    this.#say("", "Checking…", "quiet pending");
    const line = await problem.check(played, move);
    if (!line) {
      this.#settle(sitting, false);
      this.#say("Not quite.", "", "nudge");
      this.#enter("wrong");
      return this.#explain(problem.explain(played, move), view.position, []);
    }
    [sitting.line, sitting.played] = [line, line.slice(0, played.length + 2)];
    const reply = line[played.length + 1];
    if (reply) {
      this.#say("Right.", "Keep going.", "verdict");
      await sleep(BEFORE_REPLY_MS * chosenPace());
      const next = await insist(() => stage.show(view.position, reply, chosenPace()));
      sitting.position = next.position;
      stage.allow(true);
      return this.#enter("solving");
    }
    sound("chime");
    const words = view.result ? `${ending(view.result)}.` : "";
    this.#say(sitting.isSettled ? "That is it." : "Solved!", words, "verdict");
    this.#finish(sitting, true);
    if (!problem.isWin) this.#explain(problem.explain([], move), view.position, []);
    else if (line.length > 1) this.#offer(problem.position, line).goTo(line.length).catch(report);
  }

  /** @param {Sitting} sitting */
  async #reveal(sitting) {
    if (this.#phase === "over") return;
    const { problem, position, line, played } = sitting;
    const rest = line.slice(played.length);
    await insist(() => this.#stage.show(position));
    this.#stage.hint([rest[0]]);
    this.#say(`The answer is ${rest[0]}.`, "", "nudge");
    this.#finish(sitting, false);
    if (problem.isWin) this.#offer(position, rest);
    else this.#explain(problem.explain([], rest[0]), position, rest);
  }

  /** @type {(sitting: Sitting, isSolved: boolean) => void} */
  #settle(sitting, isSolved) {
    if (!sitting.isSettled) sitting.onSettled(isSolved);
    sitting.isSettled = true;
  }

  /** @type {(sitting: Sitting, isSolved: boolean) => void} */
  #finish(sitting, isSolved) {
    this.#settle(sitting, isSolved);
    sitting.played = sitting.line;
    sitting.onOver();
    this.#enter("over");
  }

  /** @type {(verdict: string, words: string, look: string) => void} */
  #say(verdict, words, look) {
    this.#remarks++;
    const parts = [verdict && make("strong", `${verdict} `), words && make("span", words)];
    byId("feedback").replaceChildren(...parts.filter(Boolean));
    byId("feedback").className = look;
    byId("line").replaceChildren();
    if (verdict) announce(`${verdict} ${words}`);
  }

  /**
   * Adds a reason to what was said, when it comes. The solver need not wait for it.
   * @param {Promise<Explanation>} reason
   * @param {string} position Where its line starts.
   * @param {string[]} opening The steps from there to the move's end.
   */
  #explain(reason, position, opening) {
    const [remark, words] = [this.#remarks, make("span", "Working out why…", "pending")];
    byId("feedback").lastElementChild?.after(" ", words);
    reason.then(
      ({ why, line }) => {
        if (remark !== this.#remarks) return;
        words.replaceWith(prose("span", why));
        announce(why);
        if (opening.length + line.length) this.#offer(position, [...opening, ...line]);
      },
      (error) => {
        words.remove();
        if (remark === this.#remarks) report(error);
      },
    );
  }

  /** @type {(position: string, steps: string[]) => LineStepper} */
  #offer(position, steps) {
    const stepper = new LineStepper(this.#stage, position, steps, "The line");
    byId("line").replaceChildren(stepper.element);
    return stepper;
  }
}
