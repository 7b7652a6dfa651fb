/** What a server's sockets do for a page: send a game's events, run its clock, and think. */

import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { reportDelay } from "../lib/notices.js";
import { ask } from "./requests.js";
import { watch } from "./store.js";

/** @import { Ears, Line } from "../connection.js" */

const CLOCK_MS = 1000;
const RETRY_MS = 3000;
const [OK, NOT_FOUND, REPLACED] = [200, 404, 409];

/** @type {number | undefined} The time of the last event heard. */
let heardAt;
/** The turn that is being thought about. */
let thinkingAbout = 0;

/** @type {(id: string, after: number, tokens: string[], ears: Ears) => Line} */
export function listen(game_id, after, tokens, { onMessage, onClose }) {
  let [isOpen, isFirst, timer] = [true, true, 0];
  /** @type {Promise<unknown>} */
  let turns = Promise.resolve();

  /** @param {number | null} answers The move that has just been played. */
  async function look(answers = null) {
    const { status, body } = await ask("tables/news", { game_id, after, at: heardAt });
    if (!isOpen) return;
    if (status === NOT_FOUND) return onClose(true);
    if (status === REPLACED) return location.reload();
    const { update, at, is_clock_running, turn, detail } = JSON.parse(body);
    if (!update) throw new Error(detail);
    [after, heardAt] = [update.state.event, at];
    clearTimeout(timer);
    if (is_clock_running) timer = setTimeout(inTurn, CLOCK_MS, look);
    if (turn) think(game_id, turn);
    // A clock stands still while no page shows it, so the page's own is set by each reading.
    if (update.events.length || isFirst || answers || is_clock_running)
      onMessage({ ...update, answers });
    isFirst = false;
  }

  /** @param {{id: number}} move */
  async function play(move) {
    const { status, body } = await ask("tables/move", { ...move, game_id }, { tokens });
    await look(status === OK ? move.id : null);
    if (status !== OK && isOpen)
      onMessage({ type: "refusal", answers: move.id, status, body: JSON.parse(body) });
  }

  /** @param {() => Promise<unknown>} work It is tried until it is done. */
  function inTurn(work) {
    turns = turns
      .then(() => isOpen && work())
      .then(
        () => reportDelay(work),
        (error) => {
          reportDelay(work, error);
          setTimeout(inTurn, RETRY_MS, work);
        },
      );
  }

  const lookInTurn = () => inTurn(look);
  const stopWatching = watch((changed = game_id) => changed === game_id && lookInTurn());
  addEventListener("pageshow", lookInTurn);
  return {
    send: (move) => inTurn(() => play(move)),
    close() {
      isOpen = false;
      clearTimeout(timer);
      stopWatching();
      removeEventListener("pageshow", lookInTurn);
    },
  };
}

/** @type {(page: number, ears: Ears) => Line} */
export function listenToLists(page, { onMessage, onClose }) {
  let latest = 0;
  const stopWatching = watch(async () => {
    const own = ++latest;
    const answer = await ask("tables/lists", { page }).catch(() => {});
    if (own !== latest) return;
    if (answer?.status === OK) onMessage(JSON.parse(answer.body));
    else onClose(false);
  });
  return {
    send() {},
    close() {
      latest++;
      stopWatching();
    },
  };
}

/**
 * Two tabs may both think, but a move is played only on the turn that it was found for.
 * @param {string} game_id
 * @param {{turn_event: number, least_seconds: number}} turn
 */
async function think(game_id, turn) {
  const { turn_event, least_seconds } = turn;
  if (thinkingAbout === turn_event) return;
  thinkingAbout = turn_event;
  const call = async (/** @type {string} */ name, /** @type {object} */ asked) => {
    const { status, body } = await ask(name, asked);
    if (status !== OK) throw new Error(JSON.parse(body).detail);
    return JSON.parse(body);
  };
  while (thinkingAbout === turn_event) {
    try {
      const paced = sleep(1000 * least_seconds);
      const [move] = await Promise.all([call("computer/choose", turn), paced]);
      await call("computer/play", { game_id, move, turn_event });
      break;
    } catch (error) {
      const why = tr("the computer cannot move: {reason}", { reason: Object(error).message });
      reportDelay(turn, new Error(why));
      await sleep(RETRY_MS);
    }
  }
  reportDelay(turn);
}
