/** The seats' clocks. They only show the time: the server decides when it is up. */

import { rowOf, SEATS, titleOf } from "../board/seats.js";
import { announce, setText } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { duration } from "../lib/text.js";

/** @import { Session } from "./session.js" */

const TICK_MS = 200;
const LOW_SECONDS = 20;

/** @param {Session} session */
export function runClocks(session) {
  if (session.state.clock) setInterval(() => tick(session), TICK_MS);
}

/** @param {Session} session */
function tick({ state, heardAt, held }) {
  for (const seat of SEATS) {
    const isRunning = state.status === "playing" && seat === state.seat;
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
    setText(face, duration(Math.ceil(left)));
  }
}
