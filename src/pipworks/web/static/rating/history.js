/** How a player's rating has gone, in a line and in full. */

import * as backend from "../backend.js";
import { byId, make, setText, shape } from "../lib/dom.js";
import { signed } from "../lib/text.js";
import { ratingsOn, resultsOn } from "./results.js";

/** @import { Scale } from "../types.js" */

const [MOST_DRAWN, MOST_LISTED] = [30, 8];
const [WIDTH, HEIGHT] = [100, 30];
/** A flatter run of ratings is not stretched to fill the graph. */
const LEAST_SPAN = 100;

/** @param {number[]} ratings Two or more. */
function graph(ratings) {
  const drawn = ratings.slice(-MOST_DRAWN);
  const [low, high] = [Math.min(...drawn), Math.max(...drawn)];
  const [middle, span] = [(low + high) / 2, Math.max(LEAST_SPAN, high - low)];
  const points = drawn.map(
    (rating, n) =>
      `${(WIDTH * n) / (drawn.length - 1)},${HEIGHT * (0.5 - (rating - middle) / span)}`,
  );
  const svg = shape("svg", {
    class: "trend",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  svg.append(shape("polyline", { points: points.join(" ") }));
  return svg;
}

/** @param {number} points */
export function change(points) {
  return make("span", signed(points), `change ${points < 0 ? "down" : "up"}`);
}

/**
 * @param {HTMLElement} line
 * @param {Scale} scale
 */
export function showRating(line, scale) {
  const ratings = ratingsOn(scale);
  const [now, before] = ratings.toReversed();
  if (before === undefined) return line.replaceChildren(`Your rating starts at ${now}`);
  const parts = [make("strong", String(now)), " ", change(now - before), graph(ratings)];
  line.replaceChildren("Your rating ", ...parts);
}

/**
 * Fills the home page's dialog.
 * @param {string} title A game's.
 * @param {Scale} scale
 */
export function showHistory(title, scale) {
  const [results, ratings] = [resultsOn(scale), ratingsOn(scale)];
  setText(byId("history-of"), `${title} · ${scale.title}`);
  const now = make("strong", String(ratings[results.length]));
  byId("history-now").replaceChildren(now, results.length ? graph(ratings) : "to begin with");
  const rows = results.map(({ id, opponent, score }, n) => {
    const [row, link] = [make("li", ""), make("a", "")];
    link.textContent = `${score === 1 ? "Won" : score ? "Drew" : "Lost"} against ${opponent}`;
    link.href = backend.link(`/games/${encodeURIComponent(id)}`);
    row.append(link, " ", change(ratings[n + 1] - ratings[n]), ` ${ratings[n + 1]}`);
    return row;
  });
  byId("history-games").replaceChildren(...rows.slice(-MOST_LISTED).reverse());
  const levels = Object.entries(scale.levels).map(([level, rating]) => `${level} ${rating}`);
  setText(byId("history-levels"), `On this scale: ${levels.join(", ")}.`);
}
