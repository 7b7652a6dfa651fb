import assert from "node:assert/strict";
import { test } from "node:test";
import { mergedProgress } from "../../src/pipworks/web/static/lib/progress.js";
import * as habits from "../../src/pipworks/web/static/progress/habits.js";

globalThis.window = { localStorage: new Map() };
Object.assign(window.localStorage, { getItem: Map.prototype.get, setItem: Map.prototype.set });

const games = (count, costs) => Array.from({ length: count }, () => ({ game: "g", costs }));

test("the costliest habit is that of the last ten games, and one that the coach knows", () => {
  const all = [...games(10, { old: 90 }), ...games(5, { a: 20, gone: 99 }), ...games(5, { b: 30 })];
  assert.deepEqual(habits.habitsOfLate(all, ["old", "a", "b"]), [
    { topic: "b", cost: 15, games: 5, before: 0 },
    { topic: "a", cost: 10, games: 5, before: 0 },
  ]);
});

test("a game counts once, as it was last reviewed, also when two browsers are merged", () => {
  const keep = (position, costs) => habits.keepHabits("x", "g", [{ position }], costs);
  keep("one", { a: 5 });
  const first = { "habits:x": habits.reviewedGames("x") };
  keep("two", { b: 7 });
  keep("one", { a: 9 });
  const later = { "habits:x": habits.reviewedGames("x") };
  for (const each of [later, mergedProgress(first, later), mergedProgress(later, first)])
    assert.deepEqual(
      new Set(each["habits:x"].map(({ costs }) => costs)),
      new Set([{ a: 9 }, { b: 7 }]),
    );
});

test("a habit leads to puzzles under the rules last played, unless those have too few", () => {
  const shelves = { g: { "plan-a": 6, "plan-b": 1 }, h: { "plan-a": 50, "plan-b": 9 } };
  const own = ["a", "c"].map((topic) => ({ game: "k", topic }));
  const found = [..."abcd"].map((topic) => habits.practiceFor(topic, games(1, {}), shelves, own));
  assert.deepEqual(found, [
    { game: "g", set: "plan-a" },
    { game: "h", set: "plan-b" },
    { game: "k", set: "mistakes", plan: "c" },
    undefined,
  ]);
});

test("a mistake keeps its plan and its level through a merge", () => {
  const kept = {
    game: "g",
    position: "p",
    played: "a",
    better: "b",
    topic: "c",
    rating: 500,
    at: 1,
  };
  const merged = mergedProgress({}, { "mistakes:x": [{ ...kept, constructor: "junk" }] });
  assert.deepEqual(merged["mistakes:x"], [{ ...kept, isMended: false }]);
});
