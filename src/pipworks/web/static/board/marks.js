/** The highlights that are drawn over a board. Their colours are the style sheet's. */

import { shape } from "../lib/dom.js";

/** @import { Point } from "./board.js" */
/** @import { Spot } from "../types.js" */

const HEXAGON = Array.from({ length: 6 }, (_, corner) => (Math.PI / 3) * (corner + 0.5));

/**
 * @param {Spot} spot
 * @param {string} kind
 */
export function outline({ x, y, width, height, shape: form }, kind) {
  const look = { class: `outline ${kind}` };
  if (form === "round") return shape("circle", { cx: x, cy: y, r: width * 0.42, ...look });
  if (form === "square") {
    const box = {
      x: x - width / 2 + 4,
      y: y - height / 2 + 4,
      width: width - 8,
      height: height - 8,
    };
    return shape("rect", { ...box, rx: 10, ...look });
  }
  const reach = width * 0.49;
  const corners = HEXAGON.map((a) => `${x + reach * Math.cos(a)},${y + reach * Math.sin(a)}`);
  return shape("polygon", { points: corners.join(" "), ...look });
}

/** @param {Point} point */
export function dot({ x, y }) {
  return shape("circle", { cx: x, cy: y, r: 14, class: "dot" });
}

/** @param {Point} point */
export function cross({ x, y }) {
  const d = `M${x - 17} ${y - 17}l34 34m0-34l-34 34`;
  return group("cross", shape("path", { d, class: "halo" }), shape("path", { d }));
}

/**
 * @param {Point} point
 * @param {string} text
 * @param {string} kind
 */
export function badge({ x, y }, text, kind) {
  const width = Math.max(32, 15 * text.length + 16);
  const label = shape("text", { x, y: y + 8 });
  label.textContent = text;
  const pill = shape("rect", { x: x - width / 2, y: y - 16, width, height: 32, rx: 16 });
  return group(`badge-mark ${kind}`, pill, label);
}

/**
 * A line through some points, with an arrow's head at its end.
 * @param {Point[]} points
 * @param {string} kind
 */
export function arrow(points, kind) {
  const [end, before] = [points[points.length - 1], points[points.length - 2]];
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const back = (/** @type {number} */ far, turn = 0) =>
    `${end.x - far * Math.cos(angle + turn)},${end.y - far * Math.sin(angle + turn)}`;
  const shaft = [...points.slice(0, -1).map(({ x, y }) => `${x},${y}`), back(38)];
  return group(
    `arrow ${kind}`,
    shape("polyline", { points: shaft.join(" ") }),
    shape("polygon", { points: [back(18), back(46, 0.36), back(46, -0.36)].join(" ") }),
  );
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} [share] Of the way.
 */
export function between(from, to, share = 0.5) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/**
 * @param {string} kind
 * @param {SVGElement[]} children
 */
function group(kind, ...children) {
  const element = shape("g", { class: kind });
  element.append(...children);
  return element;
}
