/** The review of a study's main line, and the moment of it that is on the board. */

import { signed } from "../lib/text.js";
import { lineFrom } from "../study/tree.js";

/** @import { Study } from "../study/tree.js" */
/** @import { Finding, Moment as Item, ReviewSummary } from "../types.js" */

/**
 * @typedef {{kind: "untried" | "played" | "shown"}
 *   | {kind: "checking" | "found" | "good", move: string}
 *   | {kind: "wrong", move: string, finding: Finding}} Try What has come of a moment's question.
 * @typedef {{items: Item[], tried: Try}} Moment "Next" goes through the items after the first.
 */
/**
 * @typedef {object} Review
 * @property {string} name Of the game and its moves, which tells whether kept findings fit.
 * @property {string} game
 * @property {{position: string, text: string}[]} line The start, and each step reviewed.
 * @property {number[]} cursors The place in that of the position before each move.
 * @property {Finding[]} turns One a move, so far.
 * @property {ReviewSummary} [summary] Once all are in.
 * @property {Moment} [moment]
 */

const TURNS_A_REQUEST = 4;

/** @type {(study: Study, kept: Pick<Review, "name" | "turns">) => Review} */
export function reviewOf(study, kept) {
  const [line, { game }] = [lineFrom(study).map((id) => study.nodes[id]), study.head];
  const cursors = line.flatMap(({ kind }, index) => (kind === "move" ? [index - 1] : []));
  const name = [game, line[0].position, ...line.map(({ text }) => text)].join();
  return { name, game, line, cursors, turns: kept.name === name ? kept.turns : [] };
}

/** @type {(review: Review, study: Study) => boolean} Whether the main line still has its moves. */
export function stands({ game, line }, study) {
  const now = lineFrom(study).map((id) => study.nodes[id]);
  const isKept = (/** @type {Review["line"][0]} */ { position, text }, /** @type {number} */ n) =>
    now[n]?.position === position && now[n].text === text;
  return game === study.head.game && line.every(isKept);
}

/** @param {Review} review What to ask the coach next. Nothing, once every turn is in. */
export function nextStretch({ game, line, cursors, turns }) {
  if (turns.length === cursors.length) return undefined;
  const from = turns.length ? cursors[turns.length - 1] + 1 : 0;
  const to = cursors[Math.min(cursors.length, turns.length + TURNS_A_REQUEST) - 1] + 1;
  return {
    game,
    position: line[from].position,
    steps: line.slice(from + 1, to + 1).map(({ text }) => text),
    moves_before: turns.length,
    light_chance: turns.at(-1)?.light_chance,
  };
}

/** @type {(review: Review, study: Study, number: number) => number} `number` is a move's, from 1. */
export const nodeBefore = ({ cursors }, study, number) => lineFrom(study)[cursors[number - 1]];

/** @type {(review: Review, study: Study) => Map<number, Finding>} By the node of each move. */
export function turnsByNode({ turns, cursors }, study) {
  const line = lineFrom(study);
  return new Map(turns.map((turn, n) => [line[cursors[n] + 1], turn]));
}

/** @type {(turn: Finding) => Item} */
export const itemOf = ({ number, fault }) => ({ number, kind: "move", words: fault });

/** @type {(review: Review, first: number) => Item[]} */
export const mistakesFrom = ({ turns }, first) =>
  turns.filter(({ number, label }) => label && number >= first).map(itemOf);

/** @param {Review} review The mistakes and blunders of those who played by hand. */
export function ownMistakes({ turns, summary, line, cursors }) {
  const own = turns.filter(
    ({ team, verdict }) => summary?.people.includes(team) && verdict && verdict !== "inaccuracy",
  );
  return own.map(({ number, move, better }) => ({
    position: line[cursors[number - 1]].position,
    played: move,
    better: better ?? move,
  }));
}

/** @type {(chance: number) => string} */
export const points = (chance) =>
  Math.round(100 * chance) ? signed(Math.round(100 * chance)) : "0";

/** @type {(review: Review, team: string) => (number | string)[]} Errors, skill, and then luck. */
export function totalsOf({ turns }, team) {
  const own = turns.filter((turn) => turn.team === team);
  const count = (/** @type {string} */ kind) => own.filter((turn) => turn.verdict === kind).length;
  return [
    ...["blunder", "mistake", "inaccuracy"].map(count),
    points(-own.reduce((sum, { loss }) => sum + loss, 0)),
    points(own.reduce((sum, { luck }) => sum + luck, 0)),
  ];
}

/** @type {(moment: Moment | undefined) => boolean} Whether a move on the board is only a try. */
export const isAsking = (moment) =>
  moment?.items[0].kind === "move" && !["found", "good", "shown"].includes(moment.tried.kind);

/**
 * What a moment says, and the moves and lines that it shows.
 * @param {Moment} moment
 * @param {Finding} turn
 * @returns {{words: string, lead?: string, look?: string, good: string[], bad: string[],
 *   lines: {label: string, steps: string[], isGood?: boolean}[]}}
 */
export function toldOf({ items: [{ kind, words }], tried }, turn) {
  const played = { label: "Played", steps: [turn.move, ...turn.line] };
  if (kind === "roll")
    return { words, good: [], bad: [], lines: [{ ...played, steps: [turn.move] }] };
  const better = turn.better ?? turn.move;
  const asking = { lead: "Find a better move.", good: [], bad: [turn.move], lines: [played] };
  const lines = [played, { label: "Better", steps: [better, ...turn.better_line], isGood: true }];
  const answered = { words: turn.why, look: "yes", good: [better], bad: [turn.move], lines };
  switch (tried.kind) {
    case "untried":
      return { ...asking, words };
    case "played":
      return { ...asking, words: "That is the move that was played." };
    case "checking":
      return { ...asking, words: `Checking ${tried.move}…`, lead: "" };
    case "wrong":
      return {
        ...{ words: faultOf(tried.move, tried.finding), lead: "Try again.", look: "no" },
        ...{ good: [], bad: [turn.move, tried.move] },
        lines: [{ label: "Your try", steps: [tried.move, ...tried.finding.line] }],
      };
    case "found":
      return { ...answered, lead: `Yes, you found it: ${tried.move}.` };
    case "good":
      return { ...answered, lead: `Good: your ${tried.move} will do. The best is ${better}.` };
    case "shown":
      return { ...answered, lead: `${better} was better.`, look: "" };
  }
}

/** @type {(move: string, finding: Finding) => string} */
function faultOf(move, { label, loss, fault }) {
  const cost = points(-loss);
  const verdicts = {
    slip: `${move} is a slip.`,
    inaccuracy: `${move} is an inaccuracy (${cost}).`,
    mistake: `${move} is a mistake (${cost}).`,
    blunder: `${move} is a blunder (${cost}).`,
  };
  return `${verdicts[label ?? "slip"]} ${fault}`;
}
