/** What a seated player may do besides moving. */

import * as backend from "../backend.js";
import { FACTS, teamOf } from "../board/seats.js";
import { leaveFor, onClick } from "../lib/actions.js";
import { all, byId, setText } from "../lib/dom.js";
import { isConfirmed } from "./confirm-dialog.js";
import { cancelling, handingOver } from "./confirmations.js";
import { resign, STAND_IN } from "./questions.js";
import { addressOf, claimSeats, tabTokens } from "./seating.js";

/** @import { Rated } from "./rated.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Rated} rated
 */
export function listenForOffers(session, rated) {
  const { table } = session;
  onClick(byId("resign"), () => resign(session, session.side));
  for (const draw of all("#draw"))
    onClick(draw, () => session.apply(table.setDrawing(session.tokensOf(session.side), true)));
  onClick(byId("take-back"), () => takeBack(session));
  onClick(byId("leave"), async () => {
    const seats = session.playing;
    if (!(await isConfirmed(() => handingOver(session.state, seats)))) return;
    for (const seat of seats)
      await session.apply(table.handOver(session.tokensOf(), seat, STAND_IN));
  });
  onClick(byId("cancel"), async () => {
    const tokens = [...session.tokensOf(), session.invitation ?? ""].filter(Boolean);
    if (await isConfirmed(() => askToCancel(session))) await session.apply(table.cancel(tokens));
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
  byId("cancel").hidden = !askToCancel(session);
  byId("ending").hidden = !isOver || state.stopped === "cancelled";
  byId("go-home").hidden = state.stopped !== "cancelled";
  byId("rematch").hidden = !held.length && !state.rematch;
  const again = held.length ? "Join the rematch" : "Watch the rematch";
  setText(byId("rematch"), state.rematch ? again : rated.leadsOn ? "Next game" : "Rematch");
}

/** @param {Session} session */
async function takeBack(session) {
  try {
    await session.apply(session.table.takeBack(session.tokensOf(), session.state.ply));
  } catch (error) {
    if (!(error instanceof backend.Refusal && error.isConflict)) throw error;
    throw new Error("the game had already changed, so nothing more is taken back");
  }
}

/** @param {Session} session */
function askToCancel({ state, held, invitation }) {
  return cancelling(state, held, invitation !== null);
}

/** @param {Session} session */
async function rematch({ table, tokens, held, state }) {
  if (!held.length) return leaveFor(backend.link(`/games/${state.rematch}`));
  const next = await table.rematch(Object.values(tokens));
  const open = Object.entries(next.invitations).filter(([seat]) => next.seats[seat] === "open");
  const seated = Object.values(await claimSeats(next, Object.fromEntries(open)));
  return leaveFor(addressOf(next.id, [...tabTokens(next.id), ...seated]));
}
