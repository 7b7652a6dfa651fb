import assert from "node:assert/strict";
import { test } from "node:test";
import * as states from "../../src/pipworks/web/static/board-editor/state.js";

const STARTS = { 2: { D: ["n1", "n2"], L: ["n3"] }, 3: { D: ["m1", "m2"], L: ["m3"] } };
const DRAFT = { name: "small", radius: 2, sides: [1, 2, 3], starts: STARTS[2], hexagons: {} };
const checked = (game, draft = DRAFT) => ({
  ...{ game, draft, hexagons: [{ key: "a1" }], usualStarts: STARTS, builtIn: ["small"] },
});
const own = (name) => checked(`g(board=custom:${name})`, { ...DRAFT, name });
const after = (...edits) => ({ ...states.opened(checked("g"), "", []), edits });

test("the fields show every edit that is on its way, on a board with a name of its own", () => {
  const side = (hexagon, side, number) => ({ kind: "side", hexagon, side, number });
  const state = after(side("", 0, 7), side("a1", 1, 8), side("b2", 1, 9), side("", 2, 5));
  const { name, sides, hexagons } = states.draftOf(state);
  assert.deepEqual([name, sides], ["my board", [7, 2, 5]]);
  assert.deepEqual(hexagons, { a1: [7, 8, 3], b2: [7, 9, 3] });
  const fewer = after(...state.edits, { kind: "forget", hexagon: "a1" });
  assert.deepEqual(Object.keys(states.draftOf(fewer).hexagons), ["b2"]);
});

test("a piece that is sent to another's notch changes places with it", () => {
  const { starts } = states.draftOf(after({ kind: "start", piece: 0, notch: "n3" }));
  assert.deepEqual(starts, { D: ["n3", "n2"], L: ["n1"] });
});

test("another size asks only about what it would drop", () => {
  const start = { kind: "start", piece: 0, notch: "n9" };
  const number = { kind: "side", hexagon: "a1", side: 0, number: 9 };
  assert.equal(states.sizeQuestion(after()), "");
  assert.match(states.sizeQuestion(after(start)), /drops the starts/);
  assert.match(states.sizeQuestion(after(start, number)), /single hexagons and the starts/);
  assert.equal(states.sizeQuestion(after(start, number, { kind: "size", radius: 3 })), "");
});

test("an edit replaces its board in the list, but never another that it came to equal", () => {
  const names = (state) => state.kept.map(({ name }) => name).join();
  const edit = (state, name) => states.withBoard(state, own(name), 0, true);
  const first = edit(edit(after(), "a"), "b");
  assert.equal(names(first), "b");
  const file = states.withBoard(first, own("file"), 0);
  assert.equal(names(file), "file,b");
  const equal = edit(edit(file, "c"), "b");
  assert.deepEqual([names(equal), names(edit(equal, "d"))], ["b", "d,b"]);
});
