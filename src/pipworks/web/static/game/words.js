/** The words around a live game. */

import { listed } from "../lib/text.js";
import { ending } from "../table/setup.js";
import { held, isDue, isEndShown, isLive, isToMove, playing, recent, seatsOf } from "./state.js";

/** @import { GameState } from "./state.js" */

/** With more letters than this, the recent turns would not fit under the board of a small phone. */
const ROOM = 250;

/** @param {GameState} state */
export function status(state) {
  const { setup, table, shown, check, pending } = state;
  if (!shown) return "Setting up the table…";
  if (isEndShown(state)) {
    if (table.stopped === "cancelled") return "This table was cancelled";
    return table.result ? ending(setup, table.result) : `Stopped unfinished: ${table.stopped}`;
  }
  if (!isLive(state)) return "An earlier position";
  if (check) return "The tutor is checking…";
  if (pending) return "Sending…";
  if (table.status === "waiting") return "Waiting for players";
  const title = setup.titles[shown.seat];
  if (isDue(state)) return `Your turn: ${title}`;
  const isThinking = table.occupants[shown.seat].kind === "computer";
  if (held(state).length) return isThinking ? `${title} is thinking…` : `${title} to play`;
  return isThinking ? `Watching: ${title} is thinking…` : `Watching: ${title} to play`;
}

/** @param {GameState} state */
export function note(state) {
  const { setup, table, tokens } = state;
  if (table.status !== "playing" || !tokens) return "";
  const missing = table.awaited.filter((seat) => !tokens[seat]).map((seat) => setup.titles[seat]);
  const isShutOut = !held(state).length && seatsOf(state, "person", "program").length > 0;
  const sentences = [
    isShutOut && "The table is full, so you are watching.",
    missing.length === 1 && `The clocks are paused until ${missing[0]} is here.`,
    missing.length > 1 && `The clocks are paused until ${listed(missing)} are here.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(state: GameState, title: string) => string} */
export function tabTitle(state, title) {
  if (isToMove(state)) return `● Your turn · ${title}`;
  return isEndShown(state) ? `Game over · ${title}` : title;
}

/** @type {(state: GameState, seat: string) => string} Short, for the row of seats. */
export function playerName(state, seat) {
  const [{ teams }, { kind, name, level, rating }] = [state.setup, state.table.occupants[seat]];
  if (kind === "program") return `Bot (${name})`;
  if (name) return name;
  if (kind === "computer") return level ? `${level} bot` : `bot ${rating}`;
  if (kind === "open") return "Open seat";
  if (!playing(state).includes(seat)) return "Player";
  return held(state).some((each) => teams[each] !== teams[seat]) ? "" : "You";
}

/**
 * If room is short, a pass that is not the last turn goes without its reason.
 * @param {GameState} state
 */
export function recentTurns(state) {
  const told = recent(state);
  const isCrowded = told.reduce((sum, { words }) => sum + words.length, 0) > ROOM;
  const lines = told.map(({ words, effects, seat = "" }, index) => {
    const isCut = isCrowded && index < told.length - 1 && effects.some(({ cue }) => cue.is_notice);
    return {
      words: isCut ? `${state.setup.titles[seat]} passes.` : words,
      isNews: !effects.length,
    };
  });
  return { lines, isCrowded };
}
