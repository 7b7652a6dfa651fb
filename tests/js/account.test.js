import assert from "node:assert/strict";
import { test } from "node:test";
import { sinceLastTurn } from "../../src/pipworks/web/static/game/account.js";

/** "A:x B:pass" as a roll and a move for each, numbered from 1. */
function steps(text) {
  const turns = text.split(" ").map((turn) => turn.split(":"));
  const all = turns.flatMap(([seat, move]) => [
    { kind: "roll", text: "21", seat },
    { kind: "move", text: move, seat },
  ]);
  return all.map((step, index) => ({ ...step, number: index + 1 }));
}

test("a player is told every move since the last that they chose, their own pass too", () => {
  assert.deepEqual(sinceLastTurn(steps("D:x A:x B:x A:pass B:x"), [], ["A"], 4), [5, 7, 9]);
});

test("until anything follows, they are told their own move", () => {
  assert.deepEqual(sinceLastTurn(steps("B:x A:x"), [], ["A"], 2), [3]);
});

test("a watcher, or a shared screen, is told a move of each other seat", () => {
  const played = steps("A:x B:x C:x D:x A:x");
  assert.deepEqual(sinceLastTurn(played, [], [], 4), [5, 7, 9]);
  assert.deepEqual(sinceLastTurn(played, [], ["A", "B", "C", "D"], 4), [5, 7, 9]);
});

test("news takes its place among the moves, once the picture has reached it", () => {
  const [old, fresh, ahead] = [1.5, 2.5, 4.5].map((number) => ({ number, after: number + 0.5 }));
  assert.deepEqual(sinceLastTurn(steps("A:x B:x"), [old, fresh, ahead], ["A"], 2), [fresh, 3]);
});
