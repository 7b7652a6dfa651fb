/** The graph of Light's chance of winning, turn by turn. */

import { byId, shape } from "../lib/dom.js";

const [WIDTH, HEIGHT] = [400, 110];

/**
 * @param {{light_chance: number, verdict: string | null}[]} turns Those reviewed so far.
 * @param {number} total
 * @param {number} current How many turns the board shows.
 * @param {(turn: number) => unknown} onPick
 */
export function drawGraph(turns, total, current, onPick) {
  const x = (/** @type {number} */ played) => (WIDTH * played) / total;
  const y = (/** @type {number} */ chance) => 5 + (HEIGHT - 10) * (1 - chance);
  const points = turns.map((turn, index) => `${x(index + 1)},${y(turn.light_chance)}`);
  const [first, end] = [`0,${y(turns[0]?.light_chance ?? 0.5)}`, x(turns.length)];
  const slips = turns.flatMap(({ verdict, light_chance }, index) =>
    verdict
      ? [shape("circle", { cx: x(index + 1), cy: y(light_chance), r: 4, class: verdict })]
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
    ...slips,
  );
  const box = byId("graph");
  box.replaceChildren(graph);
  box.onclick = ({ clientX }) => {
    const { left, width } = box.getBoundingClientRect();
    onPick(Math.max(1, Math.min(total, Math.round((total * (clientX - left)) / width))));
  };
}
