/** The dialog that checks a game's dice. */

import { FACTS } from "../board/seats.js";
import { all, byId, find, setText } from "../lib/dom.js";
import { diceWitnessed } from "./seating.js";

/** @import { Summary, Update } from "../types.js" */

/**
 * @param {Summary} state
 * @param {Update["events"]} events Those that have come so far.
 */
export async function showDiceCheck({ dice, id, event }, events) {
  if (!all("#dice[open]").length) return;
  setText(find("#dice code", HTMLElement), dice?.commitment ?? "");
  if (events.length < event) return say("Fetching the game's rolls…", "quiet");
  const fairness = await import("./fairness.js").catch(() => {}); // Its hashes are large.
  if (!fairness) return say("The check could not be loaded. Reload the page to run it.", "nudge");
  const { isSound, text } = fairness.checkDice(dice, events, diceWitnessed(id), FACTS.rolls);
  say(text, isSound ? "verdict" : "notice");
}

/**
 * @param {string} text
 * @param {string} look
 */
function say(text, look) {
  setText(byId("dice-verdict"), text);
  byId("dice-verdict").className = look;
}
