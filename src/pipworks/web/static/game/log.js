/** A game's events as the steps of its line of play, and the news between them. */

import { tr } from "../lib/language.js";

/** @import { Update } from "../types.js" */

/** @typedef {Update["events"][number]} GameEvent */
/** @typedef {{kind: string, text: string, seat: string, position: string, number: number}} Step */
/**
 * It came `after` so many steps, and may be for `only` one seat.
 * @typedef {{words: string, number: number, after: number, only?: string}} News
 */
/** @typedef {{events: GameEvent[], start: string, steps: Step[], news: News[]}} Log */

const MOST_MOVES = 8;

/** @type {Log} */
export const EMPTY_LOG = { events: [], start: "", steps: [], news: [] };

/**
 * @param {Log} before
 * @param {GameEvent[]} events
 * @param {Record<string, string>} titles That of each seat.
 * @returns {Log}
 */
export function extended(before, events, titles) {
  if (!events.length) return before;
  const log = { ...before, events: [...before.events], steps: [...before.steps] };
  for (const event of events) {
    const [{ position, number }, words] = [event, newsOf(event, log, titles)];
    if (event.type === "created") log.start = position;
    if (event.type === "roll" || event.type === "move") {
      const text = event.type === "roll" ? event.roll : event.move;
      log.steps.push({ kind: event.type, text, seat: event.seat, position, number });
    }
    if (event.type === "take_back") {
      log.steps = log.steps.slice(0, movesIn(log.steps)[event.ply]);
      log.news = log.news.filter(({ after }) => after <= log.steps.length);
    }
    const only = event.type === "play_on" ? event.seat : undefined;
    if (words) log.news = withLatest(log.news, { words, number, after: log.steps.length, only });
    log.events.push(event);
  }
  return log;
}

/** @type {(news: News[], latest: News) => News[]} What is repeated within a turn is told once. */
const withLatest = (news, latest) => [
  ...news.filter((each) =>
    ["words", "after", "only"].some((key) => Reflect.get(each, key) !== Reflect.get(latest, key)),
  ),
  latest,
];

/** @type {(event: GameEvent, before: Log, titles: Record<string, string>) => string} */
function newsOf(event, { events, steps }, titles) {
  const seat = titles["seat" in event ? event.seat : ""];
  switch (event.type) {
    case "no_draw":
      return event.seat === events.findLast((each) => each.type === "offer_draw")?.seat
        ? tr("{seat} withdraws the offer of a draw.", { seat })
        : tr("{seat} declines a draw.", { seat });
    case "play_on":
      return event.by
        ? tr("Your partner wants to play on.")
        : tr("You are no longer offering to resign.");
    case "take_back": {
      const [first, ...others] = movesIn(steps).slice(event.ply);
      const move = steps[first].text;
      return others.length
        ? tr("{seat} takes back {move}, and all that followed.", { seat, move })
        : tr("{seat} takes back {move}.", { seat, move });
    }
    case "seated": {
      const [[handed, player]] = Object.entries(event.players);
      if (!steps.length) return "";
      return player === "human"
        ? tr("{seat} is back.", { seat: titles[handed] })
        : tr("The computer takes over {seat}.", { seat: titles[handed] });
    }
    case "bot":
      if (!steps.length) return "";
      return event.name
        ? tr("A bot takes over {seat}.", { seat })
        : tr("{seat} is back.", { seat });
    default:
      return "";
  }
}

/** @param {Step[]} steps @returns {number[]} Where the moves are among them. */
export const movesIn = (steps) => steps.flatMap(({ kind }, at) => (kind === "move" ? [at] : []));

/** @type {(log: Log, cursor: number) => string} After so many steps. */
export const positionAt = ({ start, steps }, cursor) => steps[cursor - 1]?.position ?? start;

/** @type {(log: Log, cursor: number) => [before: string, step: string | undefined]} */
export const arrivalAt = (log, cursor) => [
  positionAt(log, cursor - 1),
  log.steps[cursor - 1]?.text,
];

/** @param {Step[]} steps @returns {number[]} The last move is one stop with any roll after it. */
export function stops(steps) {
  const afterMoves = movesIn(steps).map((at) => at + 1);
  return [0, ...afterMoves.slice(0, -1), steps.length];
}

/** @type {(step: Step, seats: string[]) => boolean} A forced pass is not chosen. */
export const isChosen = ({ kind, text, seat }, seats) =>
  kind === "move" && text !== "pass" && seats.includes(seat);

/**
 * All since the last move that they chose or, while there is nothing, that move. A watcher, or a
 * screen that has every seat, is given the moves of all the other seats.
 * @param {Step[]} steps As far as they have been shown.
 * @param {News[]} news
 * @param {string[]} held
 * @param {number} seats
 * @returns {(number | News)[]} In order, with each move as its index among the steps.
 */
export function sinceLastTurn(steps, news, held, seats) {
  const moves = movesIn(steps);
  const isOneSide = held.length > 0 && held.length < seats;
  const last = isOneSide
    ? moves.findLastIndex((at) => isChosen(steps[at], held))
    : Math.max(-1, moves.length - seats);
  const first = Math.max(last + 1, moves.length - MOST_MOVES);
  const since = steps[moves[first - 1]]?.number ?? 0;
  const told = [
    ...moves.slice(first),
    ...news.filter(({ number, after }) => number > since && after <= steps.length),
  ];
  const numberOf = (/** @type {number | News} */ item) =>
    (typeof item === "number" ? steps[item] : item).number;
  return told.length ? told.sort((a, b) => numberOf(a) - numberOf(b)) : moves.slice(-1);
}

/** @type {(log: Log, seat: string, after: number) => boolean} Since the event of that number. */
export const wasLeft = ({ events }, seat, after) =>
  events.slice(after).some((each) => each.type === "seated" && each.players[seat] === "open");
