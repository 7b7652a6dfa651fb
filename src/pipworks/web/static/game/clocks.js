/** The seats' clocks. They only show the time: the server decides when it is up. */

import { rowOf, SEATS, titleOf } from "../board/seats.js";
import { announce, setText } from "../dom.js";
import { sound } from "../sounds.js";

/** @import { Sitting } from "./sitting.js" */

const TICK_MS = 200;
const LOW_SECONDS = 20;

/** @param {Sitting} sitting */
export function runClocks(sitting) {
  if (sitting.state.clock) setInterval(() => tick(sitting), TICK_MS);
}

/** @param {Sitting} sitting */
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
    setText(face, written(Math.ceil(left)));
  }
}

/** @param {number} seconds */
function written(seconds) {
  const [minutes, hours, days] = [60, 3600, 86_400].map((unit) => Math.floor(seconds / unit));
  if (days) return `${days}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
