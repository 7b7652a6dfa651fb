import assert from "node:assert/strict";
import { test } from "node:test";
import * as games from "../../src/pipworks/web/static/study/games.js";
import * as trees from "../../src/pipworks/web/static/study/tree.js";
import { paths, planted, play, resigned } from "./studies.js";

const { ROOT, goTo, promote, remove, setComment, undo } = trees;
const winnerOf = (tree) => games.outlineOf(tree).stoppage?.winner;

test("a known move is followed, and another starts a variation", () => {
  const tree = play(goTo(play(planted(), "a", "b", "c"), ROOT), "a", "d", "e");
  assert.equal(paths(tree), "a ab ad abc ade");
  assert.equal(paths(promote(tree)), "a ad ab ade abc");
});

test("typing a comment is one edit, until its move is left", () => {
  const typed = setComment(setComment(play(planted(), "a"), "w"), "wh");
  assert.equal(trees.here(undo(typed)).comment, "");
  const more = setComment(goTo(goTo(typed, ROOT), 1), "why");
  assert.equal(trees.here(undo(more)).comment, "wh");
});

test("any run of edits is undone and redone exactly, through storage too, and alters nothing", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const edits = [
    ...["a", "b", "c", "d", "1", "2"].map((text) => (tree) => play(tree, text)),
    remove,
    promote,
    resigned,
    (tree) => (tree.cursor ? trees.toggleMark(tree, "!", ["!", "?"]) : tree),
  ];
  let tree = planted();
  const states = [games.outlineOf(tree)];
  for (let round = 0; round < 300; round++) {
    const [ids, before] = [Object.keys(tree.nodes), [tree, structuredClone(tree)]];
    tree = edits[random(edits.length)](goTo(tree, Number(ids[random(ids.length)])));
    states[tree.undos.length] = games.outlineOf(tree);
    assert.deepEqual(...before);
  }
  tree = trees.treeOf(JSON.parse(JSON.stringify(tree)));
  assert.ok(states.length > 200);
  for (const state of states.toReversed()) {
    assert.deepEqual(games.outlineOf(tree), state);
    tree = undo(tree);
  }
  for (const state of states) {
    assert.deepEqual(games.outlineOf(tree), state);
    tree = trees.redo(tree);
  }
});

test("a roll with no move after it gives way to the next, and any other stays", () => {
  const enter = (tree, ...rolls) => rolls.reduce((now, roll) => play(goTo(now, ROOT), roll), tree);
  const second = enter(planted(), "21", "63");
  assert.equal(paths(second), "63");
  const third = enter(setComment(second, "misread"), "54");
  assert.equal(paths(third), "54 63");
  assert.equal(paths(enter(play(third, "a"), "11", "22")), "54 63 22 54a");
});

test("a stated result outlasts promoting and deleting", () => {
  const promoted = promote(play(goTo(resigned(play(planted(), "a", "b")), 1), "c"));
  assert.deepEqual([paths(promoted), winnerOf(promoted)], ["a ac ab", "dark"]);
  const cut = remove(goTo(promoted, 2));
  const longer = play(goTo(cut, trees.endOf(cut)), "d");
  assert.deepEqual([paths(longer), winnerOf(longer)], ["a ac acd", "dark"]);
});

test("play past a resignation goes on in a side line", () => {
  assert.equal(paths(play(resigned(play(planted(), "a")), "b")), "a a ab");
});

test("a result by the rules outlasts its line's demotion, and is the moves' own again after", () => {
  const demoted = promote(play(goTo(play(planted(), "light"), ROOT), "a"));
  assert.equal(winnerOf(demoted), "light");
  const lost = play(demoted, "dark");
  const overruled = (tree) =>
    games.outlineOf(tree).steps.flatMap((step) => (step.overruled ? [step] : []));
  const first = { winner: "light", reason: "as first played" };
  assert.deepEqual(overruled(lost), [{ text: "light", parent: ROOT, overruled: first }]);
  const restored = promote(goTo(lost, 1));
  assert.deepEqual([winnerOf(lost), winnerOf(restored)], [undefined, undefined]);
  assert.deepEqual([trees.resultOf(restored).reason, overruled(restored)], ["home", []]);
});

test("another start is another game, unless nothing has been played", () => {
  const named = trees.setHead(planted(), { tags: { Light: "Ada", Round: "" } });
  assert.equal(games.isTiedToItsStart(named), false);
  const played = play(named, "a");
  assert.equal(games.isTiedToItsStart(played), true);
  const wider = games.withAnotherGame(played, "first", "x");
  assert.equal(games.isTiedToItsStart(wider), false);
  const { start, tags } = games.outlineOf(games.startedFrom(wider, "y"));
  assert.deepEqual([start, tags], ["y", { Light: "Ada" }]);
  assert.equal(games.fileText(games.gamesOf(wider, "second\n")), "first\n\nsecond\n");
});

test("a file's game that is only a position keeps that position", () => {
  const listed = ["one", "two"].map((record) => ({ title: "", record, fault: "" }));
  assert.equal(games.isTiedToItsStart(trees.setHead(planted(), { games: listed })), true);
});

test("the comment after a side line outlasts it", () => {
  const side = play(goTo(play(planted(), "a"), ROOT), "b");
  const { steps } = games.outlineOf(remove(setComment(side, "Even.", "afterword")));
  assert.deepEqual(steps.slice(1), [{ text: "a", parent: ROOT, afterword: "Even." }]);
});
