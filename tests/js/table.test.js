import assert from "node:assert/strict";
import { test } from "node:test";
import { authorOf } from "../../src/pipworks/web/static/game/authors.js";
import * as ask from "../../src/pipworks/web/static/game/confirmations.js";
import { isOpening } from "../../src/pipworks/web/static/game/opening.js";

const seats = { A: "human", B: "human", C: "human" };
const going = { status: "playing", seat: "A", seats, bots: {}, resigning: [], awaited: [] };
const over = { ...going, status: "finished" };
const light = { name: "Light", seats: ["A", "B"] };

test("a resignation is asked in the same words whoever has the turn", () => {
  const asked = ask.resigning(going, ["A", "B"], light);
  assert.equal(asked.text, "Resign for Light? That ends the game now.");
  assert.deepEqual(ask.resigning({ ...going, seat: "C" }, ["A", "B"], light), asked);
});

test("it is another question once it would end the game without the partner", () => {
  assert.match(ask.resigning(going, ["A"], light).text, /once your partner agrees/);
  for (const change of [{ resigning: ["B"] }, { seats: { ...seats, B: "bot:club" } }])
    assert.match(ask.resigning({ ...going, ...change }, ["A"], light).text, /now\.$/);
});

test("neither resigning nor handing over is asked for a seat that is no longer played here", () => {
  assert.ok(ask.handingOver(going, ["A"]));
  const lent = [{ seats: { ...seats, A: "bot:club" } }, { bots: { A: "Greedy" } }];
  for (const state of [over, ...lent.map((change) => ({ ...going, ...change }))]) {
    assert.equal(ask.resigning(state, ["A"], light), undefined);
    assert.equal(ask.handingOver(state, ["A"]), undefined);
  }
});

test("cancelling a table that waits is not cancelling one that has filled", () => {
  const waiting = ask.cancelling({ ...going, status: "waiting", hosts: ["A"] }, ["A"], false);
  assert.notEqual(ask.cancelling({ ...going, awaited: ["C"] }, ["A"], false).text, waiting.text);
  assert.equal(ask.cancelling(going, ["A"], true), undefined);
  assert.equal(ask.cancelling({ ...going, status: "waiting", hosts: ["B"] }, [], true), undefined);
});

test("a line of chat is never put down to whoever sits in its seat later", () => {
  const events = [{ type: "seated", number: 3, players: { A: "open" } }];
  const author = (name, event) => authorOf({ seat: "A", name, event }, events, "Light");
  assert.deepEqual([author("Ada", 2), author(null, 2)], ["Ada (left)", "Someone who left"]);
  assert.deepEqual([author("Bo", 4), author(null, 4)], ["Bo", "Light"]);
});

test("the opening lasts until each team at the screen has chosen a move", () => {
  const steps = [
    { kind: "move", text: "x", seat: "A" },
    { kind: "roll", text: "21", seat: "C" },
    { kind: "move", text: "pass", seat: "C" },
  ];
  const opens = (held) => isOpening(steps, held, [["A", "B"], ["C"]]);
  assert.deepEqual([["A", "B"], ["B"], ["C"], ["A", "C"], []].map(opens), [
    false,
    true,
    true,
    true,
    true,
  ]);
});
