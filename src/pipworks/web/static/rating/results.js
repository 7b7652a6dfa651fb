/**
 * The results that this browser's ratings come from. Each is kept under its game's id, and a rating
 * is always worked out afresh from them, so no game can count twice.
 */

import * as backend from "../backend.js";
import { recall, recallList, remember, withLatest } from "../lib/preferences.js";
import { opponentAfter, ratingsAfter } from "./estimate.js";

/** @import { RatedGame, Scale } from "../types.js" */
/** @import { Result } from "./estimate.js" */

/** @typedef {Result & {id: string}} Kept */
/** @typedef {{isAtMyLevel?: boolean, isHelped?: boolean}} Notes */

const MOST_RESULTS = 1000;
const MOST_AWAITED = 30;

/** @type {(scale: Scale) => Kept[]} Oldest first. */
export const resultsOn = (scale) =>
  recallList(`results:${scale.game}`).filter((each) =>
    Number.isFinite(each?.opponent + each?.score),
  );

/** @type {(scale: Scale) => number[]} At the start, and after each result. */
export const ratingsOn = (scale) => ratingsAfter(scale, resultsOn(scale));

/** @type {(scale: Scale) => number} */
export const myLevel = (scale) => opponentAfter(scale, resultsOn(scale));

/** @type {(id: string) => Notes} */
export const notesOn = (id) => recall(`rated:${id}`, {});

/** @type {(id: string) => boolean} Whether its result will count, once it has one. */
export const isAwaited = (id) => recallList("awaited").includes(id);

/** @param {string} id */
function dismiss(id) {
  const others = recallList("awaited").filter((each) => each !== id);
  if (isAwaited(id)) remember("awaited", others);
}

/**
 * For a game in which the player has yet to move.
 * @param {string} id
 * @param {RatedGame} game
 */
export function awaitResult(id, { scale, opponent }) {
  if (notesOn(id).isHelped || isAwaited(id)) return;
  remember(`rated:${id}`, { isAtMyLevel: opponent === myLevel(scale), ...notesOn(id) });
  remember("awaited", [...recallList("awaited"), id].slice(-MOST_AWAITED));
}

/** @param {string} id A game in which the player has asked the engine. */
export function noteHelp(id) {
  dismiss(id);
  remember(`rated:${id}`, { ...notesOn(id), isHelped: true });
}

/**
 * Counts an awaited game if it is over. One that cannot be stored stays awaited.
 * @param {string} id
 * @param {RatedGame} game
 * @returns {boolean} False if its result will not outlast the page.
 */
export function settle(id, { scale, opponent, score, flaw }) {
  if (flaw || notesOn(id).isHelped) dismiss(id);
  if (!isAwaited(id) || score === null) return true;
  const earlier = resultsOn(scale);
  const isCounted = earlier.some((each) => each.id === id);
  const results = isCounted ? earlier : withLatest(earlier, { id, opponent, score });
  const isStored = remember(`results:${scale.game}`, results.slice(-MOST_RESULTS));
  if (isStored) dismiss(id);
  return isStored;
}

/** For games that ended while no page showed them. What fails now is left for the next time. */
export async function settleAll() {
  for (const id of recallList("awaited")) {
    try {
      const game = await new backend.RemoteTable(id).rated();
      if (game) settle(id, game);
      else dismiss(id);
    } catch (error) {
      if (!(error instanceof backend.Refusal) || error.isTransient) return;
      dismiss(id);
    }
  }
}
