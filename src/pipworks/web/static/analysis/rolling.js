/** Choosing the roll on the analysis board: the one at a real table, or a random one. */

import { Button } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { classes, html } from "../lib/ui.js";
import { step } from "./playing.js";
import { isRollOpen, rollsOffered } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { PossibleRoll } from "../types.js" */
/** @import { Props } from "./page.js" */

/** @param {Props} props */
export function Rolling({ analysis, state }) {
  const rolls = rollsOffered(state);
  if (!rolls.length) return null;
  const chosen = rolls.find(({ roll }) => roll === state.roll) ?? rolls[0];
  const choose = (/** @type {Typed} */ event) =>
    analysis.store.set({ roll: event.currentTarget.value });
  return html`<div id="rolling" class=${classes("row rolling", isRollOpen(state.tree) && "is-correction")}>
    <select aria-label=${tr("A roll of your choice")} value=${chosen.roll} onChange=${choose}>
      ${rolls.map(({ roll, words }) => html`<option value=${roll}>${words}</option>`)}
    </select>
    <${Button} class="primary" kind="rolling" onClick=${() => step(analysis, chosen.roll)}>${tr("Use this roll")}<//>
    <${Button} kind="rolling" onClick=${() => step(analysis, drawn(rolls).roll)}>${trAs("a roll", "Random")}<//>
  </div>`;
}

/** @param {PossibleRoll[]} rolls */
function drawn(rolls) {
  let left = Math.random();
  const found = rolls.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  return found ?? rolls[0];
}
