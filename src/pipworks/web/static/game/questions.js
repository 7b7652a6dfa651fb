/** The questions that others put to a seated player. */

import { FACTS, SEATS, teamName, teamOf, titleOf } from "../board/seats.js";
import { button, insist } from "../lib/actions.js";
import { announce, byId, make, setText, sleep } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { duration, listed } from "../lib/text.js";
import { isConfirmed } from "./confirm-dialog.js";
import { resigning } from "./confirmations.js";

/** @import { Summary } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {[text: string, answers: Record<string, () => unknown>]} Question */

export const STAND_IN = "bot:club";
const HAND_OVER = "Give the seat to the computer";

/** @type {Question[1]} The answers to the question on show, as the game now stands. */
let answers = {};

/**
 * @param {Session} session
 * @param {string[]} seats Of one team. It is they who resign, whoever has the turn by then.
 */
export async function resign(session, seats) {
  const own = teamOf(seats[0]);
  const team = { name: teamName(own), seats: SEATS.filter((seat) => teamOf(seat) === own) };
  if (await isConfirmed(() => resigning(session.state, seats, team)))
    await session.apply(session.table.setResigning(session.tokensOf(seats), true));
}

/** @param {Session} session */
function partnerOf({ state, side }) {
  const isPartner = (/** @type {string} */ seat) =>
    teamOf(seat) === teamOf(side[0]) && !side.includes(seat) && state.seats[seat] === "human";
  return side.length ? Object.keys(state.seats).find(isPartner) : undefined;
}

/**
 * @param {Session} session
 * @returns {Question | undefined}
 */
function question(session) {
  const { state, held, playing, side, present } = session;
  const [{ table }, tokens] = [session, session.tokensOf.bind(session)];
  /** @type {(change: () => Promise<Summary>) => () => unknown} */
  const sends = (change) => () => session.apply(change());
  const away = held.filter((seat) => state.away.includes(seat));
  if (away.length) {
    const back = async () => {
      for (const seat of away) await session.apply(table.handOver(tokens([seat]), seat, "human"));
    };
    const titles = listed(away.map(titleOf));
    return [`The computer is playing ${titles} for you.`, { "Take my seat back": back }];
  }
  const lent = held.filter((seat) => state.bots[seat]);
  const reclaim = { "Take my seat back": sends(() => table.unseatBot(tokens(lent))) };
  /** @type {Question | undefined} */
  const ofBots = lent.length
    ? [`A bot is playing ${listed(lent.map(titleOf))} for you.`, reclaim]
    : undefined;
  if (!playing.length) return ofBots;
  const offering = state.offering_draw;
  const answering = playing.filter((seat) => seat !== offering);
  if (offering && answering.length) {
    const yes = sends(() => table.acceptDraw(tokens(answering)));
    const no = sends(() => table.setDrawing(tokens(answering), false));
    return [`${titleOf(offering)} offers a draw.`, { "Accept the draw": yes, Decline: no }];
  }
  if (offering)
    return [
      "You have offered a draw.",
      { Withdraw: sends(() => table.setDrawing(tokens(side), false)) },
    ];
  if (side.every((seat) => state.resigning.includes(seat))) {
    const withdraw = sends(() => table.setResigning(tokens(side), false));
    return ["Your partner has yet to agree to resign.", { "Withdraw resignation": withdraw }];
  }
  if (state.resigning.includes(partnerOf(session) ?? "")) {
    return ["Your partner wants to resign.", { "Agree to resign": () => resign(session, side) }];
  }
  const isMissing = state.seats[state.seat] === "human" && present?.includes(state.seat) === false;
  if (!isMissing || held.includes(state.seat) || state.clock?.days || !FACTS.has_computer)
    return ofBots;
  const handOver = sends(() => table.handOver(tokens(playing), state.seat, STAND_IN));
  return [`${titleOf(state.seat)} is offline.`, { [HAND_OVER]: handOver }];
}

/**
 * @param {Session} session
 * @param {Question} [ofComputer] It waits behind any other.
 */
export function showQuestion(session, ofComputer) {
  const asked = session.state.status === "playing" ? (question(session) ?? ofComputer) : undefined;
  const [box, text] = [byId("question"), asked?.[0] ?? ""];
  answers = asked?.[1] ?? {};
  if ((box.dataset.text ?? "") === text) return;
  [box.dataset.text, box.hidden] = [text, !asked];
  const buttons = Object.keys(answers).map((label) =>
    button(label, () => answers[label](), "", box),
  );
  box.replaceChildren(make("p", text), ...buttons);
  box.classList.toggle("patient", HAND_OVER in answers);
  if (!asked) return;
  if (HAND_OVER in answers) countDown(session, buttons[0]);
  announce(text);
  sound("notice");
}

/**
 * The server is asked again when the time is up, since an outage starts the wait afresh.
 * @param {Session} session
 * @param {HTMLElement} control
 */
async function countDown({ table }, control) {
  const face = control.appendChild(make("span", "", "countdown"));
  control.ariaDisabled = "true";
  while (control.isConnected) {
    const seconds = await insist(table.secondsToWait).catch(() => 0);
    if (!seconds) break;
    const end = Date.now() + 1000 * seconds;
    for (; control.isConnected && Date.now() < end; await sleep(200))
      setText(face, ` in ${duration(Math.ceil((end - Date.now()) / 1000))}`);
  }
  face.remove();
  control.ariaDisabled = "false";
}
