/** The review of a study's main line, asked for a few turns at a time and kept over a reload. */

import * as backend from "../backend.js";
import { insist } from "../lib/actions.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { ROOT } from "./tree.js";

/** @import { Finding, ReviewSummary } from "../types.js" */
/** @import { Tree } from "./tree.js" */

const TURNS_A_REQUEST = 4;
const KEY = "review";

export class Findings {
  /** @type {Finding[]} One a move, so far. */
  turns;
  /** @type {ReviewSummary | undefined} Once all are in. */
  summary;
  #tree;
  #game;
  /** The start, and each step of the line reviewed. */
  #line;
  /** The index in that of the position before each move. */
  #cursors;
  #name;

  /** @param {Tree} tree */
  constructor(tree) {
    this.#tree = tree;
    this.#game = tree.head.game;
    this.#line = tree.lineFrom(ROOT).map((id) => tree.nodes[id]);
    this.#cursors = this.#line.flatMap(({ kind }, index) => (kind === "move" ? [index - 1] : []));
    this.#name = [this.#game, this.#line[0].position, ...this.#line.map(({ text }) => text)].join();
    const kept = recall(KEY, { name: "", turns: /** @type {Finding[]} */ ([]) }, THIS_TAB);
    this.turns = kept.name === this.#name ? kept.turns : [];
  }

  get total() {
    return this.#cursors.length;
  }

  /** Whether the main line still holds the moves that it is of. */
  get stands() {
    const [{ nodes }, now] = [this.#tree, this.#tree.lineFrom(ROOT)];
    return this.#line.every(
      ({ position, text }, n) =>
        nodes[now[n]]?.position === position && nodes[now[n]].text === text,
    );
  }

  /** @param {number} number A move's, from 1. @returns {number} The node just before it. */
  nodeBefore(number) {
    return this.#tree.lineFrom(ROOT)[this.#cursors[number - 1]];
  }

  /** @param {number} number */
  positionBefore(number) {
    return this.#line[this.#cursors[number - 1]].position;
  }

  /** @returns {Map<number, Finding>} By the node of its move. */
  get byNode() {
    const line = this.#tree.lineFrom(ROOT);
    return new Map(this.turns.map((turn, n) => [line[this.#cursors[n] + 1], turn]));
  }

  /** Asks for the next few turns or, after the last, for the summary. */
  async advance() {
    const [{ turns, total }, game, cursors] = [this, this.#game, this.#cursors];
    if (turns.length === total) {
      const asked = { game, findings: turns, seats: this.#tree.head.tags.Seats ?? "" };
      this.summary = await insist(() => backend.askCoach("summary", asked));
      return;
    }
    const from = turns.length ? cursors[turns.length - 1] + 1 : 0;
    const to = cursors[Math.min(total, turns.length + TURNS_A_REQUEST) - 1] + 1;
    const asked = {
      game,
      position: this.#line[from].position,
      steps: this.#line.slice(from + 1, to + 1).map(({ text }) => text),
      moves_before: turns.length,
      light_chance: turns.at(-1)?.light_chance,
    };
    turns.push(...(await insist(() => backend.askCoach("review", asked))));
    remember(KEY, { name: this.#name, turns }, THIS_TAB);
  }
}
