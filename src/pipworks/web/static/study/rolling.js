/** Choosing the roll on the analysis board: the one at a real table, or a random one. */

import { onClick } from "../lib/actions.js";
import { all, byId, find } from "../lib/dom.js";

/** @import { View } from "../types.js" */

/**
 * @param {View} view
 * @param {(roll: string) => unknown} step
 */
export function offerRolls({ rolls }, step) {
  for (const rolling of all("#rolling")) {
    const choice = find("select", HTMLSelectElement, rolling);
    rolling.hidden = !rolls.length;
    if (!choice.length) choice.append(...rolls.map(({ roll, words }) => new Option(words, roll)));
    onClick(byId("roll-chosen"), () => step(choice.value), rolling);
    onClick(byId("roll-random"), () => step(drawn(rolls)), rolling);
  }
}

/** @param {View["rolls"]} rolls */
function drawn(rolls) {
  let left = Math.random();
  const found = rolls.find(({ chance }) => {
    left -= chance;
    return left < 0;
  });
  return (found ?? rolls[0]).roll;
}
