/** The words around a live game. */

import { tr } from "../lib/language.js";
import { listed } from "../lib/text.js";
import { ending, levelName } from "../table/setup.js";
import { held, isDue, isEndShown, isLive, isToMove, playing, recent, seatsOf } from "./state.js";

/** @import { GameState } from "./state.js" */

/** With more letters than this, the recent turns would not fit under the board of a small phone. */
const ROOM = 250;

/** @type {Record<string, string>} */
const STOPS = {
  cancelled: tr("This table was cancelled"),
  abandoned: tr("Stopped unfinished: abandoned"),
  "move limit": tr("Stopped unfinished: move limit"),
  "nobody can move": tr("Stopped unfinished: nobody can move"),
  "no-show": tr("Not played: neither side came"),
  ruling: tr("Struck out by the organiser"),
  "real board": tr("This game is played on a real board"),
};

/** @param {GameState} state */
export function status(state) {
  const { setup, table, shown, check, pending } = state;
  if (!shown) return tr("Setting up the table…");
  if (isEndShown(state)) {
    if (table.result) return ending(setup, table.result);
    if (table.stopped === "cancelled" && table.rematch_of)
      return table.declined.length
        ? tr("The rematch was declined")
        : tr("The rematch was withdrawn");
    return (
      STOPS[table.stopped ?? ""] ?? tr("Stopped unfinished: {reason}", { reason: table.stopped })
    );
  }
  if (!isLive(state)) return tr("An earlier position");
  if (check) return tr("The tutor is checking…");
  if (pending) return tr("Sending…");
  if (table.status === "waiting") return tr("Waiting for players");
  const seat = setup.titles[shown.seat];
  if (isDue(state)) return tr("Your turn: {seat}", { seat });
  const isThinking = table.occupants[shown.seat].kind === "computer";
  if (held(state).length)
    return isThinking ? tr("{seat} is thinking…", { seat }) : tr("{seat} to play", { seat });
  return isThinking
    ? tr("Watching: {seat} is thinking…", { seat })
    : tr("Watching: {seat} to play", { seat });
}

/** @type {(state: GameState, seat: string) => string} */
export const nameAt = ({ setup, table }, seat) => table.occupants[seat].name ?? setup.titles[seat];

/** @param {GameState} state How the last offer of a rematch ended, until there is another. */
export function rematchNews(state) {
  const off = state.log.events.findLast((each) => each.type === "no_rematch");
  if (!off || state.table.rematch) return "";
  if (!off.by) return tr("The rematch is withdrawn.");
  if (state.tokens?.[off.by]) return tr("You have declined the rematch.");
  return tr("{player} declines the rematch.", { player: nameAt(state, off.by) });
}

/** @param {GameState} state */
export function note(state) {
  const { table, tokens } = state;
  if (table.status !== "playing" || !tokens) return "";
  const awaited = table.awaited.filter((seat) => !tokens[seat]);
  const missing = [...new Set(awaited.map((seat) => nameAt(state, seat)))];
  const isShutOut = !held(state).length && seatsOf(state, "person", "program").length > 0;
  const sentences = [
    isShutOut && !table.club && tr("The table is full, so you are watching."),
    missing.length === 1 &&
      tr("The clocks are paused until {player} is here.", { player: missing[0] }),
    missing.length > 1 &&
      tr("The clocks are paused until {players} are here.", { players: listed(missing) }),
    missing.length > 0 && table.tournament && tr("Whoever does not come in time loses by default."),
    state.lostAt &&
      table.clock &&
      tr("The clocks show the last time heard. They really stop only if the server is down."),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @type {(state: GameState, title: string) => string} */
export function tabTitle(state, title) {
  if (isToMove(state)) return `● ${tr("Your turn")} · ${title}`;
  return isEndShown(state) ? `${tr("Game over")} · ${title}` : title;
}

/** @type {(state: GameState, seat: string) => string} Short, for the row of seats. */
export function playerName(state, seat) {
  const [{ teams }, { kind, name, level, rating }] = [state.setup, state.table.occupants[seat]];
  if (kind === "program") return tr("Bot ({name})", { name });
  if (name) return name;
  if (kind === "computer")
    return level ? tr("{level} bot", { level: levelName(level) }) : tr("bot {rating}", { rating });
  if (kind === "open") return tr("Open seat");
  if (!playing(state).includes(seat)) return tr("Player");
  return held(state).some((each) => teams[each] !== teams[seat]) ? "" : tr("You");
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
      words: isCut ? tr("{seat} passes.", { seat: state.setup.titles[seat] }) : words,
      isNews: !effects.length,
    };
  });
  return { lines, isCrowded };
}
