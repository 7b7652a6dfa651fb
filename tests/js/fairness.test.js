import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { test } from "node:test";
import { checkDice } from "../../src/pipworks/web/static/game/fairness.js";

const secret = "5ec7e7".repeat(10);
const commitment = createHash("sha256").update(secret).digest("hex");
const dice = { secret, commitment, randomness: { S: "cd", N: "ab" } };
const oneDie = Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, `d${face}`]));

function roll(ply) {
  const bytes = createHmac("sha256", secret).update(`N=ab,S=cd:${ply}:0`).digest();
  return { type: "roll", roll: `d${(bytes.find((byte) => byte < 252) % 6) + 1}` };
}

const turns = Array.from({ length: 300 }, (_, ply) => [roll(ply), { type: "move" }]).flat();
const events = [{ type: "created", commitment }, ...turns, { type: "take_back", ply: 3 }];
events.push({ type: "move" }, roll(4));

test("an honest game passes, across a take-back", () => {
  const { isSound, text } = checkDice(dice, events, null, oneDie);
  assert.ok(isSound);
  assert.match(text, /^All 301 rolls .* added no randomness/);
});

test("nothing is claimed before the secret is revealed", () => {
  assert.match(
    checkDice({ ...dice, secret: null }, events, null, oneDie).text,
    /when the game ends/,
  );
});

test("a seat that was left on another device takes its randomness away, which is no cheating", () => {
  const witnessed = { commitment, randomness: { N: "ef" } };
  const claim = { type: "seated", players: { N: "human" }, randomness: { N: "ef" } };
  const left = { type: "seated", players: { N: "open" } };
  const check = (...seatings) => checkDice(dice, [...seatings, ...events], witnessed, oneDie);
  assert.match(check(claim, left).text, /^All 301 rolls .* was left before the game/);
  for (const log of [[claim], [left], [left, claim]]) assert.equal(check(...log).isSound, false);
});

test("dice to which nobody added are not said to rely on the players", () => {
  const { text } = checkDice({ ...dice, randomness: {} }, events.slice(0, 1), null, oneDie);
  assert.match(text, /by the server alone/);
});

const otherRoll = { type: "roll", roll: roll(4).roll === "d1" ? "d2" : "d1" };
for (const [what, altered, log, witnessed] of [
  ["a roll", {}, events.with(-1, otherRoll), null],
  ["the secret", { secret: "0" }, events, null],
  ["the commitment", { commitment: "0" }, events, null],
  ["the first event's commitment", {}, events.with(0, { type: "created", commitment: "0" }), null],
  ["the randomness", { randomness: { N: "ab" } }, events, null],
  ["the commitment seen beforehand", {}, events, { commitment: "0", randomness: {} }],
  ["this browser's randomness", {}, events, { commitment, randomness: { N: "ef" } }],
]) {
  test(`the check fails if ${what} is altered`, () => {
    assert.equal(checkDice({ ...dice, ...altered }, log, witnessed, oneDie).isSound, false);
  });
}
