/** Puzzles: at the solver's level, by theme, the daily one, or their own mistakes. */

import * as backend from "../backend.js";
import { tr } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { Store } from "../lib/store.js";
import { address } from "../lib/text.js";
import { html, mount, pageData } from "../lib/ui.js";
import { atLevel, daily } from "../puzzles/choosing.js";
import { openMistakes, settleMistake } from "../puzzles/mistakes.js";
import { PuzzlesPage } from "../puzzles/page.js";
import { isSolvedToday, ratingOn, scoresOn } from "../puzzles/results.js";
import { ask, Solving, standingAt } from "../puzzles/solving.js";
import { opened, ownProblem, shippedProblem } from "../puzzles/state.js";
import { createBoard } from "../table/layout.js";

/** @import { Fresh } from "../lib/store.js" */
/** @import { ListedPuzzle, PuzzleView } from "../types.js" */

const { setup, themes, shelves } = pageData();
const [{ name, game, scale }, query] = [setup, new URLSearchParams(location.search)];
const sets = Object.keys(themes).length ? ["level", "daily", ...Object.keys(themes)] : [];
const first = [...sets, "mistakes"].find((set) => set === query.get("set"));
const store = new Store(opened(first ?? sets[0] ?? "mistakes", standingAt(setup)));
const board = createBoard(setup, (move) => solving.attempt(move));
/** @type {Solving} */
const solving = new Solving(store, board);
/** @type {Promise<ListedPuzzle[]>} */
const puzzles = ask("list", { game });

/** @type {(set: string, id?: string | null) => Promise<void>} `id` is for another than its next. */
function next(set, id) {
  report();
  store.set({ set });
  const fresh = store.since((state) => state.set);
  return (set === "mistakes" ? nextMistake() : nextPuzzle(set, fresh, id)).catch(report);
}

/** @type {(set: string, fresh: Fresh, id?: string | null) => Promise<void>} */
async function nextPuzzle(set, fresh, id) {
  const all = await fresh(puzzles);
  const chosen = all.find((each) => each.id === id) ?? choose(set, all);
  /** @type {PuzzleView} */
  const puzzle = await fresh(ask("show", { game, puzzle: chosen.id }));
  keepAddress(set === "daily" ? { set } : { set, id: puzzle.id });
  await solving.set(shippedProblem(puzzle), set === "daily" && isSolvedToday(scale, puzzle));
  if (id && id !== puzzle.id) throw new Error(tr("that puzzle was not found, so here is another"));
}

/** @type {(set: string, all: ListedPuzzle[]) => ListedPuzzle} */
function choose(set, all) {
  if (set === "daily") return daily(all, new Date());
  const themed = all.filter((each) => set === "level" || each.themes.includes(set));
  const [span, last] = [scale.most - scale.least, store.state.sitting?.problem.puzzle?.id];
  return atLevel(themed, { rating: ratingOn(scale), span, scores: scoresOn(scale), last });
}

async function nextMistake() {
  const [all, topic] = [openMistakes(name), query.get("plan") ?? ""];
  const ofThePlan = all.filter((each) => each.topic === topic);
  const open = ofThePlan.length ? ofThePlan : all;
  const place = { set: "mistakes", ...(ofThePlan.length > 0 && { plan: topic }) };
  const mistake = open.find((each) => [game, query.get("game")].includes(each.game));
  if (open.length && !mistake)
    return location.replace(backend.link(`/puzzles/${name}`, { game: open[0].game, ...place }));
  keepAddress(place);
  try {
    await solving.set(mistake && ownProblem(mistake));
  } catch (error) {
    if (!(mistake && error instanceof backend.Refusal)) throw error;
    settleMistake(name, mistake, true); // What cannot be read would block the rest.
    if (store.state.set === "mistakes") await nextMistake();
  }
}

/** @param {Record<string, string>} shown So that a reload, or a link, shows the same. */
function keepAddress(shown) {
  history.replaceState(null, "", address(location.pathname, { game, ...shown }));
}

mount(html`<${PuzzlesPage} ...${{ store, board, solving, themes, shelves }} onNext=${next} />`);
next(store.state.set, query.get("id"));
backend.isCompiling(name).catch(() => {}); // So that the engine is ready for the first reason.
