/** Which turns and news a player has yet to take in. Nothing here touches the page. */

/** @typedef {{kind: string, text: string, seat: string, number: number}} LoggedStep */
/** @typedef {{words: string, number: number, after: number}} News It came `after` so many steps. */

const MOST_MOVES = 8;

/**
 * All since the last move that they chose or, while there is nothing, that move. A watcher, or a
 * screen that has every seat, is given the moves of all the other seats.
 * @param {LoggedStep[]} steps As far as they have been shown.
 * @param {News[]} news
 * @param {string[]} held
 * @param {number} seats
 * @returns {(number | News)[]} In order, with each move as its index among the steps.
 */
export function sinceLastTurn(steps, news, held, seats) {
  const moves = steps.flatMap(({ kind }, index) => (kind === "move" ? [index] : []));
  const isChosen = (/** @type {number} */ index) =>
    held.includes(steps[index].seat) && steps[index].text !== "pass";
  const isOneSide = held.length > 0 && held.length < seats;
  const last = isOneSide ? moves.findLastIndex(isChosen) : Math.max(-1, moves.length - seats);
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
