import assert from "node:assert/strict";
import { test } from "node:test";
import { Picker } from "../../src/pipworks/web/static/board/picker.js";
import { anticipated, turnedRound } from "../../src/pipworks/web/static/board/sprites.js";

const choices = [
  { move: "a1-a2+", steps: ["a1", "a2"] },
  { move: "a1-a2", steps: ["a1", "a2"] },
  { move: "a1+", steps: ["a1"] },
  { move: "b1-b2", steps: ["b1", "b2"] },
];
const moves = (some) => some.map(({ move }) => move);

test("picks narrow the moves down, and going back widens them again", () => {
  const picker = new Picker(choices, false);
  assert.deepEqual(picker.onward, []);
  picker.pick("a1");
  assert.deepEqual(moves(picker.complete), ["a1+"]);
  picker.pick("a2");
  assert.deepEqual(moves(picker.complete), ["a1-a2+", "a1-a2"]);
  picker.back();
  picker.pick("b1");
  assert.deepEqual(moves(picker.onward), ["b1-b2"]);
});

test("a destination may come first only where every one is shown", () => {
  assert.deepEqual(moves(new Picker(choices, true).endingAt("b2")), ["b1-b2"]);
  assert.deepEqual(new Picker(choices, false).endingAt("b2"), []);
});

test("the only piece that can play is picked already, unless that would raise a button", () => {
  assert.equal(new Picker(choices.slice(0, 2), false).from, "a1");
  assert.equal(new Picker(choices.slice(0, 3), false).from, undefined);
});

const view = {
  sprites: [
    { key: "a1", symbol: "red-1", x: 1, y: 1 },
    { key: "a2", symbol: "blue-1", x: 1, y: 2 },
  ],
  spots: [
    { key: "a1", x: 1, y: 1 },
    { key: "a2", x: 1, y: 2 },
  ],
  flipped: { sprites: [], centres: { a2: [8, 7], a1: [8, 8] } },
};

test("a capture is anticipated with its piece changed and its victim gone", () => {
  const capture = { piece: "a1", becomes: "red-2", removes: ["a1", "a2"], steps: ["a1", "a2"] };
  assert.deepEqual(anticipated(view, capture), [
    { key: "sent-a1", symbol: "red-2", x: 1, y: 2, scale: 1 },
  ]);
});

test("a piece from a supply leaves the supply there", () => {
  const placing = { piece: "a1", becomes: "", removes: [], steps: ["a1", "a2"] };
  assert.deepEqual(
    anticipated(view, placing).map(({ symbol }) => symbol),
    ["red-1", "blue-1", "red-1"],
  );
});

test("from the other end the spots are elsewhere, and in that end's reading order", () => {
  assert.deepEqual(turnedRound(view).spots, [
    { key: "a2", x: 8, y: 7 },
    { key: "a1", x: 8, y: 8 },
  ]);
});
