import assert from "node:assert/strict";
import { test } from "node:test";
import { anticipated, oriented } from "../../src/pipworks/web/static/board/sprites.js";
import * as board from "../../src/pipworks/web/static/board/state.js";

const choices = [
  { move: "a1-a2+", steps: ["a1", "a2"], takes: [] },
  { move: "a1-a2", steps: ["a1", "a2"], takes: [] },
  { move: "a1+", steps: ["a1"], takes: ["b1"] },
  { move: "b1-b2", steps: ["b1", "b2"], takes: [] },
];
const moves = (some) => some.map(({ move }) => move);
const offering = (choices, shows_every_target = false, spots = []) =>
  board.showing(board.EMPTY_BOARD, {
    own: { view: { position: "start", choices, shows_every_target, spots } },
    mayPlay: true,
  });

test("picks narrow the moves down, and going back widens them again", () => {
  assert.deepEqual(board.onward(offering(choices)), []);
  const lifted = board.pick(offering(choices), "a1");
  assert.deepEqual(moves(board.complete(lifted)), ["a1+"]);
  const aimed = board.pick(lifted, "a2");
  assert.deepEqual(moves(board.complete(aimed)), ["a1-a2+", "a1-a2"]);
  assert.deepEqual(moves(board.onward(board.pick(board.back(aimed), "b1"))), ["b1-b2"]);
});

test("a destination may come first only where every one is shown", () => {
  assert.deepEqual(moves(board.endingAt(offering(choices, true), "b2")), ["b1-b2"]);
  assert.deepEqual(board.endingAt(offering(choices), "b2"), []);
});

test("the only piece that can play is picked already, unless that would raise a button", () => {
  assert.equal(offering(choices.slice(0, 2)).from, "a1");
  assert.equal(offering(choices.slice(0, 3)).from, undefined);
});

test("a pick outlasts a hint, but neither outlasts its position", () => {
  const arrows = { hinted: ["a1+"], faulted: [], position: "start" };
  const hinted = board.showing(board.pick(offering(choices), "a1"), { arrows });
  assert.deepEqual([hinted.from, board.pointedOut(hinted).hinted], ["a1", ["a1+"]]);
  const later = board.showing(hinted, { own: { view: { position: "next", choices } } });
  assert.deepEqual([later.from, board.pointedOut(later).hinted], [undefined, []]);
});

test("no move is offered while the board shows a line that was not played", () => {
  const lifted = board.pick(offering(choices), "a1");
  const away = board.showing(lifted, { detour: { view: { position: "other", choices } } });
  assert.deepEqual([away.from, board.offered(away)], [undefined, []]);
});

test("two pieces on one spot give one way to a place, and not one each", () => {
  const twins = ["1", "2"].map((piece) => ({ move: `${piece}-b2`, piece, steps: ["b1", "b2"] }));
  const lifted = offering(twins, true, [{ key: "b1", piece: "2" }]);
  assert.deepEqual(moves(board.endingAt(lifted, "b2")), ["2-b2"]);
});

test("a finger is shown a capture before it makes it", () => {
  const lifted = board.pick(offering(choices), "a1");
  assert.equal(board.needsPreview(lifted, choices[2]), false);
  assert.equal(board.needsPreview({ ...lifted, isTouch: true }, choices[2]), true);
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
  assert.deepEqual(oriented(view, true).spots, [
    { key: "a2", x: 8, y: 7 },
    { key: "a1", x: 8, y: 8 },
  ]);
});
