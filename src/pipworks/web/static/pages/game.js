/** The game page: takes its seats, follows the game, and sends moves. */

import * as backend from "../backend.js";
import { advise, COMPILING, clearAdvice, isCompiling } from "../board/hints.js";
import { SEATS, teamOf } from "../board/seats.js";
import { Stage } from "../board/stage.js";
import { wasLeft } from "../game/authors.js";
import { Chat } from "../game/chat.js";
import { arriveIfAwaited, runClocks } from "../game/clocks.js";
import { Concession } from "../game/concession.js";
import { withdrawIfOutdated } from "../game/confirm-dialog.js";
import { showDiceCheck } from "../game/dice-dialog.js";
import { Feed } from "../game/feed.js";
import { listenForOffers, showOffers } from "../game/offers.js";
import { isOpening, movesChosen } from "../game/opening.js";
import { Outbox } from "../game/outbox.js";
import { showPanel } from "../game/panel.js";
import { Playback } from "../game/playback.js";
import { showQuestion } from "../game/questions.js";
import { Rated } from "../game/rated.js";
import { Session } from "../game/session.js";
import { showLink } from "../game/sharing.js";
import { Tutor } from "../game/tutor.js";
import { offerTyping } from "../game/typing.js";
import { showWaiting } from "../game/waiting.js";
import { insist, onClick, report } from "../lib/actions.js";
import { all, announce, byId, setText, sleep } from "../lib/dom.js";
import { showOutage } from "../lib/notices.js";

/** @import { Message } from "../backend.js" */
/** @import { Pending } from "../game/outbox.js" */
/** @import { Update } from "../types.js" */

/** How long a typed move waits for the one before it. */
const PATIENCE_MS = 3000;
const TEAMS = ["light", "dark"].map((team) => SEATS.filter((seat) => teamOf(seat) === team));

const table = byId("table");
const session = new Session(JSON.parse(table.dataset.state ?? ""));
const arrival = session.state.event;
/** @type {Update["events"]} */
const events = [];
const stage = new Stage(play);
const playback = new Playback(stage, render);
const feed = new Feed(session.table, {
  tokens: () => session.tokensOf(),
  onMessage: hear,
  onConnection: showConnection,
});
const outbox = new Outbox(feed, render);
const chat = new Chat(session, events);
const rated = new Rated(session, render);
const concession = new Concession(session, render);
const tutor = new Tutor(session, stage, { play, onHelp: () => rated.noteHelp(), onChange: render });
let sending = Promise.resolve(true);
let reconnect = () => {};
/** Whether the notice says that it was not the time for a move. */
let wasTooEarly = false;

function render() {
  const [{ state }, { pending }, { seat, isLive }] = [session, outbox, playback];
  const isCurrent = playback.isCaughtUp && stage.view?.position === state.position;
  const isDue = isCurrent && session.isToMove && !pending;
  const isOver = session.isOver && (isCurrent || !isLive);
  stage.allow(isDue, state.status !== "waiting" && !(isOver && isLive));
  if (isCurrent && pending?.ply === state.ply) playback.showOwn(pending.move);
  withdrawIfOutdated(session.isOver);
  showWaiting(session, sit);
  chat.show();
  showDiceCheck(state, events);
  if (!seat) return;
  const delay = tutor.isChecking ? "The tutor is checking…" : pending ? "Sending…" : "";
  showPanel(session, { seat, isLive, isDue, isOver, delay });
  showOffers(session, isOver, rated);
  concession.show(isDue);
  showQuestion(session, isCurrent && !pending ? concession.question : undefined);
  arriveIfAwaited(session).catch(report);
  if (!isDue) clearAdvice();
  if (isDue && wasTooEarly) report();
  wasTooEarly &&= !isDue;
  byId("hint").ariaDisabled = String(!isDue);
  const moves = movesChosen(playback.line.steps, session.held);
  showDifferences();
  rated.show(isOver, moves > 0, tutor.isOn);
  tutor.show(isDue, moves);
  byId("take-back").ariaDisabled = String(!moves || Boolean(pending));
  const here = { game: state.game, position: stage.view?.position ?? state.position };
  byId("analyse").setAttribute("href", backend.link(`/analysis/${table.dataset.name}`, here));
  if (isCurrent && !pending) table.dataset.event = String(state.event);
}

/** What differs from the lessons stands until the first move. */
function showDifferences() {
  const isWanted = !session.isOver && isOpening(playback.line.steps, session.held, TEAMS);
  for (const note of all("#differences")) note.hidden = !isWanted;
}

/**
 * @param {string} move
 * @returns {Promise<boolean>} False if it was refused.
 */
async function play(move) {
  const refuse = (/** @type {string} */ why) => {
    report(new Error(`${move.trim()} is not played: ${why}`));
    wasTooEarly = true;
    return false;
  };
  if (!playback.isLive) return refuse("you are looking at an earlier position");
  await seated;
  if (outbox.pending) await Promise.race([sending, sleep(PATIENCE_MS)]);
  // A typist may be ahead of the picture, which lingers on each of the computer's turns.
  playback.hurry();
  if (!session.isToMove) await session.refresh().catch(() => {});
  if (outbox.pending) return refuse("your last move is still being sent");
  if (!session.isToMove) return refuse("it is not your turn");
  const { seat, ply, event } = session.state;
  chat.markRead();
  sending = send({ seat, move: move.trim(), ply, event }, () => tutor.allows(move.trim()));
  return sending;
}

/**
 * @param {Pending} pending
 * @param {() => Promise<boolean>} [mayGo]
 */
async function send(pending, mayGo) {
  try {
    if (!(await outbox.send(pending, mayGo))) playback.withdrawOwn();
    return true;
  } catch (error) {
    report(error);
    playback.withdrawOwn();
    return false;
  } finally {
    render();
  }
}

/**
 * One's own end of the board goes at the bottom.
 * @param {string[]} [tokens]
 */
async function sit(tokens) {
  await session.sit(tokens);
  const { held } = session;
  playback.story.held = held;
  const isFar = held.includes(SEATS[SEATS.length / 2]) && !held.includes(SEATS[0]);
  if (isFar !== stage.state.isFlipped) await insist(() => stage.flip());
  reconnect();
  rated.refresh();
  render();
}

/** @param {"online" | "offline" | "deleted"} connection */
function showConnection(connection) {
  const offline = "No connection to the server. Trying again…";
  showOutage({ online: "", offline, deleted: backend.DELETED }[connection]);
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "update") {
    events.push(...message.events);
    playback.hear(message.events);
    if (message.state) session.learn(message.state, true);
    rated.hear(message.events);
    noticeLeavers(message.events);
    return;
  }
  if (message.type === "chat") chat.hear(message);
  if (message.type === "presence") session.present = message.seats;
  render();
}

/** @param {Update["events"]} news One's own seat may have been left in another tab. */
function noticeLeavers(news) {
  const left = SEATS.filter((seat) => wasLeft(news, seat, arrival));
  if (left.length) chat.renameAuthors();
  if (left.some((seat) => session.held.includes(seat))) sit().catch(report);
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

onClick(byId("return"), () => playback.resume());
onClick(byId("hint"), async () => {
  const [best] = await advise(stage, play);
  if (!best) return;
  rated.noteHelp();
  announce(`The best move is ${best.move}. ${best.why}`);
});
for (const use of ["click", "auxclick", "contextmenu"])
  byId("analyse").addEventListener(use, () => rated.noteHelp());
onClick(byId("concede"), () => concession.accept());
for (const carry of all("#carry"))
  carry.addEventListener("click", () => {
    showLink(byId("carry-link"), Object.values(session.tokens).join(","));
  });
for (const share of all("#share"))
  share.addEventListener("click", () => showLink(byId("watch-link"), ""));
for (const opener of all("[data-opens=dice]")) opener.addEventListener("click", render);
addEventListener("hashchange", () => location.reload());
document.addEventListener("visibilitychange", render);

session.onChange = render;
playback.slowest = session.state.clock?.minutes ? 0.45 : 1;
listenForOffers(session, rated);
offerTyping();
runClocks(session);
explainSlowStart();
const seated = sit().catch(report);
await seated;
reconnect = feed.connect;
feed.connect();
for (const note of all("#differences:not([hidden])")) announce(note.textContent ?? "");
playback.begin(session.state.event);
const leftOver = outbox.leftOver(session.held);
if (leftOver) sending = send(leftOver);
