/** The game page: takes the seats that the link holds, follows the game, and sends moves. */

import { Refusal, request } from "./api.js";
import { Controls } from "./controls.js";
import { byId, find, report } from "./dom.js";
import { followEvents } from "./feed.js";
import { addToHistory, showPanel } from "./panel.js";
import { Playback } from "./playback.js";
import { offerResignation } from "./resign.js";

/** @import { Frame, State } from "./types.js" */

const gameId = byId("game").dataset.id ?? "";
const field = find("#move", HTMLInputElement);

/** @type {Record<string, string>} The seats played from this page, and their tokens. */
let tokens = {};
/** @type {Frame | undefined} */
let shown;

const playback = new Playback(gameId, show);
const controls = new Controls((move) => shown && play(move, shown.state));

/** @param {Frame} frame */
function show(frame) {
  shown = frame;
  controls.show(frame, frame.seat in tokens);
  showPanel(frame, Object.keys(tokens));
  offerResignation(frame.state, tokens);
  byId("game").dataset.event = String(frame.event);
}

/**
 * @param {string} move
 * @param {State} state The game as the player saw it, so that a stale move is refused.
 * @returns {Promise<boolean>} Whether the move was accepted.
 */
async function play(move, { ply }) {
  try {
    const parts = { json: { ply, move }, tokens: Object.values(tokens) };
    /** @type {State} */
    const state = await request("POST", `/api/games/${gameId}/moves`, parts);
    report();
    playback.reach(state.event);
    return true;
  } catch (error) {
    report(error);
    if (shown) show(shown);
    if (error instanceof Refusal && error.status === 409) await catchUp();
    return false;
  }
}

/** @returns {Promise<State | undefined>} */
async function catchUp() {
  const state = await request("GET", `/api/games/${gameId}`).catch(report);
  if (state) playback.reach(state.event);
  playback.hurry();
  return state;
}

/** @param {SubmitEvent} event */
async function playTyped(event) {
  event.preventDefault();
  const typed = field.value;
  if (!typed.trim()) return;
  field.value = "";
  await seated;
  // A typist may be ahead of the picture, which lingers on each of the computer's turns.
  const isUpToDate = shown?.choices.length && shown.seat in tokens && shown.event >= heard;
  const state = isUpToDate ? shown?.state : await catchUp();
  if (!(state && (await play(typed, state))) && !field.value) field.value = typed;
}

async function takeSeats() {
  const offered = location.hash.match(/[0-9a-z]+/gi);
  if (!offered) return;
  tokens = await request("POST", `/ui/games/${gameId}/sit`, { tokens: offered });
  if (!Object.keys(tokens).length) {
    report(new Error("this link holds no seat in this game, so you are watching"));
  }
  if (shown) show(shown);
}

let heard = 0;
let seated = takeSeats().catch(report);
byId("typed").addEventListener("submit", playTyped);
addEventListener("hashchange", () => location.reload());
followEvents(
  gameId,
  (event) => {
    heard = event.number;
    addToHistory(event);
    seated.then(() => playback.reach(event.number));
  },
  (online) => {
    const wasOffline = !byId("offline").hidden;
    byId("offline").hidden = online;
    if (online && wasOffline) {
      report();
      seated = takeSeats().catch(report);
    }
  },
);
seated.then(() => playback.reach(1));
