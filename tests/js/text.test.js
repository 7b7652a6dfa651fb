import assert from "node:assert/strict";
import { test } from "node:test";
import { address, duration, sentence } from "../../src/pipworks/web/static/lib/text.js";

test("a sentence gains a capital and a stop, but a square keeps its name", () => {
  assert.deepEqual(["it is taken", "e4 is taken", "is it?"].map(sentence), [
    "It is taken.",
    "e4 is taken.",
    "Is it?",
  ]);
});

test("a sentence that ends in an isolated blank has one stop", () => {
  const isolated = ["\u2068a1\u2069", "\u2068Why?\u2069"];
  assert.deepEqual(isolated.map(sentence), [`${isolated[0]}.`, isolated[1]]);
});

test("a clock shows its two largest units", () => {
  assert.deepEqual([0, 65, 3599, 3660, 90_000].map(duration), [
    "0:00",
    "1:05",
    "59:59",
    "1h 1m",
    "1d 1h",
  ]);
});

test("a value in an address stays a value", () => {
  assert.equal(address("/new", { game: "a&b=#" }), "/new?game=a%26b%3D%23");
});
