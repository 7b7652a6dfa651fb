/** The course of a rating, as a line. */

import { html } from "../lib/ui.js";

/** A flatter run of ratings is not stretched to fill the graph. */
const LEAST_SPAN = 100;

/**
 * @param {number[]} ratings
 * @param {number} [room] The graph's height, as a multiple of the line's.
 * @returns {(rating: number) => number} How far down the graph a rating is, from 0 to 100.
 */
export function depthsFor(ratings, room = 1) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const span = room * Math.max(LEAST_SPAN, high - low);
  return (rating) => 100 * (0.5 - (rating - (low + high) / 2) / span);
}

/** @param {{ratings: number[], depthOf?: (rating: number) => number}} props Two or more ratings. */
export function Trend({ ratings, depthOf = depthsFor(ratings) }) {
  const points = ratings.map(
    (rating, n) => `${(100 * n) / (ratings.length - 1)},${depthOf(rating)}`,
  );
  return html`<svg class="trend" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
    <polyline points=${points.join(" ")} />
  </svg>`;
}
