/** What a server does for a page that shows a game: send its events, run its clock, and think. */

import { report } from "../lib/actions.js";
import { sleep } from "../lib/dom.js";
import { address } from "../lib/text.js";
import { ask } from "./requests.js";
import { watch } from "./store.js";

const CLOCK_MS = 1000;
/** The page takes a longer silence for a lost connection. */
const SIGN_OF_LIFE_MS = 20_000;
const RETRY_MS = 3000;
const [NOT_FOUND, REPLACED] = [404, 409];

/** The time of the last event heard, and the turn that is being thought about. */
let [heardAt, thinkingAbout] = ["", 0];

/**
 * @param {string} id A game's.
 * @param {number} after The last event already heard.
 * @param {string[]} _tokens
 * @param {(message: any) => void} onMessage
 * @param {(isDeleted: boolean) => void} onClose
 * @returns {() => void} Hangs up. Neither listener is called after that.
 */
export function listen(id, after, _tokens, onMessage, onClose) {
  let [isOpen, timer, spokeAt] = [true, 0, -Infinity];
  /** @type {Promise<unknown>} */
  let looking = Promise.resolve();

  async function look() {
    if (!isOpen) return;
    const query = { after: String(after), at: heardAt };
    const { status, body } = await ask(address(`/ui/games/${id}/events`, query));
    if (!isOpen) return;
    if (status === NOT_FOUND) return onClose(true);
    if (status === REPLACED) return location.reload();
    const { update, at, is_clock_running, turn, detail } = JSON.parse(body);
    if (!update) throw new Error(detail);
    [after, heardAt] = [update.state.event, String(at)];
    lookAgainIn(is_clock_running ? CLOCK_MS : SIGN_OF_LIFE_MS);
    if (turn) think(id, turn);
    if (!update.events.length && performance.now() - spokeAt < SIGN_OF_LIFE_MS / 2) return;
    spokeAt = performance.now();
    onMessage(update);
  }

  function lookInTurn() {
    looking = looking.then(look).catch((error) => {
      report(error);
      lookAgainIn(RETRY_MS);
    });
  }

  /** @param {number} milliseconds */
  function lookAgainIn(milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(lookInTurn, milliseconds);
  }

  const stopWatching = watch((changed = id) => changed === id && lookInTurn());
  addEventListener("pageshow", lookInTurn);
  return () => {
    isOpen = false;
    clearTimeout(timer);
    stopWatching();
    removeEventListener("pageshow", lookInTurn);
  };
}

/**
 * Two tabs may both think, but a move is played only on the turn that it was found for.
 * @param {string} id
 * @param {{turn_event: number, least_seconds: number}} turn
 */
async function think(id, turn) {
  const { turn_event, least_seconds } = turn;
  if (thinkingAbout === turn_event) return;
  thinkingAbout = turn_event;
  const post = async (/** @type {string} */ route, /** @type {object} */ json) => {
    const { status, body } = await ask(route, { method: "POST", json });
    if (status !== 200) throw new Error(JSON.parse(body).detail);
    return JSON.parse(body);
  };
  while (thinkingAbout === turn_event) {
    try {
      const paced = sleep(1000 * least_seconds);
      const [move] = await Promise.all([post("/ui/computer/move", turn), paced]);
      return await post(`/ui/games/${id}/computer`, { move, turn_event });
    } catch (error) {
      const why = error instanceof Error ? `: ${error.message}` : "";
      report(Object.assign(new Error(`the computer cannot move${why}`), { isTransient: true }));
      await sleep(RETRY_MS);
    }
  }
}
