/** The progress page: the habit that has cost most of late, and the course of each rating. */

import { link } from "../backend.js";
import { tr, trAs, trCount } from "../lib/language.js";
import { html, useEvent, useState } from "../lib/ui.js";
import { openMistakes } from "../puzzles/mistakes.js";
import { ratingsOn as puzzleRatingsOn } from "../puzzles/results.js";
import { Change } from "../rating/change.js";
import { ratingsOn } from "../rating/results.js";
import { depthsFor, Trend } from "../rating/trend.js";
import { figureOf } from "../table/coach.js";
import { levelName } from "../table/setup.js";
import { habitsOfLate, LATELY, practiceFor, reviewedGames } from "./habits.js";

/** @import { Plan, Scale } from "../types.js" */
/** @import { Habit, Shelves } from "./habits.js" */

/** @typedef {{name: string, scales: Scale[], plans: Record<string, Plan>, puzzles: Shelves}} Props */

/** @param {Props} props */
export function ProgressPage(props) {
  const [, redraw] = useState({});
  useEvent("storage", () => redraw({}));
  useEvent("pageshow", () => redraw({}));
  const courses = props.scales.flatMap((scale) => [
    { scale, ratings: ratingsOn(scale), isOfPuzzles: false },
    { scale, ratings: puzzleRatingsOn(scale), isOfPuzzles: true },
  ]);
  const begun = courses.filter(({ ratings }) => ratings.length > 1);
  return html`
    <${Habits} ...${props} />
    <section aria-labelledby="ratings-title">
      <h2 id="ratings-title">${tr("Your rating")}</h2>
      ${begun.map((course) => html`<${Course} ...${course} />`)}
      ${!begun.length && html`<p>${tr("Finish a game against the computer without hints, or try a puzzle, and your rating starts here.")}</p>`}
      <div class="buttons">
        <a class="button" href=${link(`/new/${props.name}`)}>${tr("Play a game")}</a>
        <a class="button" hidden=${!Object.keys(props.puzzles).length} href=${link(`/puzzles/${props.name}`)}>${tr("Solve puzzles")}</a>
      </div>
    </section>`;
}

/** @param {Props} props */
function Habits({ name, plans, puzzles }) {
  const [games, mistakes] = [reviewedGames(name), openMistakes(name)];
  const [habits, late] = [habitsOfLate(games, Object.keys(plans)), Math.min(LATELY, games.length)];
  const [worst] = habits;
  const practice = (/** @type {Habit} */ { topic }) => {
    const query = practiceFor(topic, games, puzzles, mistakes);
    return query && link(`/puzzles/${name}`, query);
  };
  const row = (/** @type {Habit} */ habit) => html`<tr>
    <th scope="row"><a href=${figureOf(name, habit.topic)}>${plans[habit.topic].name}</a>
      <span class="share" style=${{ inlineSize: `${(100 * habit.cost) / worst.cost}%` }} /></th>
    <td>${Math.round(habit.cost)}</td>
    ${habit.before !== undefined && html`<td>${Math.round(habit.before)}</td>`}
    <td>${practice(habit) && html`<a href=${practice(habit)} aria-label=${tr("Puzzles: {plan}", { plan: plans[habit.topic].name })}>${tr("Puzzles")}</a>`}</td>
  </tr>`;
  const none = late
    ? tr("The reviews of your latest games found no habit to mend.")
    : tr("After a game, choose “Review the game”. What your mistakes cost adds up here.");
  return html`<section aria-labelledby="habit-title">
    <h2 id="habit-title">${tr("Your costliest habit of late")}</h2>
    ${
      worst
        ? html`<div id="habit" class="habit">
      <h3>${plans[worst.topic].name}</h3>
      <p>${tr("The habit: {habit}.", { habit: plans[worst.topic].habit })} ${trCount("It showed in your one reviewed game.", "It showed in {games} of your last {count} reviewed games.", late, { games: worst.games })}</p>
      <p>${plans[worst.topic].advice}</p>
      <div class="buttons">
        ${practice(worst) && html`<a class="button primary" href=${practice(worst)}>${tr("Solve puzzles on it")}</a>`}
        <a class="button" href=${figureOf(name, worst.topic)}>${tr("See it in the guide")}</a>
      </div>
    </div>
    <table id="habit-costs">
      <caption class="quiet">${tr("Points of win chance lost in a game, on average.")}</caption>
      <thead><tr><th scope="col">${tr("Plan")}</th><th scope="col">${tr("Of late")}</th>${worst.before !== undefined && html`<th scope="col">${trAs("in earlier games", "Before")}</th>`}<th scope="col">${trAs("noun", "Practice")}</th></tr></thead>
      <tbody>${habits.map(row)}</tbody>
    </table>`
        : html`<p>${none}</p>`
    }
    ${mistakes.length > 0 && html`<p><a href=${link(`/puzzles/${name}`, { set: "mistakes" })}>${tr("Try your own mistakes again ({number})", { number: mistakes.length })}</a></p>`}
  </section>`;
}

/** @param {{scale: Scale, ratings: number[], isOfPuzzles: boolean}} props Two or more ratings. */
function Course({ scale, ratings, isOfPuzzles }) {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const now = ratings[ratings.length - 1];
  const depthOf = depthsFor(ratings, 1.2);
  const levels = Object.entries(scale.levels).filter(
    ([, at]) => depthOf(at) > 12 && depthOf(at) < 100,
  );
  const level = (/** @type {[string, number]} */ [title, at]) =>
    html`<span class="level" style=${{ insetBlockEnd: `${100 - depthOf(at)}%` }}>${levelName(title)} ${at}</span>`;
  const tries = isOfPuzzles
    ? trCount("{count} puzzle", "{count} puzzles", ratings.length - 1)
    : trCount("{count} rated game", "{count} rated games", ratings.length - 1);
  return html`<figure class="course">
    <figcaption>
      <span>${isOfPuzzles ? tr("In puzzles") : tr("In games")} <small class="quiet">${scale.title} · ${tries}</small></span>
      <span><strong>${now}</strong> <${Change} points=${now - ratings[0]} /></span>
    </figcaption>
    <div class="chart" role="img" aria-label=${tr("From {first} to {now}. The lowest was {low}, and the highest {high}.", { first: ratings[0], now, low, high })}>
      ${levels.map(level)}
      <${Trend} ratings=${ratings} depthOf=${depthOf} />
    </div>
  </figure>`;
}
