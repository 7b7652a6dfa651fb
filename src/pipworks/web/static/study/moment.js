/** One moment of a review on the board: the move played, a try at a better one, and the answer. */

import * as backend from "../backend.js";
import { explainingAnyWait } from "../board/hints.js";
import { LineStepper } from "../board/line-stepper.js";
import { teamName } from "../board/seats.js";
import { SITTING, startGame } from "../game/seating.js";
import { onClick, report } from "../lib/actions.js";
import { announce, byId, make, prose, setText } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { seatsToRetry } from "./retry.js";
import { headline, points } from "./verdicts.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Finding } from "../types.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Kind } from "./verdicts.js" */

/**
 * @typedef {object} Stop
 * @property {Finding} turn
 * @property {Kind} kind
 * @property {string} words
 * @property {number} node The one before the move.
 */

export class Moment {
  /** @type {Stop[]} Those that "Next" goes through, from the one on show. */
  #stops = [];
  /** @type {LineStepper[]} */
  #steppers = [];
  /** @type {[good: string[], bad: string[]]} */
  #arrows = [[], []];
  #isAnswered = false;
  /** Counts all that overtakes a try whose verdict has yet to come. */
  #epoch = 0;
  /** @type {Element | null} */
  #opener = null;
  #stage;
  #tree;
  #goTo;

  /**
   * @param {Stage} stage
   * @param {Tree} tree
   * @param {(id: number) => Promise<unknown>} goTo
   */
  constructor(stage, tree, goTo) {
    this.#stage = stage;
    this.#tree = tree;
    this.#goTo = goTo;
    onClick(byId("moment-back"), () => this.#leave());
    onClick(byId("moment-next"), () =>
      this.#stops.length > 1 ? this.#show(this.#stops.slice(1)) : this.#leave(),
    );
    onClick(byId("reveal"), () => this.#answer(`${this.#stops[0].turn.better} was better.`, ""));
    onClick(byId("retry"), () => this.#playOn(), SITTING);
  }

  get isOpen() {
    return this.#stops.length > 0;
  }

  /** @returns {Finding | undefined} */
  get turn() {
    return this.#stops[0]?.turn;
  }

  /** Whether a move on the board is a try, and no part of the study. */
  get isAsking() {
    return this.isOpen && !this.#isAnswered;
  }

  /** @param {Stop[]} stops */
  open(stops) {
    this.#opener = document.activeElement;
    return this.#show(stops);
  }

  /** It lasts while the study stays where it put it. */
  follow() {
    if (this.isOpen && this.#tree.cursor !== this.#stops[0].node) this.close();
  }

  close() {
    this.#stops = [];
    this.#epoch++;
    this.#showLines({});
    this.#layOut();
  }

  /**
   * @param {string} move
   * @returns {Promise<boolean>} Whether it was a legal one.
   */
  async attempt(move) {
    const [{ turn }, { position }, { views }] = [this.#stops[0], this.#tree.here, this.#stage];
    const epoch = ++this.#epoch;
    try {
      const [tried, played, better] = await Promise.all(
        [move, turn.move, turn.better ?? turn.move].map((each) => views.of(position, each)),
      );
      if (epoch !== this.#epoch) return true;
      report();
      const text = tried.step?.text ?? move;
      if (tried.position === played.position) this.#ask("That is the move that was played.");
      else if (tried.position === better.position) this.#succeed(`Yes, you found it: ${text}.`);
      else await this.#judge(text, epoch);
      return true;
    } catch (error) {
      if (epoch === this.#epoch) this.#ask();
      report(error);
      return false;
    }
  }

  /**
   * @param {string} move
   * @param {number} epoch
   */
  async #judge(move, epoch) {
    const [{ turn }, { position }] = [this.#stops[0], this.#tree.here];
    const say = (/** @type {string} */ words) => epoch === this.#epoch && this.#say(words, "");
    say(`Checking ${move}…`);
    const asked = backend.askCoach("judge", { game: this.#tree.head.game, position, move });
    /** @type {Finding} */
    const { label, verdict, loss, fault, line } = await explainingAnyWait(asked, say);
    if (epoch !== this.#epoch) return;
    if (!label) return this.#succeed(`Good: your ${move} will do. The best is ${turn.better}.`);
    const cost = verdict ? ` (${points(-loss)})` : "";
    this.#say(`${move} is ${label === "inaccuracy" ? "an" : "a"} ${label}${cost}. ${fault}`, "no");
    byId("moment-words").append(" ", make("strong", "Try again."));
    this.#showLines({ "Your try": [move, ...line] });
    this.#pointOut([], [turn.move, move]);
  }

  /** @param {Stop[]} stops */
  async #show(stops) {
    const [{ turn, kind, words, node }] = stops;
    this.#epoch++;
    [this.#stops, this.#isAnswered] = [stops, kind === "roll"];
    byId("moment-title").replaceChildren(...headline(turn, kind));
    setText(byId("moment-next"), stops.length > 1 ? "Next" : "Done");
    setText(byId("retry-side"), ` as ${teamName(turn.team)}`);
    this.#layOut();
    scrollTo({ top: 0 });
    byId("moment-title").focus({ preventScroll: true });
    const arriving = this.#goTo(node);
    if (kind === "move") this.#ask();
    else {
      this.#say(words, "");
      this.#showLines({ Played: [turn.move] });
      this.#pointOut([], []);
    }
    await arriving;
    if (stops === this.#stops) this.#stage.hint(...this.#arrows);
  }

  /**
   * @param {string[]} good
   * @param {string[]} bad
   */
  #pointOut(good, bad) {
    this.#arrows = [good, bad];
    if (this.#stage.view?.position === this.#tree.here.position) this.#stage.hint(good, bad);
  }

  /** @param {string} [words] */
  #ask(words = this.#stops[0].words) {
    const [{ turn }] = this.#stops;
    this.#say(words, "");
    byId("moment-words").append(" ", make("strong", "Find a better move."));
    this.#showLines({ Played: [turn.move, ...turn.line] });
    this.#pointOut([], [turn.move]);
  }

  /** @param {string} words */
  #succeed(words) {
    sound("chime");
    this.#answer(words, "yes");
  }

  /**
   * @param {string} words
   * @param {string} look
   */
  #answer(words, look) {
    const [{ turn }] = this.#stops;
    const better = turn.better ?? turn.move;
    const hadFocus = document.activeElement === byId("reveal");
    this.#isAnswered = true;
    this.#epoch++;
    this.#say(turn.why, look);
    byId("moment-words").append(" ", prose("strong", words));
    this.#showLines({ Played: [turn.move, ...turn.line], Better: [better, ...turn.better_line] });
    this.#pointOut([better], [turn.move]);
    this.#layOut();
    if (hadFocus) byId("moment-next").focus({ preventScroll: true });
  }

  /**
   * @param {string} words
   * @param {string} look
   */
  #say(words, look) {
    byId("moment-words").replaceChildren(prose("span", words));
    byId("moment-words").className = look;
  }

  /** @param {Record<string, string[]>} lines By their names. */
  #showLines(lines) {
    for (const stepper of this.#steppers) stepper.close();
    const [start, named] = [this.#tree.here.position, Object.entries(lines)];
    this.#steppers = named.map(([name, steps]) => new LineStepper(this.#stage, start, steps, name));
    byId("moment-lines").replaceChildren(
      ...named.flatMap(([name], n) => [
        make("span", name, name === "Better" ? "good" : "bad"),
        this.#steppers[n].element,
      ]),
    );
  }

  #layOut() {
    byId("moment").hidden = !this.isOpen;
    byId("reveal").hidden = this.#isAnswered;
    byId("moment-next").classList.toggle("primary", this.#isAnswered);
    byId("table").classList.toggle("is-moment", this.isOpen);
    byId("table").classList.toggle("is-asking", this.isAsking);
  }

  /** One that is unanswered is left for the next position, where the engine will not spoil it. */
  async #leave() {
    const { cursor, here } = this.#tree;
    const node = this.isAsking ? here.children[0] : cursor;
    this.close();
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    await this.#goTo(node);
    announce("Back to the review.");
  }

  #playOn() {
    const { head, here } = this.#tree;
    const seats = seatsToRetry(this.#stops[0].turn.team, head.tags.Seats);
    return startGame({ game: head.game, position: here.position, seats });
  }
}
