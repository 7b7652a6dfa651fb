/** The graph of Light's chance of winning, turn by turn. */

import { byId, shape } from "../lib/dom.js";

/** @import { Finding } from "../types.js" */

const [WIDTH, HEIGHT] = [400, 56];

/**
 * @param {Finding[]} turns Those reviewed so far.
 * @param {number} total
 * @param {number} current How many turns the board shows.
 * @param {(turn: number) => unknown} onPick
 */
export function drawGraph(turns, total, current, onPick) {
  const x = (/** @type {number} */ played) => (WIDTH * played) / total;
  const y = (/** @type {number} */ chance) => 5 + (HEIGHT - 10) * (1 - chance);
  // A roll moves the line in the first half of its turn, and the move in the second.
  const points = turns.flatMap(({ roll, light_chance_before, light_chance }, index) => [
    `${x(index + (roll ? 0.5 : 0))},${y(light_chance_before)}`,
    `${x(index + 1)},${y(light_chance)}`,
  ]);
  const [first, end] = [`0,${y(turns[0]?.light_chance_before ?? 0.5)}`, x(turns.length)];
  const dots = turns.flatMap(({ label, verdict, light_chance }, index) =>
    label
      ? [
          shape("circle", {
            cx: x(index + 1),
            cy: y(light_chance),
            r: verdict ? 4 : 2.5,
            class: label,
          }),
        ]
      : [],
  );
  const graph = shape("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  graph.append(
    shape("rect", { width: end, height: HEIGHT, class: "dark" }),
    shape("polygon", {
      points: `0,${HEIGHT} ${first} ${points.join(" ")} ${end},${HEIGHT}`,
      class: "light",
    }),
    shape("path", { d: `M0 ${y(0.5)}H${WIDTH}`, class: "even" }),
    shape("path", { d: `M${x(current)} 0V${HEIGHT}`, class: "now" }),
    ...dots,
  );
  const box = byId("graph");
  box.replaceChildren(graph);
  box.onclick = ({ clientX }) => {
    const { left, width } = box.getBoundingClientRect();
    onPick(Math.max(1, Math.min(total, Math.round((total * (clientX - left)) / width))));
  };
}
