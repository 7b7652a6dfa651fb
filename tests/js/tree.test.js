import assert from "node:assert/strict";
import { test } from "node:test";
import { recordText } from "../../src/pipworks/web/static/study/record.js";
import { ROOT, rootAt, Tree } from "../../src/pipworks/web/static/study/tree.js";

const HEAD = { name: "g", game: "g", tags: {}, stoppage: null, games: [], index: 0 };
const planted = () => new Tree({ nodes: [rootAt("")], head: HEAD, undos: [], redos: [] });
const written = (tree) => recordText(tree, "").split("\n\n")[1].trim();

function play(tree, ...moves) {
  for (const text of moves)
    tree.play(tree.cursor, { kind: "move", text, seat: "L", position: tree.here.position + text });
}

test("a known move is followed, and another starts a variation", () => {
  const tree = planted();
  play(tree, "a", "b", "c");
  tree.goTo(ROOT);
  play(tree, "a", "d", "e");
  assert.equal(written(tree), "a b (d e) c");
  tree.promote();
  assert.equal(written(tree), "a d (b c) e");
});

test("typing a comment is one edit, and its text stays text", () => {
  const tree = planted();
  play(tree, "a");
  for (const comment of ["}", "}\n\\"]) tree.setComment(comment);
  assert.equal(written(tree), "a {\\}\n\\\\}");
  tree.undo();
  assert.equal(written(tree), "a");
});

test("any run of edits is undone and redone exactly, through storage too", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  let tree = planted();
  const edits = [
    ...["a", "b", "c", "d"].map((move) => () => play(tree, move)),
    () => tree.remove(),
    () => tree.promote(),
    () => tree.cursor && tree.toggleMark("!", ["!", "?"]),
    () => tree.setHead({ stoppage: { winner: "dark", reason: "time", at: tree.endOf(ROOT) } }),
  ];
  const states = [recordText(tree, "")];
  for (let round = 0; round < 300; round++) {
    const ids = Object.keys(tree.nodes);
    tree.goTo(Number(ids[random(ids.length)]));
    edits[random(edits.length)]();
    states[tree.undos.length] = recordText(tree, "");
  }
  tree = new Tree(JSON.parse(JSON.stringify(tree)));
  assert.ok(states.length > 200);
  for (const state of states.toReversed()) {
    assert.equal(recordText(tree, ""), state);
    tree.undo();
  }
  for (const state of states) {
    assert.equal(recordText(tree, ""), state);
    tree.redo();
  }
});
