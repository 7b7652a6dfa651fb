import assert from "node:assert/strict";
import { test } from "node:test";
import { helpedIn, mergedProgress } from "../../src/pipworks/web/static/lib/progress.js";

const merged = (...all) => all.reduce(mergedProgress, {});
const result = (id, score, at) => ({ id, opponent: 500, score, at });
const mistake = (position, more) => ({ game: "hue", position, played: "a", better: "b", ...more });
const idsOf = (progress) => progress["results:hue"].map(({ id }) => id).join("");

/** What a browser may remember, of this release or of one that noted no times. */
function someProgress(pick) {
  const hasTimes = pick(3) > 0;
  const listOf = (entry) => {
    const ids = [...new Set(Array.from({ length: pick(7) }, () => "abcdefgh"[pick(8)]))];
    return ids.map((id, n) => ({ ...entry(id), ...(hasTimes && { at: 1e12 + 2 * n + pick(2) }) }));
  };
  const parts = Object.entries({
    "results:hue": listOf((id) => ({ id, opponent: 500 + pick(2), score: pick(3) / 2 })),
    "puzzles:hue": listOf((id) => ({ id, opponent: 700, score: pick(2) })),
    "mistakes:hue": listOf((id) => mistake(id, { played: "xy"[pick(2)], isMended: !pick(3) })),
    "lessons:hue": [pick(12), pick(12)],
    "boards:movers": listOf((id) => ({ id, name: "xy"[pick(2)], updated: pick(3) })),
    "lesson:hue": pick(4),
    "rated:a": { isAtMyLevel: !pick(2), isHelped: !pick(3) },
    awaited: listOf((id) => ({ id })).map(({ id }) => id),
  });
  return JSON.parse(JSON.stringify(Object.fromEntries(parts.filter(() => pick(5)))));
}

test("merging gives the same in any order, any grouping and any number of times", () => {
  let seed = 1;
  const pick = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let round = 0; round < 200; round++) {
    const [a, b, c] = [0, 1, 2].map(() => someProgress(pick));
    const whole = merged(a, b, c);
    const ways = [
      [c, a, b],
      [b, a, b, c, a],
      [a, merged(b, c)],
      [merged(c, a), merged(b, a)],
      [whole, whole, b],
    ];
    for (const way of ways)
      assert.equal(JSON.stringify(way.reduce(mergedProgress)), JSON.stringify(whole));
    const counted = [a, b, c].flatMap((each) => each["results:hue"] ?? []).map(({ id }) => id);
    const kept = (whole["results:hue"] ?? []).map(({ id }) => id);
    assert.deepEqual(kept.sort(), [...new Set(counted)].sort());
  }
});

test("results stand in the order of play, so an older export never sets a rating back", () => {
  const older = { "results:hue": [result("z", 0), result("y", 0)] };
  const newer = { "results:hue": [...older["results:hue"], result("x", 1), result("a", 1, 2e12)] };
  assert.equal(idsOf(merged(newer, older)), "zyxa");
  assert.equal(idsOf(merged(newer, { "results:hue": [result("b", 0, 1e12)] })), "zyxba");
});

test("a puzzle counts as its first try went, wherever that was", () => {
  const [failed, solved] = [result("p", 0, 1e12), result("p", 1, 2e12)];
  assert.deepEqual(merged({ "puzzles:hue": [solved] }, { "puzzles:hue": [failed] }), {
    "puzzles:hue": [failed],
  });
});

test("a mended mistake stays mended, and help that was taken anywhere is known", () => {
  const here = { "mistakes:hue": [mistake("p", { at: 2e12 })], "rated:g": { isAtMyLevel: true } };
  const there = {
    "mistakes:hue": [mistake("p", { isMended: true })],
    "rated:g": { isHelped: true },
  };
  const both = merged(here, there);
  assert.deepEqual(both["mistakes:hue"], [mistake("p", { at: 2e12, isMended: true })]);
  assert.deepEqual([helpedIn(here), helpedIn(both)], [[], ["g"]]);
});

test("a browser keeps its own settings, and its progress whatever a file holds", () => {
  const ours = { theme: "dark", "results:hue": [result("a", 1, 5)], "lesson:hue": 2 };
  const theirs = { theme: "light", pace: "fast", "results:hue": [null, {}], "lessons:hue": "x" };
  assert.deepEqual(merged(ours, theirs), {
    theme: "dark",
    pace: "fast",
    "results:hue": ours["results:hue"],
    "lessons:hue": [1, 2],
  });
});
