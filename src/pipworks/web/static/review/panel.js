/** A game's review: its deciding moments and costliest habit, the graph, and every mistake. */

import { writeReview } from "../analysis/files.js";
import { goTo } from "../analysis/playing.js";
import { atMoment, withReview } from "../analysis/state.js";
import * as backend from "../backend.js";
import { Button, GlyphButton, unbroken } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { percent, turnNumber } from "../lib/text.js";
import { focusOn, html, useRef } from "../lib/ui.js";
import { branchesTo, here } from "../study/tree.js";
import { COMPILING } from "../table/advice.js";
import { PlanLink } from "../table/coach.js";
import { levelName, teamName } from "../table/setup.js";
import { beginReview } from "./coaching.js";
import { Graph } from "./graph.js";
import { Headline, MomentPanel } from "./moment.js";
import * as reviews from "./state.js";

/** @import { Props } from "../analysis/page.js" */
/** @import { Typed } from "../lib/ui.js" */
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
    announce(tr("Back to the review."));
  };
  const pick = (/** @type {number} */ number) =>
    goTo(analysis, tree.nodes[reviews.nodeBefore(review, tree, number)].children[0]);

  /** @type {(item: Item, index: number, all: Item[]) => unknown} "Next" leads to those after it. */
  const row = ({ number, kind, words }, index, all) => {
    const turn = turns[number - 1];
    const plan = kind === "move" && setup.facts.plans[turn.topic];
    return html`<li><${Button} onClick=${() => open(all.slice(index))}>
      <${Headline} setup=${setup} turn=${turn} kind=${kind} /> <small>${plan && html`<b>${plan.name}.</b> `}${unbroken(words)}</small>
    <//></li>`;
  };
  const habit = (/** @type {CostlyHabit} */ { numbers, words, advice, topic }) =>
    html`<li><${Button} onClick=${() => open(numbers.map((n) => reviews.itemOf(turns[n - 1])))}>
      <strong>${words}</strong> <small>${advice}</small>
    <//><${PlanLink} setup=${setup} topic=${topic} /></li>`;
  const progress = tr("Studying the game: {share}", {
    share: percent(turns.length / (total || 1)),
  });
  const practice = backend.link(`/puzzles/${setup.name}`, { set: "mistakes", game: setup.game });

  return html`<section id="review" class="panel review" aria-labelledby="review-title" aria-busy=${!summary}>
    <div class="panel-head">
      <h2 id="review-title">${trAs("noun", "Review")}</h2>
      <span id="review-progress" class="quiet">${now && swing(now, setup.seats.length)}</span>
      <${Button} id="look-here" class="minor" hidden=${!(now && reviews.isTold(review, now)) || Boolean(moment)}
        onClick=${() => now && open(reviews.mistakesFrom(review, now.number))}>${tr("Why?")}<//>
      <${GlyphButton} glyph="close" label=${tr("Close the review")} onClick=${onClose} />
    </div>
    <${Graph} turns=${turns} total=${total} current=${now?.number ?? ply} onPick=${pick} />
    <div class="overview">
      <h3 id="moments-title">${summary?.heading ?? (state.isCompiling ? COMPILING : progress)}</h3>
      <ol id="moments" class="mistakes" aria-labelledby="moments-title">${summary?.moments.map(row)}</ol>
      <ul id="habits" class="mistakes habits" aria-label=${tr("Habits")}>${summary?.habits.map(habit)}</ul>
      <details>
        <summary>${mistakes.length ? tr("Every mistake ({number}), and totals", { number: mistakes.length }) : tr("Totals")}</summary>
        <${Totals} review=${review} hasDice=${hasDice} />
        <ol id="mistakes" class="mistakes" aria-label=${tr("Mistakes")}>${mistakes.map(row)}</ol>
      </details>
      <${Choices} analysis=${analysis} review=${review} />
      <div class="buttons lesser">
        <${Button} hidden=${!summary} onClick=${() => writeReview(analysis).then(onWritten)}>${tr("Write into the record")}<//>
        <a id="practise" class="button" hidden=${!reviews.ownMistakes(review).length} href=${practice}>${tr("Practise as puzzles")}</a>
        <a class="button" hidden=${reviews.ownTeams(review).length !== 1} href=${backend.link(`/progress/${setup.name}`)}>${tr("My progress")}</a>
      </div>
    </div>
    ${moment && html`<${MomentPanel} analysis=${analysis} state=${state} moment=${moment} turn=${now} onLeave=${leave} />`}
  </section>`;
}

/** @param {{analysis: Props["analysis"], review: Review}} props Whose review it is, and at what level. */
function Choices({ analysis, review: { summary, side, players } }) {
  if (!summary) return null;
  const [{ setup, store }, { rating, readers, people }] = [analysis, summary];
  const turnTo = (/** @type {Typed} */ { currentTarget: { value } }) =>
    store.update(withReview, { side: value || undefined });
  const judgeAt = (/** @type {Typed} */ { currentTarget: { value } }) =>
    beginReview(analysis, { side, chosen: value ? Number(value) : null });
  const levels = Object.entries(setup.scale.levels).map(
    ([level, number]) => html`<option value=${number}>${levelName(level)} (${number})</option>`,
  );
  return html`<div class="review-choices">
    <label>${tr("Whose moves")} <select id="reader" value=${readers.length > 1 ? "" : readers[0]} onChange=${turnTo}>
      ${people.length > 1 && html`<option value="">${tr("Both sides")}</option>`}
      ${["light", "dark"].map((team) => html`<option value=${team}>${teamName(team)}</option>`)}
    </select></label>
    <label>${tr("Level of play")} <select id="judged-at" value=${players.chosen ?? ""} onChange=${judgeAt}>
      <option value="">${players.chosen === null ? tr("This game's ({rating})", { rating }) : tr("This game's")}</option>${levels}
    </select></label>
  </div>`;
}

/** @type {(turn: Finding, seats: number) => string} */
function swing({ number, move, light_chance_before, light_chance }, seats) {
  const [before, after] = [light_chance_before, light_chance].map(percent);
  const chance = before === after ? after : `${before} → ${after}`;
  return `${turnNumber(number - 1, seats)} ${move}\n${tr("Light's chance {chance}", { chance })}`;
}

/** @param {{review: Review, hasDice: boolean}} props */
function Totals({ review, hasDice }) {
  const columns = [
    tr("Blunders"),
    tr("Mistakes"),
    tr("Inaccuracies"),
    tr("Skill"),
    ...(hasDice ? [tr("Luck")] : []),
  ];
  const row = (/** @type {string} */ team) => {
    const figures = reviews.totalsOf(review, team);
    return html`<tr><th scope="row">${teamName(team)}</th>${columns.map((_, n) => html`<td>${figures[n]}</td>`)}</tr>`;
  };
  return html`<table id="totals" class="totals">
    <caption class="quiet">${hasDice ? tr("Skill and luck are in points of win chance.") : tr("Skill is in points of win chance.")}</caption>
    <thead><tr>${[tr("Team"), ...columns].map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${["light", "dark"].map(row)}</tbody>
  </table>`;
}
