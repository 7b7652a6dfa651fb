/** What a seated player may do besides moving, and the questions that others put to them. */

import { request } from "../api.js";
import { teamName, teamOf, titleOf } from "../board/seats.js";
import { all, announce, button, byId, find, make, onClick, setText } from "../dom.js";
import { claimSeats } from "../seating.js";
import { sound } from "../sounds.js";

/** @import { Sitting } from "./sitting.js" */

/** @typedef {[text: string, answers: Record<string, () => unknown>]} Question */

const STAND_IN = { player: "bot:club" };

/** @param {Sitting} sitting */
export function listenForOffers(sitting) {
  const forSide = (/** @type {string} */ route) =>
    sitting.send("POST", route, { seats: sitting.side });
  onClick(byId("resign"), async () => {
    const partner = partnerOf(sitting);
    const waits = partner && !sitting.state.resigning.includes(partner);
    const team = teamName(teamOf(sitting.side[0]));
    const text = `Resign for ${team}? That ends the game ${waits ? "once your partner agrees" : "now"}.`;
    if (await isConfirmed(text, "Yes, resign")) await forSide("resignation");
  });
  for (const draw of all("#draw")) onClick(draw, () => forSide("draw"));
  onClick(byId("take-back"), () =>
    sitting.send("POST", "take-back", { json: { ply: sitting.state.ply } }),
  );
  onClick(byId("leave"), async () => {
    const text = "Let the computer play for you? You can take your seat back at any time.";
    if (!(await isConfirmed(text, "Yes, hand it over"))) return;
    for (const seat of sitting.playing)
      await sitting.send("PUT", `seats/${seat}`, { json: STAND_IN });
  });
  onClick(byId("rematch"), () => rematch(sitting));
}

/**
 * @param {Sitting} sitting
 * @param {boolean} isOver As the board shows it.
 */
export function showOffers(sitting, isOver) {
  const { state, side, held } = sitting;
  const isPlaying = state.status === "playing" && side.length > 0;
  const people = Object.keys(state.seats).filter((seat) => state.seats[seat] === "human");
  const hasOpponent = isPlaying && people.some((seat) => teamOf(seat) !== teamOf(side[0]));
  byId("resign").hidden = !isPlaying || side.every((seat) => state.resigning.includes(seat));
  for (const draw of all("#draw")) draw.hidden = !hasOpponent || state.offering_draw !== null;
  byId("leave").hidden = !isPlaying || people.every((seat) => held.includes(seat));
  byId("carry").hidden = !held.length || sitting.isOver;
  byId("hint").hidden = byId("take-back").hidden = !isPlaying || !state.assistance;
  byId("analyse").hidden = sitting.isOver || !state.assistance;
  byId("ending").hidden = !isOver;
  byId("rematch").hidden = !held.length && !state.rematch;
  const again = held.length ? "Join the rematch" : "Watch the rematch";
  setText(byId("rematch"), state.rematch ? again : "Rematch");
  ask(state.status === "playing" ? question(sitting) : undefined);
}

/** @param {Sitting} sitting */
function partnerOf({ state, side }) {
  const isPartner = (/** @type {string} */ seat) =>
    teamOf(seat) === teamOf(side[0]) && !side.includes(seat) && state.seats[seat] === "human";
  return side.length ? Object.keys(state.seats).find(isPartner) : undefined;
}

/**
 * @param {Sitting} sitting
 * @returns {Question | undefined}
 */
function question(sitting) {
  const { state, held, playing, side, present } = sitting;
  /** @type {(method: string, route: string, seats: string[], json?: object) => () => unknown} */
  const sends = (method, route, seats, json) => () => sitting.send(method, route, { seats, json });
  const away = held.find((seat) => state.away.includes(seat));
  if (away) {
    const back = sends("PUT", `seats/${away}`, [away], { player: "human" });
    return [`The computer is playing ${titleOf(away)} for you.`, { "Take my seat back": back }];
  }
  if (!playing.length) return undefined;
  const offering = state.offering_draw;
  const answering = playing.filter((seat) => seat !== offering);
  if (offering && answering.length) {
    const [yes, no] = ["POST", "DELETE"].map((method) => sends(method, "draw", answering));
    return [`${titleOf(offering)} offers a draw.`, { "Accept the draw": yes, Decline: no }];
  }
  if (offering) return ["You have offered a draw.", { Withdraw: sends("DELETE", "draw", side) }];
  if (side.every((seat) => state.resigning.includes(seat))) {
    const withdraw = sends("DELETE", "resignation", side);
    return ["Your partner has yet to agree to resign.", { "Withdraw resignation": withdraw }];
  }
  if (state.resigning.includes(partnerOf(sitting) ?? "")) {
    return ["Your partner wants to resign.", { "Agree to resign": () => byId("resign").click() }];
  }
  const isMissing = state.seats[state.seat] === "human" && present?.includes(state.seat) === false;
  if (!isMissing || held.includes(state.seat) || state.clock?.days) return undefined;
  const handOver = sends("PUT", `seats/${state.seat}`, playing, STAND_IN);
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

/** @param {Sitting} sitting */
async function rematch({ path, tokens, held, state }) {
  if (!held.length) return location.assign(`/games/${state.rematch}`);
  const next = await request("POST", `${path}/rematch`, { tokens: Object.values(tokens) });
  const open = Object.entries(next.invitations).filter(([seat]) => next.seats[seat] === "open");
  /** @type {{id: string, tokens: Record<string, string>}[]} */
  const own = open.length ? [] : await request("GET", "/api/games");
  const earlier = own.find(({ id }) => id === next.id)?.tokens;
  const seated = earlier ?? (await claimSeats(next, Object.fromEntries(open)));
  location.assign(`/games/${next.id}#${Object.values(seated).join(",")}`);
}
