import assert from "node:assert/strict";
import { test } from "node:test";
import {
  expectedScore,
  opponentAfter,
  ratingsAfter,
} from "../../src/pipworks/web/static/rating/estimate.js";

const WIDE = { least: 400, most: 3100 };

/** Lehmer's generator, so that every run plays the same games. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** A player of each strength in turn meets the opponent offered. */
function play(range, strengths, random) {
  const results = [];
  for (const strength of strengths) {
    const opponent = opponentAfter(range, results);
    results.push({ opponent, score: Number(random() < expectedScore(strength - opponent)) });
  }
  return results;
}

const isFair = (lead) => Math.abs(expectedScore(lead) - 0.5) <= 0.3;

for (const most of [800, 1900, 3100, 3800])
  test(`12 games find nine players in ten on a scale up to ${most}`, () => {
    const [range, random, players] = [{ least: 400, most }, seeded(most), 300];
    const hidden = Array.from({ length: players }, (_, n) => 400 + ((most - 400) * n) / players);
    const found = hidden.filter((own) =>
      isFair(own - opponentAfter(range, play(range, Array(12).fill(own), random))),
    );
    assert.ok(found.length >= 0.9 * players, `${found.length} of ${players}`);
  });

test("a rating starts low, moves fast and then settles, and goes the way of each result", () => {
  const results = play(WIDE, Array(60).fill(1500), seeded(5));
  const ratings = ratingsAfter(WIDE, results);
  const changes = results.map((_, n) => ratings[n + 1] - ratings[n]);
  assert.equal(ratings[0], 500);
  assert.ok(changes[0] > 300 && changes.slice(30).every((points) => Math.abs(points) < 60));
  assert.ok(results.every(({ score }, n) => (score ? changes[n] >= 0 : changes[n] <= 0)));
});

test("it follows a learner who gains ten points a game", () => {
  const strengths = Array.from({ length: 80 }, (_, n) => 600 + 10 * n);
  assert.ok(isFair(1400 - opponentAfter(WIDE, play(WIDE, strengths, seeded(7)))));
});

test("beyond either end of the scale the opponent is that end", () => {
  const after = (strength) => opponentAfter(WIDE, play(WIDE, Array(40).fill(strength), seeded(9)));
  assert.deepEqual([after(-2000), after(9000)], [400, 3100]);
});
