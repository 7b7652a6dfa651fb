/** Resigning: for a team it takes every person in it. */

import { request } from "./api.js";
import { byId, find, report, setText } from "./dom.js";
import { teamName, teamOf } from "./panel.js";

/** @import { State } from "./types.js" */

/**
 * @param {State} state
 * @param {Record<string, string>} tokens The seats played from this page.
 */
export function offerResignation(state, tokens) {
  const held = Object.keys(tokens);
  const [resign, playOn] = [byId("resign"), byId("play-on")];
  resign.hidden = playOn.hidden = true;
  if (state.status !== "playing" || !held.length) return;

  // A screen that both teams share resigns for the one whose turn it is.
  const teams = held.map(teamOf);
  const team = teams.includes(teamOf(state.seat)) ? teamOf(state.seat) : teams[0];
  const own = held.filter((seat) => teamOf(seat) === team);
  const partner = Object.keys(state.seats).find(
    (seat) => teamOf(seat) === team && !own.includes(seat) && state.seats[seat] === "human",
  );
  const partnerHasResigned = partner !== undefined && state.resigning.includes(partner);
  playOn.hidden = !own.every((seat) => state.resigning.includes(seat));
  resign.hidden = !playOn.hidden;
  setText(resign, partnerHasResigned ? "Agree to resign" : "Resign");

  const send = (/** @type {string} */ method) =>
    request(method, `/api/games/${state.id}/resignation`, {
      tokens: own.map((seat) => tokens[seat]),
    }).then(() => report(), report);

  playOn.onclick = () => send("DELETE");
  resign.onclick = () => {
    const dialog = find("#confirm", HTMLDialogElement);
    const then = partner && !partnerHasResigned ? "once your partner agrees" : "now";
    setText(byId("confirm-text"), `Resign for ${teamName(team)}? That ends the game ${then}.`);
    dialog.returnValue = "";
    dialog.onclose = () => dialog.returnValue === "yes" && send("POST");
    dialog.showModal();
  };
}
