/** What is said of the board as a move is picked. */

import { tr, trCount } from "../lib/language.js";
import { listed, sentence } from "../lib/text.js";
import { endingAt, hasManyWays, onward, previewed, shown, sources } from "./state.js";

/** @import { BoardState } from "./state.js" */
/** @import { Choice, Spot } from "../types.js" */

/** @type {(state: BoardState, spot: Spot) => string} */
export function spotLabel(state, { key, label }) {
  const [way] = endingAt(state, key);
  if (way?.note) return tr("{place} (destination {way})", { place: label, way: way.note });
  if (way) return tr("{place} (destination)", { place: label });
  return sources(state).includes(key) ? tr("{place} (can play)", { place: label }) : label;
}

/** @type {(state: BoardState, choice: Choice) => string} What it does, as far as that has come. */
export function summary(state, { move, note, takes }) {
  const outcome = state.outcomes[move];
  const told = outcome?.step?.effects.filter(({ cue }) => cue.summary) ?? [];
  const dangers = outcome?.threats.filter(({ seat }) => seat === shown(state)?.seat) ?? [];
  const warnings = dangers.map(({ spot }) =>
    tr("Leaves {place} open to capture.", { place: spot }),
  );
  const captures = told.filter(({ cue }) => cue.summary === "capture").length;
  const others = told.filter(({ cue }) => !(captures > 1 && cue.summary === "capture"));
  const haul =
    captures > 1 &&
    trCount("Captures {count} on {places}.", "Captures {count} on {places}.", captures, {
      places: listed([...takes]),
    });
  const sentences = [note && sentence(note), haul, ...others.map(({ text }) => text), ...warnings];
  return sentences.filter(Boolean).join(" ");
}

/** @param {BoardState} state */
export function prompt(state) {
  const [{ from, to, pointed, remark }, view, choice] = [state, shown(state), previewed(state)];
  if (!view || remark) return remark ?? "";
  if (to && choice?.is_sacrifice) return tr("What stands on {place} is your own.", { place: to });
  if (choice && hasManyWays(state)) return summary(state, choice);
  if (to) return tr("Confirm, or pick {place} again.", { place: to });
  if (choice && choice.steps.length > 1)
    return `${tr("To {place}.", { place: choice.steps[1] })} ${summary(state, choice)}`;
  const spot = view.spots.find(({ key }) => key === pointed);
  const isTelling = spot && !(view.shows_every_target && spot.key === from);
  if (isTelling) return `${sentence(spot.label)} ${spot.detail}`;
  if (!from) return sources(state).length ? view.prompt : "";
  const next = onward(state).length ? tr("Pick a green destination.") : tr("Choose what it does.");
  return view.roll ? `${tr("The roll is {roll}.", { roll: view.roll })} ${next}` : next;
}

/** @param {BoardState} state */
export function warning({ own, mayPlay, detour }) {
  const threats = own?.view.threats.filter(({ seat }) => seat === own.view.seat) ?? [];
  if (!mayPlay || detour || !threats.length) return "";
  const first = tr("Careful: {threat}.", { threat: threats[0].text });
  const all = trCount(
    "{count} of yours is in danger.",
    "{count} of yours are in danger.",
    threats.length,
  );
  return threats.length > 1 ? `${first} ${all}` : first;
}
