/** The review of a study's main line, and the moment of it that is on the board. */

import { LOCALE, tr, trAs } from "../lib/language.js";
import { signed } from "../lib/text.js";
import { lineFrom } from "../study/tree.js";

/** @import { Study } from "../study/tree.js" */
/** @import { Explanation, Finding, Moment as Item, Players, RatedSummary } from "../types.js" */

/**
 * @typedef {{kind: "untried" | "played" | "checking"}
 *   | {kind: "shown", told: string}
 *   | {kind: "found" | "good", move: string, position: string, isOver: boolean, merit: Explanation}
 *   | {kind: "wrong", move: string, finding: Finding}} Try What has come of a moment's question.
 * @typedef {{items: Item[], tried: Try}} Moment "Next" goes through the items after the first.
 */
/**
 * @typedef {object} Review
 * @property {string} name Of the game, its moves, its players and the language, which tells whether kept findings fit.
 * @property {string} game
 * @property {Players} players
 * @property {string} [side] The team that the reader has played, if the record does not say.
 * @property {{position: string, text: string}[]} line The start, and each step reviewed.
 * @property {number[]} cursors The place in that of the position before each move.
 * @property {Finding[]} turns One a move, so far.
 * @property {RatedSummary} [summary] Once all are in.
 * @property {Moment} [moment]
 */

export const LABELS = {
  slip: tr("slip"),
  inaccuracy: tr("inaccuracy"),
  mistake: tr("mistake"),
  blunder: tr("blunder"),
};
const TURNS_A_REQUEST = 4;
/** Five rounds of four seats, which is as far back as the coach looks for a fault that it has told. */
const TURNS_RECALLED = 20;

/** @type {(study: Study, kept: Pick<Review, "name" | "turns">, players: Players) => Review} */
export function reviewOf(study, kept, players) {
  const [line, { game }] = [lineFrom(study).map((id) => study.nodes[id]), study.head];
  const cursors = line.flatMap(({ kind }, index) => (kind === "move" ? [index - 1] : []));
  const steps = line.map(({ text }) => text);
  const name = JSON.stringify([LOCALE, players, game, line[0].position, steps]);
  return { name, game, players, line, cursors, turns: kept.name === name ? kept.turns : [] };
}

/** @type {(review: Review, study: Study) => boolean} Whether the main line still has its moves. */
export function stands({ game, line }, study) {
  const now = lineFrom(study).map((id) => study.nodes[id]);
  const isKept = (/** @type {Review["line"][0]} */ { position, text }, /** @type {number} */ n) =>
    now[n]?.position === position && now[n].text === text;
  return game === study.head.game && line.every(isKept);
}

/** @param {Review} review What to ask the coach next. Nothing, once every turn is in. */
export function nextStretch({ game, players, line, cursors, turns }) {
  if (turns.length === cursors.length) return undefined;
  const from = turns.length ? cursors[turns.length - 1] + 1 : 0;
  const to = cursors[Math.min(cursors.length, turns.length + TURNS_A_REQUEST) - 1] + 1;
  return {
    game,
    position: line[from].position,
    steps: line.slice(from + 1, to + 1).map(({ text }) => text),
    earlier: turns.slice(-TURNS_RECALLED),
    players,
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

/** @type {(review: Review, turn: Finding) => boolean} A reason speaks to whoever made the move. */
export const isTold = ({ summary }, { label, team }) =>
  Boolean(label && summary?.readers.includes(team));

/** @type {(review: Review, first: number) => Item[]} The reader's. */
export const mistakesFrom = (review, first) =>
  review.turns.filter((turn) => isTold(review, turn) && turn.number >= first).map(itemOf);

/** @param {Review} review @returns {string[]} The teams that the reader has played by hand. */
export const ownTeams = ({ summary }) =>
  summary?.readers.filter((team) => summary.people.includes(team)) ?? [];

/** @type {(review: Review, team: string) => Record<string, number>} In points, by the plan. */
export function costsOf({ turns }, team) {
  /** @type {Record<string, number>} */
  const costs = {};
  for (const { topic, loss } of turns.filter((turn) => turn.verdict && turn.team === team))
    costs[topic] = (costs[topic] ?? 0) + Math.round(100 * loss);
  return costs;
}

/** @param {Review} review Their mistakes and blunders, and the inaccuracies of their habit. */
export function ownMistakes(review) {
  const [{ turns, line, cursors, summary }, teams] = [review, ownTeams(review)];
  const habitual = summary?.habits.flatMap(({ numbers }) => numbers) ?? [];
  const own = turns.filter(
    ({ number, team, verdict }) =>
      teams.includes(team) && verdict && (verdict !== "inaccuracy" || habitual.includes(number)),
  );
  return own.map(({ number, move, better, topic }) => ({
    position: line[cursors[number - 1]].position,
    ...{ played: move, better: better ?? move, topic, rating: summary?.rating },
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
 * @returns {{words: string, before?: string, after?: string, look?: string, topic?: string,
 *   good: string[], bad: string[], lit: string[],
 *   lines: {label: string, steps: string[], isGood?: boolean, opensAt?: number}[]}}
 */
export function toldOf({ items: [{ kind, words }], tried }, turn) {
  const played = { label: trAs("a line of play", "Played"), steps: [turn.move, ...turn.line] };
  const plain = { words, good: [], bad: [], lit: [] };
  if (kind === "roll") return { ...plain, lines: [{ ...played, steps: [turn.move] }] };
  const asking = { ...plain, after: tr("Find a better move."), bad: [turn.move], lines: [played] };
  const better = turn.better ?? turn.move;
  const best = {
    label: trAs("a line of play", "Better"),
    steps: [better, ...turn.better_line],
    isGood: true,
  };
  switch (tried.kind) {
    case "untried":
      return { ...asking, topic: turn.topic, lit: turn.fault_spots };
    case "played":
      return { ...asking, words: tr("That is the move that was played."), lit: turn.fault_spots };
    case "checking":
      return { ...asking, words: tr("Checking your move…"), after: "" };
    case "wrong": {
      const { fault, topic, fault_spots, line } = tried.finding;
      return {
        before: verdictOn(tried.finding),
        ...{ words: fault, after: tr("Try again."), look: "no", topic },
        ...{ good: [], bad: [tried.move], lit: fault_spots },
        lines: [{ label: tr("Your try"), steps: [tried.move, ...line] }],
      };
    }
    case "found":
    case "good": {
      const [{ why, topic, spots, line }, isBest] = [tried.merit, tried.kind === "found"];
      const own = {
        label: trAs("a line of play", "Yours"),
        steps: [tried.move, ...line],
        isGood: true,
        opensAt: 1,
      };
      return {
        before: isBest ? tr("Yes, you found it.") : tr("Good: that will do."),
        ...{ words: why, topic, look: "yes", good: [tried.move], bad: [turn.move], lit: spots },
        lines: [own, isBest ? played : { ...best, label: trAs("a line of play", "Best") }],
      };
    }
    case "shown":
      return {
        words: `${turn.why} ${turn.names_better ? "" : tried.told}`.trim(),
        ...{ topic: turn.topic, good: [better], bad: [turn.move], lit: turn.spots },
        lines: [played, best],
      };
  }
}

/** @param {Finding} finding */
function verdictOn({ label, loss }) {
  const cost = { points: points(-loss) };
  return {
    slip: tr("That is a slip."),
    inaccuracy: tr("That is an inaccuracy ({points}).", cost),
    mistake: tr("That is a mistake ({points}).", cost),
    blunder: tr("That is a blunder ({points}).", cost),
  }[label ?? "slip"];
}
