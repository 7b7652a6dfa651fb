/** The words around a live game: its status, the players' names, and the tab's title. */

import { ending, rowOf, SEATS, teamOf, titleOf } from "../board/seats.js";
import { announce, byId, setText } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { listed } from "../lib/text.js";

/** @import { Session } from "./session.js" */
/** @import { Summary } from "../types.js" */

const pageTitle = document.title;

/**
 * @param {Session} session
 * @param {object} shown
 * @param {string} shown.seat The one to play on the board, which may lag behind the game.
 * @param {boolean} shown.isLive
 * @param {boolean} shown.isDue
 * @param {boolean} shown.isOver
 * @param {string} shown.delay What the player's move waits for, if anything.
 */
export function showPanel(session, { seat, isLive, isDue, isOver, delay }) {
  const [{ state }, status] = [session, byId("status")];
  const going = delay || turn(session, seat, isDue);
  const words = isOver ? outcome(state) : isLive ? going : "An earlier position";
  const isNews = status.textContent !== words;
  if (isNews && (isDue || isOver)) announce(words);
  if (isNews && isOver && !status.dataset.hasEnded) {
    status.dataset.hasEnded = "yes";
    sound("over");
    scrollTo({ top: 0 });
  }
  if (isNews && isDue && document.hidden) sound("notice");
  setText(status, words);
  status.classList.toggle("due", isDue);
  status.classList.toggle("over", isOver);
  setText(byId("note"), state.status === "playing" ? note(session) : "");
  byId("return").hidden = isLive;
  setText(byId("return"), isOver ? "Back to the end" : "Back to the game");
  byId("typed").hidden = byId("typing").hidden = state.status !== "playing" || !session.held.length;
  const alert = session.isToMove ? "● Your turn · " : isOver ? "Game over · " : "";
  document.title = alert + pageTitle;
  for (const each of SEATS) showPlayer(session, each);
}

/** @param {Summary} state */
function outcome({ result, stopped }) {
  if (stopped === "cancelled") return "This table was cancelled";
  return result ? ending(result) : `Stopped unfinished: ${stopped}`;
}

/** @param {Session} session */
function note({ state, held }) {
  const missing = state.awaited.filter((seat) => !held.includes(seat)).map(titleOf);
  const hasPeople = Object.values(state.seats).includes("human");
  const sentences = [
    hasPeople && !held.length && "The table is full, so you are watching.",
    missing.length &&
      `The clocks are paused until ${listed(missing)} ${missing.length > 1 ? "are" : "is"} here.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * @param {Session} session
 * @param {string} seat
 * @param {boolean} isDue
 */
function turn({ state, held }, seat, isDue) {
  if (state.status === "waiting") return "Waiting for players";
  if (isDue) return `Your turn: ${titleOf(seat)}`;
  const doing = state.seats[seat] === "human" ? "to play" : "is thinking…";
  return `${held.length ? "" : "Watching: "}${titleOf(seat)} ${doing}`;
}

/**
 * @param {Session} session
 * @param {string} seat
 */
function showPlayer({ state, held, present }, seat) {
  const isOwn = held.includes(seat) && state.seats[seat] === "human";
  const given = state.names[seat];
  const short = given
    .replace(/^Computer \((\d+)\)$/, "bot $1")
    .replace(/^Computer \((.*)\)$/, "$1 bot");
  const isShared = held.some((each) => teamOf(each) !== teamOf(seat));
  const name = isOwn && given === "Player" ? (isShared ? "" : "You") : short;
  setText(rowOf(seat, "name"), name);
  const [dot, isHere] = [rowOf(seat, "presence"), present?.includes(seat)];
  dot.hidden = isOwn || state.seats[seat] !== "human" || !present;
  dot.classList.toggle("here", isHere);
  dot.title = dot.ariaLabel = isHere ? "online" : "offline";
}
