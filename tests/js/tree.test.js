import assert from "node:assert/strict";
import { test } from "node:test";
import { fileText, gamesOf, startedFrom } from "../../src/pipworks/web/static/study/games.js";
import { recordText } from "../../src/pipworks/web/static/study/record.js";
import { ROOT, rootAt, Tree } from "../../src/pipworks/web/static/study/tree.js";

const HEAD = { name: "g", game: "g", tags: {}, stoppage: null, games: [], index: 0 };
const planted = () => new Tree({ nodes: [rootAt("")], head: HEAD, undos: [], redos: [] });
const written = (tree) => recordText(tree, "").split("\n\n")[1].trim();

function play(tree, ...moves) {
  for (const text of moves)
    tree.play(tree.cursor, { kind: "move", text, seat: "L", position: tree.here.position + text });
}

function roll(tree, text) {
  tree.play(tree.cursor, { kind: "roll", text, seat: "L", position: tree.here.position + text });
}

function finish(tree, winner) {
  const result = { winner, reason: "home" };
  tree.play(tree.cursor, { kind: "move", text: winner, seat: "L", position: winner, result });
}

const resultOf = (tree) => recordText(tree, "").match(/Result "(.*)"/)?.[1];
const resign = (tree) =>
  tree.setHead({ stoppage: { winner: "dark", reason: "resignation", at: tree.endOf(ROOT) } });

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
    ...["1", "2"].map((text) => () => roll(tree, text)),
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

test("a roll with no move after it gives way to the next, and any other stays", () => {
  const tree = planted();
  const enter = (text) => {
    tree.goTo(ROOT);
    roll(tree, text);
    return written(tree);
  };
  assert.deepEqual(["21", "63"].map(enter), ["21", "63"]);
  tree.setComment("misread");
  assert.equal(enter("54"), "54 (63 {misread})");
  play(tree, "a");
  assert.deepEqual(["11", "22"].map(enter), [
    "54 (63 {misread}) (11) a",
    "54 (63 {misread}) (22) a",
  ]);
});

test("a stated result outlasts promoting and deleting", () => {
  const tree = planted();
  play(tree, "a", "b");
  resign(tree);
  tree.goTo(1);
  play(tree, "c");
  tree.promote();
  assert.deepEqual([written(tree), resultOf(tree)], ["a c (b)", "dark"]);
  tree.goTo(2);
  tree.remove();
  tree.goTo(tree.endOf(ROOT));
  play(tree, "d");
  assert.deepEqual([written(tree), resultOf(tree)], ["a c d", "dark"]);
});

test("a result by the rules outlasts its line's demotion, and is the moves' own again after", () => {
  const tree = planted();
  finish(tree, "light");
  const before = recordText(tree, "");
  tree.goTo(ROOT);
  play(tree, "a");
  tree.promote();
  assert.equal(resultOf(tree), "light");
  finish(tree, "dark");
  assert.equal(resultOf(tree), undefined);
  assert.equal(written(tree), "a (light {The game's result: light (as first played).}) dark");
  tree.goTo(1);
  tree.promote();
  assert.equal(recordText(tree, "").replace(" (a dark)", ""), before);
});

test("another start is another game, unless nothing has been played", () => {
  const tree = planted();
  tree.setHead({ tags: { Light: "Ada", Round: "" } });
  play(tree, "a");
  const played = recordText(tree);
  for (const position of ["x", "y"]) tree.replace(startedFrom(tree, position));
  const other = '[Game "g"]\n[Position "y"]\n[Light "Ada"]\n';
  assert.equal(fileText(gamesOf(tree)), `${played}\n${other}`);
  assert.match(played, /Round ""/);
});

test("comments before and after a side line keep their places, and the latter outlasts it", () => {
  const tree = planted();
  play(tree, "a");
  tree.goTo(ROOT);
  play(tree, "b");
  for (const which of ["afterword", "comment", "preface"]) tree.setComment(which, which);
  assert.equal(written(tree), "a ({preface} b {comment}) {afterword}");
  tree.setComment('Or:\n [Game "g"]');
  assert.match(written(tree), /{Or:\n\\\[Game "g"]}/);
  tree.remove();
  assert.equal(written(tree), "a {afterword}");
});

test("a file's game that is only a position keeps that position", () => {
  const games = ["one", "two"].map((record) => ({ title: "", record, fault: "" }));
  const tree = new Tree({ nodes: [rootAt("puzzle")], head: { ...HEAD, games } });
  for (const position of ["x", "y"]) tree.replace(startedFrom(tree, position));
  assert.deepEqual(fileText(gamesOf(tree)).match(/puzzle|two|"[xy]"/g), ["puzzle", "two", '"y"']);
});
