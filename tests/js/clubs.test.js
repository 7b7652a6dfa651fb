import assert from "node:assert/strict";
import { test } from "node:test";
import {
  pageOf,
  pairingsOf,
  podiumOf,
  secretsIn,
  situationOf,
} from "../../src/pipworks/web/static/clubs/state.js";
import { pointsText } from "../../src/pipworks/web/static/clubs/words.js";

const game = (board, light, dark, more) => ({
  round: 1,
  board,
  light,
  dark,
  game: "g",
  result: null,
  ...more,
});
const tournament = {
  status: "playing",
  round_count: 3,
  entrants: [..."abcdefgl"],
  standings: [..."abcdefglxy"].map((player) => ({ player })),
  rounds: [
    [
      game(1, "a", "b"),
      game(3, "c", "d", { game: null }),
      game(4, "e", "f", { result: "draw" }),
      { light: "g" },
    ],
  ],
  void: [game(2, "x", "y", { result: "void" })],
};

test("each member is told what is next for them", () => {
  const told = [..."bceglxz"].map((player) => situationOf(tournament, player));
  assert.deepEqual(told, ["table", "real board", "next", "bye", "next", "away", "outside"]);
  assert.equal(situationOf({ ...tournament, round_count: 1 }, "z"), "last");
});

test("a void pairing keeps its place among the boards, and the bye is last", () => {
  assert.deepEqual(
    pairingsOf(tournament).map(({ light }) => light),
    [..."axceg"],
  );
});

test("a shared place shares a step, and nobody stands on one without a point", () => {
  const standings = [
    [1, 2],
    [1, 2],
    [3, 0],
  ].map(([rank, points], player) => ({ rank, points, player }));
  assert.deepEqual(
    podiumOf(standings).map(({ rank, players }) => [rank, players]),
    [[1, [0, 1]]],
  );
});

test("the projector's turns show every row once, in pages of about one size", () => {
  const rows = [...Array(21).keys()];
  const pages = [0, 1, 2].map((turn) => pageOf(rows, 10, turn));
  assert.deepEqual([pages.flat(), pages[2].length, pageOf(rows, 10, 3)], [rows, 7, pages[0]]);
});

test("halves are written as halves, and a link survives the full stop after it", () => {
  assert.deepEqual([0, 0.5, 2.5].map(pointsText), ["0", "½", "2½"]);
  assert.deepEqual(["#abc1.", "#back=abc1"].map(secretsIn), [
    { invitation: "abc1" },
    { wayBack: "abc1" },
  ]);
});
