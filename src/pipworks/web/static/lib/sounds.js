/** Quiet sounds, made on the spot. */

import { recall } from "./preferences.js";

/** @type {Record<string, number[][]>} Each note's start, pitch and length. */
const TUNES = {
  tap: [[0, 230, 0.07]],
  drop: [[0, 190, 0.08]],
  rattle: [0, 0.05, 0.12, 0.21].map((start, index) => [start, 520 - 60 * index, 0.03]),
  thud: [0.08, 0.15].map((start, index) => [start, 150 - 35 * index, 0.12]),
  boom: [[0, 70, 0.4]],
  crack: [0, 0.06].map((start) => [start, 120, 0.08]),
  knock: [0.1, 0.19].map((start) => [start, 330, 0.05]),
  rise: [[0.08, 494, 0.1]],
  sigh: [[0, 165, 0.2]],
  chime: [523, 784].map((pitch, index) => [0.1 * index, pitch, 0.2]),
  notice: [[0, 660, 0.18]],
  over: [392, 494, 587].map((pitch, index) => [0.13 * index, pitch, 0.35]),
};
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** Sound may start only in answer to a tap or a key. Safari stops it again after any pause. */
function wake() {
  if (recall("muted", false) || navigator.userActivation?.isActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["click", "touchend", "keydown"])
  globalThis.addEventListener?.(gesture, wake, true);

/** @param {string} name */
export function sound(name) {
  if (recall("muted", false) || !audio) return;
  for (const [start, frequency, length] of TUNES[name] ?? []) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(fade).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
