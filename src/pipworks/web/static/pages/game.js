/** The game page: takes the seats that the link holds, follows the game, and sends moves. */

import * as backend from "../backend.js";
import { advise, COMPILING, isCompiling } from "../board/hints.js";
import { FACTS, SEATS } from "../board/seats.js";
import { Stage } from "../board/stage.js";
import { Chat } from "../game/chat.js";
import { runClocks } from "../game/clocks.js";
import { followGame } from "../game/feed.js";
import { listenForOffers, showOffers } from "../game/offers.js";
import { showPanel } from "../game/panel.js";
import { Playback } from "../game/playback.js";
import { diceWitnessed } from "../game/seating.js";
import { Session } from "../game/session.js";
import { showLink } from "../game/sharing.js";
import { showWaiting } from "../game/waiting.js";
import { all, announce, byId, find, onClick, report, setText, sleep } from "../lib/dom.js";
import { address } from "../lib/text.js";

/** @import { Message } from "../backend.js" */
/** @import { Update } from "../types.js" */

const SENDS = 4;
const RESEND_MS = 800;

const table = byId("table");
const session = new Session(JSON.parse(table.dataset.state ?? ""));
const stage = new Stage(play);
const playback = new Playback(stage, render);
const chat = new Chat(session);
/** @type {Update["events"]} */
const events = [];
let isSending = false;
let isOnline = true;

function render() {
  const { state } = session;
  const isCurrent = playback.isCaughtUp && stage.view?.position === state.position;
  const [isDue, isOver] = [
    isCurrent && session.isToMove && !isSending,
    isCurrent && session.isOver,
  ];
  stage.allow(isDue, state.status !== "waiting" && !isOver);
  showWaiting(session, sitAgain);
  chat.show();
  if (!stage.view) return;
  showPanel(session, { seat: stage.view.seat, isLive: playback.isLive, isDue, isOver });
  showOffers(session, session.isOver && (isCurrent || !playback.isLive));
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
  if (!playback.isCaughtUp || !session.isToMove) {
    playback.hurry();
    await session.table.state().then((state) => session.learn(state), report);
  }
  if (session.isToMove) playback.showOwn(move.trim());
  const { ply, event } = session.state;
  isSending = true;
  try {
    await sendUntilAnswered({ move, ply, event });
    return true;
  } catch (error) {
    report(error);
    await playback.withdrawOwn().catch(report);
    return false;
  } finally {
    isSending = false;
    render();
  }
}

/** @param {{move: string, ply: number, event: number}} move It is applied once, however often sent. */
async function sendUntilAnswered(move) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await session.apply(session.table.move(session.tokensOf(), move));
    } catch (error) {
      const isTransient = error instanceof backend.Refusal && error.isTransient;
      if (!isTransient || attempt === SENDS) throw error;
      await sleep(RESEND_MS);
    }
  }
}

/** One's own end of the board goes at the bottom. */
async function sit() {
  await session.sit();
  const { held } = session;
  const isFar = held.includes(SEATS[SEATS.length / 2]) && !held.includes(SEATS[0]);
  if (isFar !== stage.views.flipped) await stage.flip();
}

async function sitAgain() {
  await sit();
  reconnect();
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
  if (!session.held.length && location.hash)
    sit().then(() => session.held.length && reconnect(), report);
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "update") {
    events.push(...message.events);
    playback.hear(message.events);
    if (message.state) session.learn(message.state);
    return;
  }
  if (message.type === "chat") chat.hear(message);
  if (message.type === "presence") session.present = message.seats;
  render();
}

/** While the game waits for the computer, the page says so if that is for a compilation. */
async function explainSlowStart() {
  if (session.state.assistance) isCompiling();
  for (let event = 0; !session.isOver; await sleep(1000)) {
    const { seats, seat, status } = session.state;
    const isSlow = status === "playing" && seats[seat] !== "human" && event === session.state.event;
    event = session.state.event;
    setText(byId("engine"), isSlow && (await isCompiling()) ? COMPILING : "");
  }
}

onClick(byId("return"), () => playback.hurry());
onClick(byId("hint"), async () => {
  if (byId("hint").ariaDisabled === "true") return;
  const [best] = await advise(stage, play);
  if (best) announce(`The best move is ${best.move}. ${best.text}`);
});
byId("carry").addEventListener("click", () => {
  showLink(byId("carry-link"), Object.values(session.tokens).join(","));
});
byId("share").addEventListener("click", () => showLink(byId("watch-link"), ""));
for (const check of all("[data-opens=dice]")) {
  onClick(check, async () => {
    const { checkDice } = await import("../game/fairness.js"); // Its hashes are large.
    const { dice, id } = session.state;
    const { isSound, text } = checkDice(dice, events, diceWitnessed(id), FACTS.rolls);
    setText(byId("dice-verdict"), text);
    byId("dice-verdict").className = isSound ? "verdict" : "notice";
    setText(find("#dice code", HTMLElement), session.state.dice?.commitment ?? "");
  });
}
addEventListener("hashchange", () => location.reload());

session.onChange = render;
playback.slowest = session.state.clock?.minutes ? 0.45 : 1;
listenForOffers(session);
runClocks(session);
explainSlowStart();
const seated = sit().catch(report);
await seated;
const reconnect = followGame(session.table, () => session.tokensOf(), hear, showConnection);
playback.begin(session.state.event);
render();
