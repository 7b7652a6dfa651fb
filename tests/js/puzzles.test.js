import assert from "node:assert/strict";
import { test } from "node:test";
import { atLevel, daily } from "../../src/pipworks/web/static/puzzles/choosing.js";
import { ratingsAfter } from "../../src/pipworks/web/static/puzzles/results.js";
import * as states from "../../src/pipworks/web/static/puzzles/state.js";

const puzzles = Array.from({ length: 40 }, (_, n) => ({
  id: String((n * 17) % 40),
  rating: 400 + 50 * n,
  themes: [],
}));

test("a puzzle is near the solver's rating, and new while any is", () => {
  const solver = { rating: 1400, span: 2000, scores: new Map() };
  assert.ok(Math.abs(atLevel(puzzles, solver).rating - 1400) <= 160);
  for (const _ of puzzles) solver.scores.set(atLevel(puzzles, solver).id, 1);
  assert.equal(solver.scores.size, puzzles.length);
});

test("once all are tried the failed ones return, but none twice running", () => {
  const scores = new Map(puzzles.map(({ id }) => [id, Number(id !== "7")]));
  const solver = { rating: 400, span: 2000, scores };
  assert.equal(atLevel(puzzles, solver).id, "7");
  assert.notEqual(atLevel(puzzles, { ...solver, last: "7" }).id, "7");
  assert.equal(atLevel([puzzles[0]], { ...solver, last: puzzles[0].id }), puzzles[0]);
});

test("the daily puzzle lasts a day, is of middling difficulty, and differs from day to day", () => {
  const on = (day, hour) => daily(puzzles, new Date(2030, 2, day, hour));
  assert.equal(on(5, 0), on(5, 23));
  assert.equal(on(5, 0), daily(puzzles.toReversed(), new Date(2030, 2, 5)));
  const chosen = new Set(Array.from({ length: 20 }, (_, day) => on(day + 20, 12)));
  assert.deepEqual(chosen, new Set(puzzles.slice(10, 30)));
});

test("one easy puzzle moves a rating little, and a run of hard ones finds a strong solver", () => {
  const scale = { least: 400, most: 2300 };
  assert.deepEqual(ratingsAfter(scale, [{ opponent: 400, score: 1 }]), [500, 541]);
  const results = [];
  for (let n = 0; n < 40; n++) {
    const opponent = ratingsAfter(scale, results).at(-1);
    results.push({ opponent, score: Number(opponent < 1500) });
  }
  assert.ok(Math.abs(ratingsAfter(scale, results).at(-1) - 1500) < 50);
});

const WIN = { id: "1", rating: 900, themes: ["win", "fork"], position: "", is_win: true };
const THEMES = { fork: { title: "Fork", meaning: "Two at once." } };

function sitting(set, problem, wasTried = false) {
  return states.resumed(states.begun(states.opened(set, {}), problem, "L", wasTried));
}

test("a puzzle goes on along the line that the solver has chosen", () => {
  const start = sitting("level", states.shippedProblem({ ...WIN, solution: ["a", "b", "c"] }));
  const midway = states.advanced(start, ["x", "y", "z"], "");
  assert.deepEqual([midway.phase, midway.sitting.firstTry], ["busy", undefined]);
  assert.equal(states.revealed(midway, false).feedback.verdict, "The answer is z.");
  const end = states.advanced(states.replied(midway, "xy"), ["x", "y", "z"], "Light wins.");
  assert.deepEqual([end.phase, end.sitting.firstTry], ["over", true]);
  assert.deepEqual(end.feedback.line, { start: "", steps: ["x", "y", "z"], opensAt: 3 });
  const { feedback } = states.explained(end, { why: "It traps.", line: ["q"] }, "xy", []);
  assert.deepEqual(
    [end.feedback.why, feedback.why, feedback.line],
    [null, "It traps.", end.feedback.line],
  );
});

test("only the first try counts, and giving up fails it", () => {
  const start = sitting("mistakes", states.ownProblem({ position: "", played: "a", better: "b" }));
  const late = states.advanced(states.resumed(states.failed(start)), ["b"], "");
  assert.deepEqual([late.sitting.firstTry, late.feedback.verdict], [false, "That is it."]);
  assert.deepEqual(states.aboutOf(late, {}), ["This one will come again, after the others."]);
  assert.deepEqual(states.aboutOf(states.advanced(start, ["b"], ""), {}), ["That one is mended."]);
  assert.equal(states.revealed(start, false).sitting.firstTry, false);
});

test("a puzzle's rating and themes are told only once it is over", () => {
  const start = sitting("fork", states.shippedProblem({ ...WIN, solution: ["a"] }), true);
  assert.match(states.aboutOf(start, THEMES).join(" "), /^Two at once\. You have tried[^9]*$/);
  const about = states.aboutOf(states.revealed(start, false), THEMES);
  assert.deepEqual(about, ["This puzzle is rated 900.", "Themes: Fork."]);
});
