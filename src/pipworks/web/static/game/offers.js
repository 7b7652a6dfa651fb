/** What a seated player may do besides moving. */

import * as backend from "../backend.js";
import { FACTS, teamName, teamOf } from "../board/seats.js";
import { leaveFor, onClick } from "../lib/actions.js";
import { all, byId, find, setText } from "../lib/dom.js";
import { partnerOf, STAND_IN } from "./questions.js";
import { addressOf, claimSeats, tabTokens } from "./seating.js";

/** @import { Rated } from "./rated.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Rated} rated
 */
export function listenForOffers(session, rated) {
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
  onClick(byId("cancel"), async () => {
    const tokens = [...session.tokensOf(), session.invitation ?? ""].filter(Boolean);
    if (await isConfirmed("Cancel this table for everyone?", "Yes, cancel it", "Keep waiting"))
      await session.apply(table.cancel(tokens));
  });
  onClick(byId("rematch"), () => (rated.leadsOn ? rated.startNext() : rematch(session)));
}

/**
 * @param {Session} session
 * @param {boolean} isOver As the board shows it.
 * @param {Rated} rated
 */
export function showOffers(session, isOver, rated) {
  const { state, side, held } = session;
  const isPlaying = state.status === "playing" && side.length > 0;
  const people = Object.keys(state.seats).filter((seat) => state.seats[seat] === "human");
  const hasOpponent = isPlaying && people.some((seat) => teamOf(seat) !== teamOf(side[0]));
  byId("resign").hidden = !isPlaying || side.every((seat) => state.resigning.includes(seat));
  for (const draw of all("#draw")) draw.hidden = !hasOpponent || state.offering_draw !== null;
  byId("leave").hidden =
    !isPlaying || !FACTS.has_computer || people.every((seat) => held.includes(seat));
  for (const carry of all("#carry")) carry.hidden = !held.length || session.isOver;
  byId("take-back").hidden = !isPlaying || !state.assistance;
  byId("hint").hidden = byId("take-back").hidden || !FACTS.has_computer;
  byId("analyse").hidden = session.isOver || !state.assistance;
  const isHost = state.hosts.length
    ? held.some((seat) => state.hosts.includes(seat))
    : session.invitation !== null;
  const isKeptWaiting = held.length > 0 && state.awaited.some((seat) => !held.includes(seat));
  byId("cancel").hidden = !(state.status === "waiting" ? isHost : isKeptWaiting);
  byId("ending").hidden = !isOver || state.stopped === "cancelled";
  byId("go-home").hidden = state.stopped !== "cancelled";
  byId("rematch").hidden = !held.length && !state.rematch;
  const again = held.length ? "Join the rematch" : "Watch the rematch";
  setText(byId("rematch"), state.rematch ? again : rated.leadsOn ? "Next game" : "Rematch");
}

/**
 * @param {string} text
 * @param {string} yes
 * @param {string} [no]
 * @returns {Promise<boolean>}
 */
function isConfirmed(text, yes, no = "Keep playing") {
  const dialog = find("#confirm", HTMLDialogElement);
  setText(byId("confirm-text"), text);
  setText(byId("confirm-yes"), yes);
  setText(byId("confirm-no"), no);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** @param {Session} session */
async function rematch({ table, tokens, held, state }) {
  if (!held.length) return leaveFor(backend.link(`/games/${state.rematch}`));
  const next = await table.rematch(Object.values(tokens));
  const open = Object.entries(next.invitations).filter(([seat]) => next.seats[seat] === "open");
  const seated = Object.values(await claimSeats(next, Object.fromEntries(open)));
  return leaveFor(addressOf(next.id, [...tabTokens(next.id), ...seated]));
}
