/** A player's ratings at one game, under every set of rules that they have played. */

import { button } from "../lib/actions.js";
import { byId, find, make, setText } from "../lib/dom.js";
import { ratingOn, scoresOn } from "../puzzles/results.js";
import { showHistory } from "../rating/history.js";
import { ratingsOn, resultsOn } from "../rating/results.js";

/** @import { Card, Scale } from "../types.js" */

/**
 * The scale of the chosen rules if it has any results, or else the one that has most.
 * @param {Card} card
 * @param {Scale} chosen
 */
export function scaleToShow({ scales }, chosen) {
  if (resultsOn(chosen).length) return chosen;
  const [fullest] = scales.toSorted(
    (one, other) => resultsOn(other).length - resultsOn(one).length,
  );
  return resultsOn(fullest).length ? fullest : chosen;
}

/** @type {(scale: Scale) => boolean} */
export const isRatedOn = (scale) => resultsOn(scale).length + scoresOn(scale).size > 0;

/**
 * @param {Card} card
 * @param {Scale} scale
 */
function showOne({ title }, scale) {
  showHistory(title, scale);
  if (scale.is_retired) setText(byId("history-levels"), "These rules are no longer offered.");
}

/**
 * Fills the dialog with one scale's history, and a row for each that has a rating.
 * @param {Card} card
 * @param {Scale} shown
 */
export function showRatings(card, shown) {
  showOne(card, shown);
  const rated = card.scales.filter(isRatedOn);
  const rows = rated.map((scale) => {
    const [row, heading] = [make("tr", ""), make("th", "")];
    heading.scope = "row";
    heading.append(button(scale.title, () => showOne(card, scale)));
    const games = resultsOn(scale).length ? ratingsOn(scale).at(-1) : "–";
    const puzzles = scoresOn(scale).size ? ratingOn(scale) : "–";
    row.append(heading, make("td", String(games)), make("td", String(puzzles)));
    return row;
  });
  find("#all-ratings tbody", HTMLElement).replaceChildren(...rows);
  byId("all-ratings").hidden = !rows.length;
}
