/** The seats' clocks. They only show the time: the server decides when it is up. */

import { rowOf, SEATS, titleOf } from "../board/seats.js";
import { insist } from "../lib/actions.js";
import { announce, setText } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { duration } from "../lib/text.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 200;
const LOW_SECONDS = 20;
/** A server stops its clocks in an outage, and a sleeping device stops its own. */
const READING_MS = 15_000;

let isArriving = false;

/** @param {Session} session */
export function runClocks(session) {
  if (!session.state.clock) return;
  const read = () => session.isOver || document.hidden || session.refresh().catch(() => {});
  tick(session);
  setInterval(() => tick(session), TICK_MS);
  setInterval(() => performance.now() - session.heardAt > READING_MS && read(), READING_MS / 3);
  document.addEventListener("visibilitychange", read);
}

/**
 * The clocks wait until each player has seen the full table.
 * @param {Session} session
 */
export async function arriveIfAwaited(session) {
  const isAwaited = session.held.some((seat) => session.state.awaited.includes(seat));
  if (!isAwaited || document.hidden || isArriving) return;
  isArriving = true;
  await session.apply(insist(() => session.table.arrive(session.tokensOf())));
  isArriving = false;
}

/** @param {Session} session */
function tick({ state, heardAt, held }) {
  const isPaused = state.status === "waiting" || state.awaited.length > 0;
  for (const seat of SEATS) {
    const isRunning = state.status === "playing" && seat === state.seat && !isPaused;
    const spent = isRunning ? (performance.now() - heardAt) / 1000 : 0;
    const left = Math.max(0, (state.clocks?.[seat] ?? 0) - spent);
    const face = rowOf(seat, "clock");
    face.hidden = state.seats[seat].startsWith("bot:");
    const isLow = !face.hidden && isRunning && left < LOW_SECONDS;
    if (isLow && held.includes(seat) && !face.classList.contains("low")) {
      sound("notice");
      announce(`${titleOf(seat)} has ${Math.ceil(left)} seconds left.`);
    }
    face.classList.toggle("low", isLow);
    face.classList.toggle("paused", isPaused);
    face.title = isPaused ? "Paused" : "";
    setText(face, duration(Math.ceil(left)));
  }
}
