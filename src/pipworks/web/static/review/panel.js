/** A game's review: its deciding moments and costliest habit, the graph, and every mistake. */

import { writeReview } from "../analysis/files.js";
import { goTo } from "../analysis/playing.js";
import { atMoment, withReview } from "../analysis/state.js";
import * as backend from "../backend.js";
import { Button, GlyphButton, unbroken } from "../lib/controls.js";
import { announce } from "../lib/notices.js";
import { percent, turnNumber } from "../lib/text.js";
import { focusOn, html, useRef } from "../lib/ui.js";
import { branchesTo, here } from "../study/tree.js";
import { COMPILING } from "../table/advice.js";
import { teamName } from "../table/setup.js";
import { Graph } from "./graph.js";
import { Headline, MomentPanel } from "./moment.js";
import * as reviews from "./state.js";

/** @import { Props } from "../analysis/page.js" */
/** @import { CostlyHabit, Finding, Moment as Item } from "../types.js" */
/** @import { Review } from "./state.js" */

/** @param {Props & {review: Review, hasDice: boolean, onClose: () => void, onWritten: () => void}} props */
export function ReviewPanel({ analysis, state, review, hasDice, onClose, onWritten }) {
  const [{ setup, store }, { tree }, { turns, summary, moment }] = [analysis, state, review];
  const [total, mistakes] = [review.cursors.length, reviews.mistakesFrom(review, 1)];
  const now = moment
    ? turns[moment.items[0].number - 1]
    : reviews.turnsByNode(review, tree).get(tree.cursor);
  const branch = branchesTo(tree, tree.cursor).at(-1);
  const { ply } = branch ? tree.nodes[tree.nodes[branch].parent] : here(tree);

  const opener = useRef(/** @type {any} */ (null));
  const open = (/** @type {Item[]} */ items) => {
    opener.current = document.activeElement;
    store.update(atMoment, items);
  };
  // One that is unanswered is left for the next position, where the engine will not spoil it.
  const leave = () => {
    if (reviews.isAsking(moment)) goTo(analysis, here(tree).children[0]);
    store.update(withReview, { moment: undefined });
    focusOn(opener);
    announce("Back to the review.");
  };
  const pick = (/** @type {number} */ number) =>
    goTo(analysis, tree.nodes[reviews.nodeBefore(review, tree, number)].children[0]);

  /** @type {(item: Item, index: number, all: Item[]) => unknown} "Next" leads to those after it. */
  const row = ({ number, kind, words }, index, all) =>
    html`<li><${Button} onClick=${() => open(all.slice(index))}>
      <${Headline} setup=${setup} turn=${turns[number - 1]} kind=${kind} /> <small>${unbroken(words)}</small>
    <//></li>`;
  const habit = (/** @type {CostlyHabit} */ { numbers, words, advice }) =>
    html`<li><${Button} onClick=${() => open(numbers.map((n) => reviews.itemOf(turns[n - 1])))}>
      <strong>${words}</strong> <small>${advice}</small>
    <//></li>`;
  const progress = `Studying the game: ${percent(turns.length / (total || 1))}`;
  const practice = backend.link(`/puzzles/${setup.name}`, { set: "mistakes", game: setup.game });

  return html`<section id="review" class="panel review" aria-labelledby="review-title" aria-busy=${!summary}>
    <div class="panel-head">
      <h2 id="review-title">Review</h2>
      <span id="review-progress" class="quiet">${now && swing(now, setup.seats.length)}</span>
      <${Button} id="look-here" class="minor" hidden=${!now?.label || Boolean(moment)}
        onClick=${() => now && open(reviews.mistakesFrom(review, now.number))}>Why?<//>
      <${GlyphButton} glyph="close" label="Close the review" onClick=${onClose} />
    </div>
    <${Graph} turns=${turns} total=${total} current=${now?.number ?? ply} onPick=${pick} />
    <div class="overview">
      <h3 id="moments-title">${summary?.heading ?? (state.isCompiling ? COMPILING : progress)}</h3>
      <ol id="moments" class="mistakes" aria-labelledby="moments-title">${summary?.moments.map(row)}</ol>
      <ul id="habits" class="mistakes habits" aria-label="Habits">${summary?.habits.map(habit)}</ul>
      <details>
        <summary>${mistakes.length ? `Every mistake (${mistakes.length}), and totals` : "Totals"}</summary>
        <${Totals} review=${review} hasDice=${hasDice} />
        <ol id="mistakes" class="mistakes" aria-label="Mistakes">${mistakes.map(row)}</ol>
      </details>
      <div class="buttons lesser">
        <${Button} hidden=${!summary} onClick=${() => writeReview(analysis).then(onWritten)}>Write into the record<//>
        <a id="practise" class="button" hidden=${!reviews.ownMistakes(review).length} href=${practice}>Practise as puzzles</a>
      </div>
    </div>
    ${moment && html`<${MomentPanel} analysis=${analysis} state=${state} moment=${moment} turn=${now} onLeave=${leave} />`}
  </section>`;
}

/** @type {(turn: Finding, seats: number) => string} */
function swing({ number, move, light_chance_before, light_chance }, seats) {
  const [before, after] = [light_chance_before, light_chance].map(percent);
  const chance = before === after ? after : `${before} → ${after}`;
  return `${turnNumber(number - 1, seats)} ${move}\nLight's chance ${chance}`;
}

/** @param {{review: Review, hasDice: boolean}} props */
function Totals({ review, hasDice }) {
  const columns = ["Blunders", "Mistakes", "Inaccuracies", "Skill", ...(hasDice ? ["Luck"] : [])];
  const row = (/** @type {string} */ team) => {
    const figures = reviews.totalsOf(review, team);
    return html`<tr><th scope="row">${teamName(team)}</th>${columns.map((_, n) => html`<td>${figures[n]}</td>`)}</tr>`;
  };
  return html`<table id="totals" class="totals">
    <caption class="quiet">${hasDice ? "Skill and luck are in points of win chance." : "Skill is in points of win chance."}</caption>
    <thead><tr>${["Team", ...columns].map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${["light", "dark"].map(row)}</tbody>
  </table>`;
}
