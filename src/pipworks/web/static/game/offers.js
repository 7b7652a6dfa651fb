/** What a seated player may do besides moving, and the questions that others put to them. */

import * as backend from "../backend.js";
import { FACTS, teamName, teamOf, titleOf } from "../board/seats.js";
import { all, announce, button, byId, find, make, onClick, setText } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { claimSeats } from "./seating.js";

/** @import { Summary } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @typedef {[text: string, answers: Record<string, () => unknown>]} Question */

const STAND_IN = "bot:club";

/** @param {Session} session */
export function listenForOffers(session) {
  const { table } = session;
  const ofSide = () => session.tokensOf(session.side);
  onClick(byId("resign"), async () => {
    const partner = partnerOf(session);
    const waits = partner && !session.state.resigning.includes(partner);
    const team = teamName(teamOf(session.side[0]));
    const text = `Resign for ${team}? That ends the game ${waits ? "once your partner agrees" : "now"}.`;
    if (await isConfirmed(text, "Yes, resign"))
      await session.apply(table.setResigning(ofSide(), true));
  });
  for (const draw of all("#draw"))
    onClick(draw, () => session.apply(table.setDrawing(ofSide(), true)));
  onClick(byId("take-back"), () =>
    session.apply(table.takeBack(session.tokensOf(), session.state.ply)),
  );
  onClick(byId("leave"), async () => {
    const text = "Let the computer play for you? You can take your seat back at any time.";
    if (!(await isConfirmed(text, "Yes, hand it over"))) return;
    for (const seat of session.playing)
      await session.apply(table.handOver(session.tokensOf(), seat, STAND_IN));
  });
  onClick(byId("rematch"), () => rematch(session));
}

/**
 * @param {Session} session
 * @param {boolean} isOver As the board shows it.
 */
export function showOffers(session, isOver) {
  const { state, side, held } = session;
  const isPlaying = state.status === "playing" && side.length > 0;
  const people = Object.keys(state.seats).filter((seat) => state.seats[seat] === "human");
  const hasOpponent = isPlaying && people.some((seat) => teamOf(seat) !== teamOf(side[0]));
  byId("resign").hidden = !isPlaying || side.every((seat) => state.resigning.includes(seat));
  for (const draw of all("#draw")) draw.hidden = !hasOpponent || state.offering_draw !== null;
  byId("leave").hidden =
    !isPlaying || !FACTS.has_computer || people.every((seat) => held.includes(seat));
  byId("carry").hidden = !held.length || session.isOver;
  byId("take-back").hidden = !isPlaying || !state.assistance;
  byId("hint").hidden = byId("take-back").hidden || !FACTS.has_computer;
  byId("analyse").hidden = session.isOver || !state.assistance;
  byId("ending").hidden = !isOver;
  byId("rematch").hidden = !held.length && !state.rematch;
  const again = held.length ? "Join the rematch" : "Watch the rematch";
  setText(byId("rematch"), state.rematch ? again : "Rematch");
  ask(state.status === "playing" ? question(session) : undefined);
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
  const away = held.find((seat) => state.away.includes(seat));
  if (away) {
    const back = sends(() => table.handOver(tokens([away]), away, "human"));
    return [`The computer is playing ${titleOf(away)} for you.`, { "Take my seat back": back }];
  }
  if (!playing.length) return undefined;
  const offering = state.offering_draw;
  const answering = playing.filter((seat) => seat !== offering);
  if (offering && answering.length) {
    const [yes, no] = [true, false].map((is) =>
      sends(() => table.setDrawing(tokens(answering), is)),
    );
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
    return ["Your partner wants to resign.", { "Agree to resign": () => byId("resign").click() }];
  }
  const isMissing = state.seats[state.seat] === "human" && present?.includes(state.seat) === false;
  if (!isMissing || held.includes(state.seat) || state.clock?.days || !FACTS.has_computer)
    return undefined;
  const handOver = sends(() => table.handOver(tokens(playing), state.seat, STAND_IN));
  return [`${titleOf(state.seat)} is offline.`, { "Give the seat to the computer": handOver }];
}

/** @param {Question | undefined} asked */
function ask(asked) {
  const [box, [text, answers]] = [byId("question"), asked ?? ["", {}]];
  if ((box.dataset.text ?? "") === text) return;
  [box.dataset.text, box.hidden] = [text, !asked];
  const buttons = Object.entries(answers).map(([label, act]) => button(label, act));
  box.replaceChildren(make("p", text), ...buttons);
  if (!asked) return;
  announce(text);
  sound("notice");
}

/**
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
function isConfirmed(text, yes) {
  const dialog = find("#confirm", HTMLDialogElement);
  setText(byId("confirm-text"), text);
  setText(byId("confirm-yes"), yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** @param {Session} session */
async function rematch({ table, tokens, held, state }) {
  if (!held.length) return location.assign(`/games/${state.rematch}`);
  const next = await table.rematch(Object.values(tokens));
  const open = Object.entries(next.invitations).filter(([seat]) => next.seats[seat] === "open");
  const own = open.length ? [] : await backend.ownGames();
  const earlier = own.find(({ id }) => id === next.id)?.tokens;
  const seated = earlier ?? (await claimSeats(next, Object.fromEntries(open)));
  location.assign(`/games/${next.id}#${Object.values(seated).join(",")}`);
}
