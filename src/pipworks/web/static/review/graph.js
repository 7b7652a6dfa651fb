/** The graph of Light's chance of winning, turn by turn. */

import { tr } from "../lib/language.js";
import { html } from "../lib/ui.js";

/** @import { Finding } from "../types.js" */

const [WIDTH, HEIGHT] = [400, 56];

/**
 * @param {object} props
 * @param {Finding[]} props.turns Those reviewed so far.
 * @param {number} props.total
 * @param {number} props.current How many turns the board shows.
 * @param {(turn: number) => unknown} props.onPick
 */
export function Graph({ turns, total, current, onPick }) {
  const x = (/** @type {number} */ played) => (WIDTH * played) / (total || 1);
  const y = (/** @type {number} */ chance) => 5 + (HEIGHT - 10) * (1 - chance);
  // A roll moves the line in the first half of its turn, and the move in the second.
  const points = turns.flatMap(({ roll, light_chance_before, light_chance }, index) => [
    `${x(index + (roll ? 0.5 : 0))},${y(light_chance_before)}`,
    `${x(index + 1)},${y(light_chance)}`,
  ]);
  const [first, end] = [`0,${y(turns[0]?.light_chance_before ?? 0.5)}`, x(turns.length)];
  const dot = (/** @type {Finding} */ { number, label, verdict, light_chance }) =>
    label &&
    html`<circle class=${label} cx=${x(number)} cy=${y(light_chance)} r=${verdict ? 4 : 2.5} />`;
  const pick = (/** @type {MouseEvent & {currentTarget: Element}} */ event) => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const turn = Math.round((total * (event.clientX - left)) / width);
    if (total) onPick(Math.max(1, Math.min(total, turn)));
  };
  return html`<div id="graph" class="graph" role="img" aria-label=${tr("Light's chance of winning, turn by turn")} onClick=${pick}>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
      <rect class="dark" width=${end} height=${HEIGHT} />
      <polygon class="light" points="0,${HEIGHT} ${first} ${points.join(" ")} ${end},${HEIGHT}" />
      <path class="even" d="M0 ${y(0.5)}H${WIDTH}" />
      <path class="now" d="M${x(current)} 0V${HEIGHT}" />
      ${turns.map(dot)}
    </svg>
  </div>`;
}
