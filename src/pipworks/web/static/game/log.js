/** A game's events as the steps of its line of play, and the news between them. */

/** @import { Update } from "../types.js" */

/** @typedef {Update["events"][number]} GameEvent */
/** @typedef {{kind: string, text: string, seat: string, position: string, number: number}} Step */
/** @typedef {{words: string, number: number, after: number}} News It came `after` so many steps. */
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
    if (words) log.news = [...log.news, { words, number, after: log.steps.length }];
    log.events.push(event);
  }
  return log;
}

/** @type {(event: GameEvent, before: Log, titles: Record<string, string>) => string} */
function newsOf(event, { events, steps }, titles) {
  if (event.type === "no_draw") {
    const offer = events.findLast((each) => each.type === "offer_draw");
    return event.seat === offer?.seat
      ? `${titles[event.seat]} withdraws the offer of a draw.`
      : `${titles[event.seat]} declines a draw.`;
  }
  if (event.type === "take_back") {
    const [first, ...others] = movesIn(steps).slice(event.ply);
    return others.length
      ? `${titles[event.seat]} takes back ${steps[first].text}, and all that followed.`
      : `${titles[event.seat]} takes back ${steps[first].text}.`;
  }
  if (event.type === "seated" && steps.length) {
    const [[seat, player]] = Object.entries(event.players);
    const title = titles[seat];
    return player === "human" ? `${title} is back.` : `The computer takes over ${title}.`;
  }
  if (event.type !== "bot" || !steps.length) return "";
  return event.name ? `A bot takes over ${titles[event.seat]}.` : `${titles[event.seat]} is back.`;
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
