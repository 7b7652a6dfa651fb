import assert from "node:assert/strict";
import { test } from "node:test";
import { atLevel, daily } from "../../src/pipworks/web/static/puzzles/choosing.js";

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
