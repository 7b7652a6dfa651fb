/** What is said of the board as a move is picked. */

import { listed, sentence } from "../lib/text.js";
import { endingAt, hasManyWays, onward, previewed, shown, sources } from "./state.js";

/** @import { BoardState } from "./state.js" */
/** @import { Choice, Spot } from "../types.js" */

/** @type {(state: BoardState, spot: Spot) => string} */
export function spotLabel(state, { key, label }) {
  const [way] = endingAt(state, key);
  if (way) return way.note ? `${label} (destination ${way.note})` : `${label} (destination)`;
  return sources(state).includes(key) ? `${label} (can play)` : label;
}

/** @type {(state: BoardState, choice: Choice) => string} What it does, as far as that has come. */
export function summary(state, { move, note, takes }) {
  const outcome = state.outcomes[move];
  const told = outcome?.step?.effects.filter(({ cue }) => cue.summary) ?? [];
  const dangers = outcome?.threats.filter(({ seat }) => seat === shown(state)?.seat) ?? [];
  const warnings = dangers.map(({ spot }) => `leaves ${spot} open to capture`);
  const captures = told.filter(({ cue }) => cue.summary === "capture").length;
  const others = told.filter(({ cue }) => !(captures > 1 && cue.summary === "capture"));
  const haul = captures > 1 ? `captures ${captures} on ${listed([...takes])}` : "";
  const clauses = [note, haul, ...others.map(({ text }) => text), ...warnings].filter(Boolean);
  return clauses.length ? sentence(clauses.join("; ")) : "";
}

/** @param {BoardState} state */
export function prompt(state) {
  const [{ from, to, pointed, remark }, view, choice] = [state, shown(state), previewed(state)];
  if (!view || remark) return remark ?? "";
  if (to && choice?.is_sacrifice) return `What stands on ${to} is your own.`;
  if (choice && hasManyWays(state)) return summary(state, choice);
  if (to) return `Confirm, or pick ${to} again.`;
  if (choice && choice.steps.length > 1) return `To ${choice.steps[1]}. ${summary(state, choice)}`;
  const spot = view.spots.find(({ key }) => key === pointed);
  const isTelling = spot && !(view.shows_every_target && spot.key === from);
  if (isTelling) return `${sentence(spot.label)} ${spot.detail}`;
  if (!from) return sources(state).length ? view.prompt : "";
  const next = onward(state).length ? "Pick a green destination." : "Choose what it does.";
  return view.roll ? `The roll is ${view.roll}. ${next}` : next;
}

/** @param {BoardState} state */
export function warning({ own, mayPlay, detour }) {
  const threats = own?.view.threats.filter(({ seat }) => seat === own.view.seat) ?? [];
  if (!mayPlay || detour || !threats.length) return "";
  const more = threats.length > 1 ? ` ${threats.length} of yours are in danger.` : "";
  return sentence(`careful: ${threats[0].text}`) + more;
}
