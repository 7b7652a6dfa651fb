/** The game page: takes the seats that the link holds, follows the game, and sends moves. */

import { address, Refusal, request } from "./api.js";
import { advise, COMPILING, isEngineReady } from "./board/advice.js";
import { SEATS } from "./board/seats.js";
import { Stage } from "./board/stage.js";
import { all, announce, byId, find, onClick, report, setText, sleep } from "./dom.js";
import { Chat } from "./game/chat.js";
import { runClocks } from "./game/clocks.js";
import { checkDice } from "./game/fairness.js";
import { followGame } from "./game/feed.js";
import { listenForOffers, showOffers } from "./game/offers.js";
import { showPanel } from "./game/panel.js";
import { Playback } from "./game/playback.js";
import { showLink } from "./game/sharing.js";
import { Sitting } from "./game/sitting.js";
import { showWaiting } from "./game/waiting.js";

/** @import { GameEvent } from "./types.js" */

const SENDS = 4;
const RESEND_MS = 800;

const table = byId("table");
const sitting = new Sitting(JSON.parse(table.dataset.state ?? ""));
const stage = new Stage(play);
const playback = new Playback(stage, render);
const chat = new Chat(sitting);
/** @type {GameEvent[]} */
const events = [];
let isSending = false;
let isOnline = true;

function render() {
  const { state } = sitting;
  const isCurrent = playback.isCaughtUp && stage.view?.position === state.position;
  const [isDue, isOver] = [
    isCurrent && sitting.isToMove && !isSending,
    isCurrent && sitting.isOver,
  ];
  stage.allow(isDue, state.status !== "waiting" && !isOver);
  showWaiting(sitting, sitAgain);
  chat.show();
  if (!stage.view) return;
  showPanel(sitting, { seat: stage.view.seat, isLive: playback.isLive, isDue, isOver });
  showOffers(sitting, sitting.isOver && (isCurrent || !playback.isLive));
  if (!isDue) byId("advice").replaceChildren();
  byId("hint").ariaDisabled = String(!isDue);
  const here = { game: state.game, position: stage.view.position };
  byId("analyse").setAttribute("href", address(`/analysis/${table.dataset.name}`, here));
  if (isCurrent) table.dataset.event = String(state.event);
}

/**
 * @param {string} move
 * @returns {Promise<boolean>} Whether it was accepted.
 */
async function play(move) {
  await seated;
  // A typist may be ahead of the picture, which lingers on each of the computer's turns.
  if (!playback.isCaughtUp || !sitting.isToMove) {
    playback.hurry();
    await request("GET", sitting.path).then((state) => sitting.learn(state), report);
  }
  const json = { move, ply: sitting.state.ply, event: sitting.state.event };
  isSending = true;
  try {
    await sendUntilAnswered(json);
    return true;
  } catch (error) {
    report(error);
    sitting.refresh();
    return false;
  } finally {
    isSending = false;
    render();
  }
}

/** @param {object} json A move, which the server applies once however often it comes. */
async function sendUntilAnswered(json) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await sitting.send("POST", "moves", { json });
    } catch (error) {
      const isPassing = error instanceof Refusal && [0, 502, 503].includes(error.status);
      if (!isPassing || attempt === SENDS) throw error;
      await sleep(RESEND_MS);
    }
  }
}

/** One's own end of the board goes at the bottom. */
async function sit() {
  await sitting.sit();
  const { held } = sitting;
  const isFar = held.includes(SEATS[SEATS.length / 2]) && !held.includes(SEATS[0]);
  if (isFar !== stage.views.flipped) await stage.flip();
}

async function sitAgain() {
  await sit();
  reconnect();
  await sitting.refresh();
}

/** @param {"online" | "offline" | "deleted"} connection */
function showConnection(connection) {
  const wasOnline = isOnline;
  isOnline = connection === "online";
  byId("offline").hidden = isOnline;
  if (connection === "deleted")
    setText(byId("offline"), "This game has been deleted from the server.");
  if (!isOnline || wasOnline) return;
  report();
  if (!sitting.held.length && location.hash)
    sit().then(() => sitting.held.length && reconnect(), report);
  sitting.refresh();
}

async function explainSlowStart() {
  const isWanted = Object.values(sitting.state.seats).some((player) => player.startsWith("bot:"));
  while (isWanted && !(await isEngineReady())) {
    setText(byId("engine"), COMPILING);
    await sleep(1000);
  }
  setText(byId("engine"), "");
}

onClick(byId("return"), () => playback.hurry());
onClick(byId("hint"), async () => {
  if (byId("hint").ariaDisabled === "true") return;
  const [best] = await advise(stage, play);
  if (best) announce(`The best move is ${best.move}. ${best.text}`);
});
byId("carry").addEventListener("click", () => {
  showLink(byId("carry-link"), Object.values(sitting.tokens).join(","));
});
byId("share").addEventListener("click", () => showLink(byId("watch-link"), ""));
for (const check of all("[data-opens=dice]")) {
  check.addEventListener("click", () => {
    const { isSound, text } = checkDice(sitting.state, events);
    setText(byId("dice-verdict"), text);
    byId("dice-verdict").className = isSound ? "verdict" : "notice";
    setText(find("#dice code", HTMLElement), sitting.state.dice?.commitment ?? "");
  });
}
addEventListener("hashchange", () => location.reload());

sitting.onChange = render;
playback.slowest = sitting.state.clock?.minutes ? 0.45 : 1;
listenForOffers(sitting);
runClocks(sitting);
explainSlowStart();
const seated = sit().catch(report);
await seated;
const reconnect = followGame(sitting.state.id, () => Object.values(sitting.tokens), {
  onEvent(event) {
    events.push(event);
    playback.hear(event);
    if (event.number > sitting.state.event) sitting.refresh();
  },
  onCompany(message) {
    if (message.type === "chat") chat.hear(message);
    if (message.type === "presence") sitting.present = message.seats;
    render();
  },
  onConnection: showConnection,
});
playback.begin(sitting.state.event);
render();
