/** A game's review: the graph, each team's totals, and the mistakes with what was better. */

import * as backend from "../backend.js";
import { explainingAnyWait } from "../board/hints.js";
import { FACTS, SCALE, SEATS, teamName, teamOf, titleOf } from "../board/seats.js";
import { SITTING, startGame } from "../game/seating.js";
import { button } from "../lib/actions.js";
import { announce, byId, find, make, setText } from "../lib/dom.js";
import { percent } from "../lib/text.js";
import { preferredPlayer } from "../rating/level-choice.js";
import { drawGraph } from "./graph.js";
import { ROOT } from "./tree.js";

/** @import { Step } from "../board/line.js" */
/** @import { ReviewedTurn } from "../types.js" */
/** @import { Tree } from "./tree.js" */

/** @typedef {ReviewedTurn & {verdict: string | null}} Turn */

const TURNS_A_REQUEST = 4;
const VERDICTS = ["blunder", "mistake", "inaccuracy"];

export class Review {
  #tree;
  #goTo;
  #onChange;
  /** @type {Turn[] | undefined} */
  #turns;
  /** @type {string[]} The positions of the line reviewed, from its start. */
  #positions = [];
  /** @type {number[]} The index in those of the one before each move. */
  #cursors = [];

  /**
   * @param {Tree} tree
   * @param {(id: number) => unknown} goTo
   * @param {() => unknown} onChange
   */
  constructor(tree, goTo, onChange) {
    this.#tree = tree;
    this.#goTo = goTo;
    this.#onChange = onChange;
  }

  get isBegun() {
    return this.#turns !== undefined;
  }

  /** @returns {Map<number, string>} By node. */
  get verdicts() {
    const line = this.#tree.lineFrom(ROOT);
    return new Map(
      this.#turns?.map(({ verdict }, n) => [line[this.#cursors[n] + 1], verdict ?? ""]),
    );
  }

  #reset() {
    this.#turns = undefined;
    byId("mistakes").replaceChildren();
  }

  /** @param {number} cursor So many steps into the main line. */
  #look(cursor) {
    return this.#goTo(this.#tree.lineFrom(ROOT)[cursor]);
  }

  /** Of the main line, a few turns at a time, so that the graph grows as the engine works. */
  async begin() {
    const [{ position: start }, ...steps] = this.#tree
      .lineFrom(ROOT)
      .map((id) => this.#tree.nodes[id]);
    const cursors = steps.flatMap(({ kind }, index) => (kind === "move" ? [index] : []));
    /** @type {Turn[]} */
    const turns = [];
    this.#reset();
    this.#turns = turns;
    this.#cursors = cursors;
    this.#positions = [start, ...steps.map(({ position }) => position)];
    this.show();
    const positionAt = (/** @type {number} */ at) => steps[at - 1]?.position ?? start;
    while (turns.length < cursors.length) {
      const from = turns.length ? cursors[turns.length - 1] + 1 : 0;
      const to = cursors[Math.min(cursors.length, turns.length + TURNS_A_REQUEST) - 1] + 1;
      const found = await this.#ask(positionAt(from), steps.slice(from, to));
      if (turns !== this.#turns) return;
      for (const turn of found) {
        const cursor = cursors[turns.length];
        if (turn.verdict)
          byId("mistakes").append(this.#row(turn, turns.length, positionAt(cursor)));
        turns.push(turn);
      }
      this.show();
    }
    announce(`The review is ready, with ${byId("mistakes").childElementCount} moves to look at.`);
  }

  /**
   * @param {string} position
   * @param {Step[]} steps
   * @returns {Promise<Turn[]>}
   */
  async #ask(position, steps) {
    const json = { game: this.#tree.head.game, position, steps: steps.map(({ text }) => text) };
    const say = (/** @type {string} */ text) => setText(byId("review-progress"), text);
    const judged = await explainingAnyWait(backend.review(json), say).catch((error) => {
      this.#reset();
      this.show();
      throw error;
    });
    return judged.map(({ turn, verdict }) => ({ ...turn, verdict }));
  }

  /** A review lasts as long as the main line holds the moves that it is of. */
  show() {
    const [tree, cursors] = [this.#tree, this.#cursors];
    const line = tree.lineFrom(ROOT);
    if (this.#positions.some((position, n) => tree.nodes[line[n]]?.position !== position))
      this.#reset();
    const [turns, moves] = [this.#turns, tree.nodes[tree.endOf(ROOT)].ply];
    byId("review").hidden = !turns;
    byId("begin-review").hidden = moves <= (turns ? cursors.length : 0) || !FACTS.has_computer;
    this.#onChange();
    if (!turns) return;
    const isDone = turns.length === cursors.length;
    const shown = line.indexOf(tree.cursor);
    const played = cursors.filter((cursor) => cursor < shown).length;
    drawGraph(turns, cursors.length || 1, played, (turn) => this.#look(cursors[turn - 1] + 1));
    const now = turns[played - 1];
    const chance = now ? `After move ${played}, Light wins ${percent(now.light_chance)}.` : "";
    const clean = isDone && !turns.some(({ verdict }) => verdict) ? " Nobody slipped." : "";
    setText(
      byId("review-progress"),
      isDone ? chance + clean : `Studying move ${turns.length + 1} of ${cursors.length}…`,
    );
    byId("review").ariaBusy = String(!isDone);
    for (const team of ["light", "dark"]) showTotals(team, turns);
  }

  /**
   * @param {Turn} turn
   * @param {number} index
   * @param {string} position Before it.
   */
  #row({ seat, team, move, loss, better, verdict }, index, position) {
    const look = button("", () => {
      scrollTo({ top: 0 });
      return this.#look(this.#cursors[index]);
    });
    look.append(
      make("strong", `${index + 1}. ${titleOf(seat)}`),
      " ",
      make("code", move),
      " ",
      make("span", verdict ?? "", `tag ${verdict}`),
      make("small", ` Gave up ${points(loss)} points of chance. ${better} was better.`),
    );
    const retry = button(
      "Try this position again",
      () =>
        startGame({
          game: this.#tree.head.game,
          position,
          seats: seatsToRetry(team, this.#tree.head.tags.Seats),
        }),
      "minor",
      SITTING,
    );
    retry.append(make("span", ` as ${teamName(team)}, from move ${index + 1}`, "unseen"));
    const item = make("li", "");
    item.append(look, retry);
    return item;
  }
}

/**
 * The computer keeps the level that it had in each seat, or else anywhere in the game.
 * @param {string} team The player's.
 * @param {string} [tag] The record's, such as `L=human,D=bot:900`.
 */
function seatsToRetry(team, tag = "") {
  const found = [...tag.matchAll(/(\w+)=(bot:(\w+))/g)].filter(
    ([, , , level]) => /^\d+$/.test(level) || level in SCALE.levels,
  );
  const had = Object.fromEntries(found.map(([, seat, player]) => [seat, player]));
  const usual = found[0]?.[2] ?? preferredPlayer(byId("table").dataset.name ?? "", SCALE);
  return Object.fromEntries(
    SEATS.map((seat) => [seat, teamOf(seat) === team ? "human" : (had[seat] ?? usual)]),
  );
}

/** @param {number} chance */
function points(chance) {
  return Math.round(100 * chance);
}

/**
 * @param {string} team
 * @param {Turn[]} turns
 */
function showTotals(team, turns) {
  const own = turns.filter((turn) => turn.team === team);
  const signed = (/** @type {number} */ sum) => (points(sum) > 0 ? "+" : "") + (points(sum) || 0);
  const figures = [
    ...VERDICTS.map((kind) => own.filter(({ verdict }) => verdict === kind).length),
    signed(-own.reduce((sum, { loss }) => sum + loss, 0)),
    signed(own.reduce((sum, { luck }) => sum + luck, 0)),
  ];
  const cells = find(`#totals [data-team=${team}]`, HTMLElement).querySelectorAll("td");
  for (const [index, cell] of cells.entries()) setText(cell, String(figures[index]));
}
