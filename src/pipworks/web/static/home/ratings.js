/** How a player's rating has gone, in a line and in full. */

import { link } from "../backend.js";
import { Button, Dialog } from "../lib/controls.js";
import { tr, trParts } from "../lib/language.js";
import { html, useStore } from "../lib/ui.js";
import { Change } from "../rating/change.js";
import { Trend } from "../rating/trend.js";
import { levelName } from "../table/setup.js";
import { ratedScales, standingOn } from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Scale } from "../types.js" */
/** @import { HomeState } from "./state.js" */

const [MOST_DRAWN, MOST_LISTED] = [30, 8];

/** @param {{ratings: number[]}} props */
export function RatingLine({ ratings }) {
  const [before, now] = ratings.slice(-2);
  if (now === undefined)
    return html`<span class="my-rating">${tr("Your rating starts at {rating}", { rating: before })}</span>`;
  return html`<span class="my-rating">
    ${trParts("Your rating {rating}", { rating: html`<strong>${now}</strong>` })} <${Change} points=${now - before} /><${Trend} ratings=${ratings.slice(-MOST_DRAWN)} />
  </span>`;
}

/** @type {(score: number, rating: number) => string} Against an opponent of that rating. */
function outcome(score, rating) {
  if (score === 1) return tr("Won against {rating}", { rating });
  return score ? tr("Drew against {rating}", { rating }) : tr("Lost against {rating}", { rating });
}

/** @param {{store: Store<HomeState>}} props One scale's history, and a row for each with a rating. */
export function RatingHistory({ store }) {
  const state = useStore(store);
  if (!state.history) return null;
  const { card, scale } = state.history;
  const [{ results, ratings }, rated] = [standingOn(state, card, scale), ratedScales(state, card)];
  const games = results.map(
    ({ id, opponent, score }, n) => html`<li>
    <a href=${link(`/games/${encodeURIComponent(id)}`)}>${outcome(score, opponent)}</a> <${Change} points=${ratings[n + 1] - ratings[n]} /> ${ratings[n + 1]}
  </li>`,
  );
  const row = (/** @type {Scale} */ each) => {
    const own = standingOn(state, card, each);
    return html`<tr>
      <th scope="row"><${Button} onClick=${() => store.set({ history: { card, scale: each } })}>${each.title}<//></th>
      <td>${own.results.length ? own.ratings.at(-1) : "–"}</td>
      <td>${own.puzzles.length ? own.puzzleRating : "–"}</td>
    </tr>`;
  };
  const levels = Object.entries(scale.levels).map(
    ([level, rating]) => `${levelName(level)} ${rating}`,
  );
  return html`<${Dialog} id="rating-history" title=${tr("Your rating")} onClose=${() => store.set({ history: undefined })}>
    <p id="history-of" class="quiet">${card.title} · ${scale.title}</p>
    <p id="history-now"><strong>${ratings.at(-1)}</strong>${results.length ? html`<${Trend} ratings=${ratings.slice(-MOST_DRAWN)} />` : tr("to begin with")}</p>
    <ol id="history-games" aria-label=${tr("Your latest rated games")}>${games.slice(-MOST_LISTED).reverse()}</ol>
    <table id="all-ratings" hidden=${!rated.length}>
      <caption>${tr("All your ratings")}</caption>
      <thead><tr><th scope="col">${tr("Rules")}</th><th scope="col">${tr("Games")}</th><th scope="col">${tr("Puzzles")}</th></tr></thead>
      <tbody>${rated.map(row)}</tbody>
    </table>
    <p><a href=${link(`/progress/${card.name}`)}>${tr("My progress, and my costliest habit")}</a></p>
    <p>${tr("“At my level” gives you an opponent of your own rating, which moves fast until it has found you.")}</p>
    <p>${tr("A game against the computer counts once it is over, unless you use a hint or take a move back. Resigning is a loss.")}</p>
    <p id="history-levels" class="quiet">${scale.is_retired ? tr("These rules are no longer offered.") : tr("On this scale: {levels}.", { levels: levels.join(", ") })}</p>
  <//>`;
}
