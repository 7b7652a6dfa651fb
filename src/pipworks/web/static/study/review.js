/** A game's review: its deciding moments and costliest habit, the graph, and every mistake. */

import { explainingAnyWait } from "../board/hints.js";
import { FACTS } from "../board/seats.js";
import { button, onClick } from "../lib/actions.js";
import { announce, byId, find, make, prose, setText } from "../lib/dom.js";
import { percent } from "../lib/text.js";
import { keepMistakes } from "../puzzles/mistakes.js";
import { Findings } from "./findings.js";
import { drawGraph } from "./graph.js";
import { Moment } from "./moment.js";
import { ROOT } from "./tree.js";
import { headline, numberOf, points } from "./verdicts.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { CostlyHabit, Finding, ReviewSummary } from "../types.js" */
/** @import { Tree } from "./tree.js" */
/** @import { Kind } from "./verdicts.js" */

/** @typedef {{number: number, kind: Kind, words: string}} Item */

const VERDICTS = ["blunder", "mistake", "inaccuracy"];

/** @type {(turn: Finding) => Item} */
const itemOf = ({ number, fault }) => ({ number, kind: "move", words: fault });

export class Review {
  /** @type {Findings | undefined} */
  #findings;
  #tree;
  #goTo;
  #onChange;

  /**
   * @param {Stage} stage
   * @param {Tree} tree
   * @param {(id: number) => Promise<unknown>} goTo
   * @param {() => unknown} onChange
   */
  constructor(stage, tree, goTo, onChange) {
    this.#tree = tree;
    this.#goTo = goTo;
    this.#onChange = onChange;
    this.moment = new Moment(stage, tree, goTo);
    onClick(byId("look-here"), () => {
      const turn = this.#findings?.byNode.get(tree.cursor);
      return turn && this.#open(this.#mistakesFrom(turn.number));
    });
  }

  get isBegun() {
    return this.#findings !== undefined;
  }

  get turns() {
    return this.#findings?.turns ?? [];
  }

  /** @returns {Map<number, string>} By node. */
  get labels() {
    return new Map([...(this.#findings?.byNode ?? [])].map(([id, turn]) => [id, turn.label ?? ""]));
  }

  end() {
    this.#findings = undefined;
    this.moment.close();
    for (const id of ["moments", "habits", "mistakes"]) byId(id).replaceChildren();
    this.show();
  }

  /** Of the main line. The graph grows as the engine works. */
  async begin() {
    this.end();
    const findings = new Findings(this.#tree);
    const isCurrent = () => findings === this.#findings;
    const say = (/** @type {string} */ text) => isCurrent() && setText(byId("moments-title"), text);
    this.#findings = findings;
    while (isCurrent()) {
      const list = byId("mistakes");
      for (const item of this.#mistakesFrom(1).slice(list.childElementCount))
        list.append(this.#row(item, () => this.#mistakesFrom(item.number)));
      this.show();
      if (findings.summary) return this.#sumUp(findings, findings.summary);
      await explainingAnyWait(findings.advance(), say).catch((error) => {
        if (isCurrent()) this.end();
        throw error;
      });
    }
  }

  /**
   * @param {Findings} findings
   * @param {ReviewSummary} summary
   */
  #sumUp(findings, { heading, moments, habits, people }) {
    setText(byId("moments-title"), heading);
    byId("moments").append(...moments.map((each, n) => this.#row(each, () => moments.slice(n))));
    byId("habits").append(...habits.map((habit) => this.#habit(habit)));
    const own = findings.turns.filter(
      ({ team, verdict }) => people.includes(team) && verdict && verdict !== "inaccuracy",
    );
    keepMistakes(
      this.#tree.head.name,
      this.#tree.head.game,
      own.map(({ number, move, better }) => ({
        position: findings.positionBefore(number),
        played: move,
        better: better ?? move,
      })),
    );
    byId("practise").hidden = !own.length;
    announce(`The review is ready. ${heading}`);
  }

  /** A review lasts as long as the main line holds the moves that it is of. */
  show() {
    const findings = this.#findings;
    if (findings && !findings.stands) this.end();
    else this.#draw(findings);
  }

  /** @param {Findings | undefined} findings */
  #draw(findings) {
    const tree = this.#tree;
    this.moment.follow();
    const moves = tree.nodes[tree.endOf(ROOT)].ply;
    byId("review").hidden = !findings;
    byId("table").classList.toggle("is-reviewing", Boolean(findings));
    byId("begin-review").hidden = moves <= (findings?.total ?? 0) || !FACTS.has_computer;
    this.#onChange();
    if (!findings) return;
    const { turns, total, summary } = findings;
    const branch = tree.branchesTo(tree.cursor).at(-1);
    const { ply } = branch ? tree.nodes[tree.nodes[branch].parent] : tree.here;
    const now = this.moment.turn ?? findings.byNode.get(tree.cursor);
    drawGraph(turns, total || 1, now?.number ?? ply, (number) =>
      this.#goTo(tree.nodes[findings.nodeBefore(number)].children[0]),
    );
    setText(byId("review-progress"), now ? swing(now) : "");
    byId("look-here").hidden = !now?.label || this.moment.isOpen;
    byId("review").ariaBusy = String(!summary);
    byId("write-review").hidden = !summary;
    if (!summary) {
      setText(byId("moments-title"), `Studying the game: ${percent(turns.length / (total || 1))}`);
      byId("practise").hidden = true;
    }
    const count = byId("mistakes").childElementCount;
    setText(byId("mistakes-title"), count ? `Every mistake (${count}), and totals` : "Totals");
    for (const team of ["light", "dark"]) showTotals(team, turns);
  }

  /** @param {number} first */
  #mistakesFrom(first) {
    return this.turns.filter(({ number, label }) => label && number >= first).map(itemOf);
  }

  /** @param {Item[]} items */
  #open(items) {
    const findings = /** @type {Findings} */ (this.#findings);
    return this.moment.open(
      items.map(({ number, kind, words }) => {
        return { turn: findings.turns[number - 1], kind, words, node: findings.nodeBefore(number) };
      }),
    );
  }

  /**
   * @param {Item} item
   * @param {() => Item[]} onward It, and those that "Next" then leads to.
   */
  #row({ number, kind, words }, onward) {
    const [row, look] = [make("li", ""), button("", () => this.#open(onward()))];
    look.append(...headline(this.turns[number - 1], kind), " ", prose("small", words));
    row.append(look);
    return row;
  }

  /** @param {CostlyHabit} habit */
  #habit({ numbers, words, advice }) {
    const items = numbers.map((number) => itemOf(this.turns[number - 1]));
    const [row, look] = [make("li", ""), button("", () => this.#open(items))];
    look.append(make("strong", words), " ", make("small", advice));
    row.append(look);
    return row;
  }
}

/** @param {Finding} turn */
function swing(turn) {
  const [before, after] = [turn.light_chance_before, turn.light_chance].map(percent);
  return `${numberOf(turn)} ${turn.move}\nLight's chance ${before === after ? "" : `${before} → `}${after}`;
}

/**
 * @param {string} team
 * @param {Finding[]} turns
 */
function showTotals(team, turns) {
  const own = turns.filter((turn) => turn.team === team);
  const figures = [
    ...VERDICTS.map((kind) => own.filter(({ verdict }) => verdict === kind).length),
    points(-own.reduce((sum, { loss }) => sum + loss, 0)),
    points(own.reduce((sum, { luck }) => sum + luck, 0)),
  ];
  const cells = find(`#totals [data-team=${team}]`, HTMLElement).querySelectorAll("td");
  for (const [index, cell] of cells.entries()) setText(cell, String(figures[index]));
}
