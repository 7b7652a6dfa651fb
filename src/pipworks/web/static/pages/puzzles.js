/** Puzzles: at the solver's level, by theme, the daily one, or their own mistakes. */

import * as backend from "../backend.js";
import { SCALE } from "../board/seats.js";
import { onClick, report } from "../lib/actions.js";
import { announce, byId, find, make, setText } from "../lib/dom.js";
import { address, listed, signed } from "../lib/text.js";
import { atLevel, daily } from "../puzzles/choosing.js";
import { openMistakes, settleMistake } from "../puzzles/mistakes.js";
import { ask, ownProblem, shippedProblem } from "../puzzles/problems.js";
import { count, ratingOn, scoresOn } from "../puzzles/results.js";
import { Solving } from "../puzzles/solving.js";
import { change } from "../rating/history.js";

/** @import { ListedPuzzle, PuzzleView } from "../types.js" */

const { name = "", game = "", start = "" } = byId("table").dataset;
const query = new URLSearchParams(location.search);
const sets = find("#set", HTMLSelectElement);
const solving = new Solving();
/** @type {Promise<ListedPuzzle[]>} */
const puzzles = ask("list", { game });
/** @type {string | undefined} */
let last;
/** Counts the choices, so that a slow one cannot overtake a later one. */
let choices = 0;

/** @type {(set: string) => HTMLOptionElement | undefined} */
const optionFor = (set) => [...sets.options].find(({ value }) => value === set);

/** @param {string} [id] The puzzle to show, if not the set's next. */
async function next(id) {
  const choice = ++choices;
  if (sets.value === "mistakes") return nextMistake();
  const all = await puzzles;
  const chosen = all.find((each) => each.id === id) ?? choose(all);
  /** @type {PuzzleView} */
  const puzzle = await ask("show", { game, puzzle: chosen.id });
  if (choice !== choices) return;
  last = puzzle.id;
  const theme = sets.selectedOptions[0].dataset.meaning ?? "";
  const isCounted = scoresOn(SCALE).has(puzzle.id);
  introduce(`${theme} ${isCounted ? "You have tried this one, so it does not count again." : ""}`);
  keepAddress(sets.value === "daily" ? {} : { id: puzzle.id });
  await solving.set(
    shippedProblem(game, puzzle),
    (isSolved) => showStanding(count(SCALE, puzzle, isSolved)),
    () => choice === choices && conclude(puzzle.position, describe(puzzle)),
  );
  if (id && id !== puzzle.id) report(new Error("that puzzle was not found, so here is another"));
}

/** @param {ListedPuzzle[]} all */
function choose(all) {
  if (sets.value === "daily") return daily(all, new Date());
  const themed = all.filter(({ themes }) => sets.value === "level" || themes.includes(sets.value));
  const span = SCALE.most - SCALE.least;
  return atLevel(themed, { rating: ratingOn(SCALE), span, scores: scoresOn(SCALE), last });
}

/** @param {PuzzleView} puzzle */
function describe({ rating, themes }) {
  const named = themes.filter((theme) => theme !== "win");
  const titles = named.map((theme) => optionFor(theme)?.dataset.title?.toLowerCase() ?? theme);
  const more = sets.value === "daily" ? " There is a new daily puzzle tomorrow." : "";
  return `This puzzle is rated ${rating}. Themes: ${listed(titles)}.${more}`;
}

async function nextMistake() {
  const open = openMistakes(name);
  const here = open.find((each) => [game, query.get("game")].includes(each.game));
  const mistake = here ?? open.at(0);
  if (mistake && !here)
    return location.replace(
      backend.link(`/puzzles/${name}`, { game: mistake.game, set: "mistakes" }),
    );
  introduce("");
  keepAddress({});
  if (!mistake) {
    const words = "Review a game that you have played, and your mistakes in it are set here.";
    return solving.clear("No mistakes are waiting.", words, start);
  }
  let about = "";
  const settle = (/** @type {boolean} */ isMended) => {
    settleMistake(name, mistake, isMended);
    about = isMended ? "That one is mended." : "This one will come again, after the others.";
    showStanding();
  };
  try {
    await solving.set(ownProblem(mistake), settle, () => conclude(mistake.position, about));
  } catch (error) {
    if (!(error instanceof backend.Refusal)) throw error;
    settleMistake(name, mistake, true); // What cannot be read would block the rest.
    await nextMistake();
  }
}

/** @param {string} words */
function introduce(words) {
  setText(byId("about"), words.trim());
  byId("study").hidden = true;
  showStanding();
}

/**
 * @param {string} position
 * @param {string} words
 */
function conclude(position, words) {
  setText(byId("about"), words);
  const link = find("#study a", HTMLAnchorElement);
  link.href = backend.link(`/analysis/${name}`, { game, position });
  byId("study").hidden = false;
}

/** @param {number} [points] By which the rating has just changed. */
function showStanding(points) {
  const line = byId("standing");
  if (sets.value === "mistakes") return setText(line, `${openMistakes(name).length} to mend`);
  const rating = ratingOn(SCALE);
  line.replaceChildren("Your rating ", make("strong", String(rating)));
  if (points === undefined) return;
  line.append(" ", change(points));
  announce(`Your puzzle rating is ${rating}, ${signed(points)}.`);
}

/** @param {{id?: string}} puzzle So that a reload, or a link, shows the same. */
function keepAddress(puzzle) {
  history.replaceState(null, "", address(location.pathname, { game, set: sets.value, ...puzzle }));
}

sets.addEventListener("change", () => {
  report();
  next().catch(report);
});
onClick(byId("onward"), () => {
  if (sets.value === "daily") sets.value = "level";
  return next();
});
sets.value = (optionFor(query.get("set") ?? "") ?? sets.options[0]).value;
next(query.get("id") ?? undefined).catch(report);
backend.isCompiling(name).catch(() => {}); // So that the engine is ready for the first reason.
