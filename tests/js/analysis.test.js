import assert from "node:assert/strict";
import { test } from "node:test";
import * as states from "../../src/pipworks/web/static/analysis/state.js";
import { seatsToRetry } from "../../src/pipworks/web/static/review/retry.js";
import * as reviews from "../../src/pipworks/web/static/review/state.js";
import * as trees from "../../src/pipworks/web/static/study/tree.js";
import { planted, play, resigned } from "./studies.js";

const NOTHING_KEPT = { name: "", turns: [] };
const at = (tree) => states.opened(states.waiting(planted(), true), tree);

function shown(state, view = {}, rerolls = []) {
  const whole = { choices: [{}], rolls: [], spots: [], result: null, ...view };
  return { ...state, shown: { arrival: state.arrival, view: whole, rerolls } };
}

const turn = (number, more) => ({
  ...{ number, team: "light", move: "b", better: "x", line: [], better_line: ["y"] },
  ...{ fault: "It loses.", why: "It wins.", loss: 0, luck: 0, label: null, verdict: null, ...more },
});

const summary = { readers: ["light"], people: ["light"], habits: [] };

function inMoment() {
  const tree = play(planted(), "a", "b", "c");
  const turns = [turn(1), turn(2, { label: "blunder", verdict: "blunder", loss: 0.4 }), turn(3)];
  const review = { ...reviews.reviewOf(tree, NOTHING_KEPT), turns, summary };
  return states.atMoment({ ...at(tree), review }, reviews.mistakesFrom(review, 1));
}

test("what a link brings is to be stored only once it is edited", () => {
  const state = states.goneTo(at(play(planted(), "a")), trees.ROOT);
  assert.equal(state.isEdited, false);
  assert.equal(states.edited(state, (tree) => trees.setComment(tree, "?")).isEdited, true);
});

test("a view, and the engine's lines with it, last through a comment but not through a step", () => {
  const state = shown(at(play(planted(), "a")));
  assert.equal(states.wantsAdvice(states.edited(state, (t) => trees.setComment(t, "?"))), true);
  const back = states.goneTo(state, trees.ROOT);
  assert.deepEqual([states.viewOf(back), states.wantsAdvice(back)], [undefined, false]);
  assert.equal(states.viewOf(states.goneTo(back, 1)), undefined);
});

test("a stated result shows only after the last move", () => {
  const state = shown(at(resigned(play(planted(), "a"))));
  assert.equal(states.resultShown(state).winner, "dark");
  assert.equal(states.resultShown(states.goneTo(state, trees.ROOT)), null);
});

test("deleting the moves that ended a game says what became of its result", () => {
  const setup = { facts: { endings: [] } };
  const { note } = states.reshaped(at(play(planted(), "light")), trees.remove, setup);
  assert.match(note, /^The result was: Light wins \(home\)\./);
  assert.equal(states.reshaped(at(play(planted(), "a")), trees.remove, setup).note, "");
});

test("other rolls are offered for a roll only until it has a move", () => {
  const [rerolls, rolled] = [[{ roll: "21" }], at(play(planted(), "63"))];
  assert.deepEqual(states.rollsOffered(shown(rolled, {}, rerolls)), rerolls);
  const moved = states.goneTo(at(play(rolled.tree, "a")), 1);
  assert.deepEqual([states.rollsOffered(shown(moved, {}, rerolls)), moved.roll], [[], "63"]);
});

test("a first pick ends with the editing, and a begun arrow with its step", () => {
  const editing = { ...states.inMode(at(play(planted(), "a")), "edit"), picked: ["d2"] };
  assert.deepEqual(states.inMode(editing, "play").picked, []);
  const drawing = { ...editing, mode: "draw", begun: { colour: "G", from: "a1", to: "a1" } };
  assert.equal(states.goneTo(drawing, trees.ROOT).begun, undefined);
});

test("a moment is before its move, keeps the engine and the pen away, and ends when it is left", () => {
  const state = shown(inMoment());
  assert.equal(trees.here(state.tree).position, "a");
  assert.deepEqual([states.wantsAdvice(state), states.inMode(state, "draw").mode], [false, "play"]);
  assert.equal(states.goneTo(state, 2).review.moment, undefined);
  assert.equal(states.inMode(state, "edit").review.moment, undefined);
});

test("a moment names the better move only once it is answered", () => {
  const finding = turn(2, { label: "inaccuracy", loss: 0.06 });
  const tries = [{ kind: "untried" }, { kind: "played" }, { kind: "wrong", move: "z", finding }];
  const merit = { why: "It wins a die.", line: [] };
  for (const tried of [...tries, { kind: "good", move: "z", merit }, { kind: "shown" }]) {
    const { moment, turns } = states.withTry(inMoment(), tried).review;
    const told = JSON.stringify(reviews.toldOf(moment, turns[1]));
    assert.equal(reviews.isAsking(moment), tries.includes(tried));
    assert.equal(/\bx\b/.test(told), !tries.includes(tried));
    assert.equal(told.includes("That is an inaccuracy (−6)."), tried.kind === "wrong");
    assert.equal(told.includes("It wins a die."), tried.kind === "good");
  }
});

test("only the reader's mistakes are listed, kept and added up", () => {
  const fault = { label: "blunder", verdict: "blunder", loss: 0.25, topic: "guard" };
  const turns = [turn(1, fault), turn(2, { ...fault, team: "dark" }), turn(3, fault)];
  const review = { ...inMoment().review, turns };
  assert.deepEqual(
    reviews.mistakesFrom(review, 1).map(({ number }) => number),
    [1, 3],
  );
  assert.deepEqual(reviews.costsOf(review, "light"), { guard: 50 });
  assert.equal(reviews.ownMistakes(review).length, 2);
  const ofTheComputer = { ...review, summary: { ...summary, readers: ["dark"] } };
  assert.deepEqual(reviews.ownMistakes(ofTheComputer), []);
});

test("a review outlasts side lines and further moves, but not a change to its own", () => {
  const state = inMoment();
  const side = states.edited(state, (tree) => play(tree, "d"));
  assert.ok(states.edited(side, (tree) => play(trees.goTo(tree, 3), "e")).review);
  assert.equal(states.edited(side, trees.promote).review, undefined);
});

test("a review asks for each roll and move once, and takes up only its own kept findings", () => {
  const texts = ["11", "a", "22", "b", "33", "c", "44", "d", "55", "e"];
  const tree = play(planted(), ...texts, "66");
  let review = reviews.reviewOf(tree, NOTHING_KEPT);
  const asked = [];
  for (let next = reviews.nextStretch(review); next; next = reviews.nextStretch(review)) {
    asked.push(next.steps);
    const found = next.steps.filter((text) => /\D/.test(text)).map(() => turn(1));
    review = { ...review, turns: [...review.turns, ...found] };
  }
  assert.deepEqual(asked, [texts.slice(0, 8), texts.slice(8)]);
  assert.equal(reviews.reviewOf(tree, review).turns.length, 5);
  assert.deepEqual(reviews.reviewOf(play(tree, "f"), review).turns, []);
});

test("a game is taken up against the level that the computer had, or else the usual one", () => {
  const teams = { A: "light", B: "dark", C: "dark" };
  const setup = { seats: ["A", "B", "C"], teams, scale: { levels: { club: 900 } } };
  const rivals = (tag) => Object.values(seatsToRetry(setup, "light", "bot:500", tag)).join();
  assert.equal(rivals("A=human,B=bot:613,C=bot:club"), "human,bot:613,bot:club");
  assert.equal(rivals("A=bot:club,B=human,C=bot:mine.py"), "human,bot:club,bot:club");
  assert.equal(rivals(undefined), "human,bot:500,bot:500");
});
