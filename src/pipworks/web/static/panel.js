/** The words around the board: whose turn it is, the players, and the turns so far. */

import { all, byId, find, make, setText } from "./dom.js";

/** @import { Frame, GameEvent, State } from "./types.js" */

/** @type {Record<string, string>} */
const ENDINGS = {
  elimination: "by taking the last influence die",
  "all home": "with all four pieces home",
  resignation: "by resignation",
  "quiet limit": "at the limit of quiet turns",
};

/** @param {string} seat */
function row(seat) {
  return find(`#seats [data-seat="${seat}"]`, HTMLElement);
}

/** @param {string} seat */
export function teamOf(seat) {
  return row(seat).dataset.team ?? "";
}

/** @param {string} team */
export function teamName(team) {
  return team === "light" ? "Light" : "Dark";
}

/**
 * @param {Frame} frame
 * @param {string[]} held The seats played from this page.
 */
export function showPanel(frame, held) {
  const { state } = frame;
  const isNow = frame.event === state.event;
  const isOver = isNow && (state.status === "finished" || state.status === "stopped");
  const isDue = frame.choices.length > 0 && held.includes(frame.seat);
  const status = byId("status");
  setText(status, isOver ? ending(state) : turn(frame, isDue, held.length > 0));
  if (isOver && !status.classList.contains("over")) scrollTo({ top: 0 });
  status.classList.toggle("due", isDue);
  status.classList.toggle("over", isOver);
  byId("again").hidden = !isOver;
  byId("typed").hidden = isOver || !held.length;

  for (const [seat, name] of Object.entries(state.names)) {
    const isUnnamed = held.includes(seat) && name === "Player";
    const note = state.resigning.includes(seat) ? ", wants to resign" : "";
    setText(find(".name", HTMLElement, row(seat)), (isUnnamed ? "You" : name) + note);
    setText(find(".standing", HTMLElement, row(seat)), frame.standings[seat]);
    row(seat).ariaCurrent = seat === frame.seat && !isOver ? "true" : null;
  }
  showRecent(frame);
}

/** @param {State} state */
function ending({ result }) {
  if (!result) return "Stopped unfinished at the move limit";
  if (!result.winner && result.reason === "elimination") return "Drawn: no influence dice are left";
  const how = ENDINGS[result.reason] ?? `(${result.reason})`;
  return `${result.winner ? `${teamName(result.winner)} wins` : "Drawn"} ${how}`;
}

/**
 * @param {Frame} frame
 * @param {boolean} isDue
 * @param {boolean} isSeated
 */
function turn({ state, seat }, isDue, isSeated) {
  if (state.status === "waiting") return "Waiting for the open seats to be taken";
  const { title } = row(seat).dataset;
  if (isDue) return `Your turn: ${title}`;
  const doing = state.seats[seat] === "human" ? "to play" : "is thinking…";
  return `${isSeated ? "" : "Watching: "}${title} ${doing}`;
}

/**
 * Only new turns are added, so that a screen reader says each one once.
 * @param {Frame} frame
 */
function showRecent({ recent }) {
  const plies = recent.map(({ ply }) => String(ply));
  const items = all("#recent li");
  for (const item of items) if (!plies.includes(item.dataset.ply ?? "")) item.remove();
  for (const { ply, text } of recent) {
    if (items.some((item) => item.dataset.ply === String(ply))) continue;
    byId("recent").appendChild(make("li", text)).dataset.ply = String(ply);
  }
}

/** @param {GameEvent} event */
export function addToHistory({ type, seat, roll, move, ply }) {
  if (type !== "roll" && type !== "move") return;
  const history = byId("history");
  const index = type === "roll" ? ply : ply - 1;
  const item = history.children[index] ?? history.appendChild(make("li", seat ?? ""));
  item.append(` ${roll ?? move}`);
}
