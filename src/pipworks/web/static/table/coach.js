/** What all that the coach says has in common: whose level it assumes, and the name of a plan. */

import { link } from "../backend.js";
import { tr } from "../lib/language.js";
import { html } from "../lib/ui.js";
import { myLevel, resultsOn } from "../rating/results.js";

/** @import { Players } from "../types.js" */
/** @import { Setup } from "./setup.js" */

/** A longer tag names no level. */
const LONGEST_TAG = 200;

/** @type {(setup: Setup, tags: Record<string, string>, chosen?: number | null) => Players} */
export function playersOf({ scale }, tags, chosen = null) {
  const [seats, light, dark] = [tags.Seats, tags.Light, tags.Dark].map((tag = "") =>
    tag.length > LONGEST_TAG ? "?" : tag,
  );
  return { seats, light, dark, own: resultsOn(scale).length ? myLevel(scale) : null, chosen };
}

/** @type {(name: string, topic: string) => string} */
export const figureOf = (name, topic) => `${link(`/strategy/${name}`)}#strategy-${topic}`;

/** @param {{setup: Setup, topic?: string}} props The guide opens beside the game, which goes on. */
export function PlanLink({ setup: { name, facts }, topic = "" }) {
  const plan = facts.plans[topic];
  return (
    plan &&
    html`<a class="plan" href=${figureOf(name, topic)} target="_blank" rel="noopener"
      title=${tr("See it in the strategy guide")}>${plan.name}</a> `
  );
}
