import assert from "node:assert/strict";
import { test } from "node:test";
import * as home from "../../src/pipworks/web/static/home/state.js";

const [SMALL, LARGE] = [{ game: "small" }, { game: "large" }];
const CARD = {
  name: "hue",
  lessons: ["one", "two", "three", "four"],
  offers: [
    { name: "hue", game: "small", scale: SMALL },
    { name: "hue-short", game: "large", scale: LARGE },
  ],
  scales: [SMALL, LARGE],
};
const UNRATED = { results: [], puzzles: [] };

const visitor = ({ played = [], small, large, ...progress }) => ({
  lists: { played },
  puzzles: { small: [{ id: "only", rating: 500, themes: [] }] },
  progress: {
    hue: {
      solved: [],
      standings: { small: { ...UNRATED, ...small }, large: { ...UNRATED, ...large } },
      ...progress,
    },
  },
});

test("a newcomer is led to the first unsolved lesson, until the last is solved or they play", () => {
  const steps = (solved, more) => home.nextSteps(visitor({ solved, ...more }), CARD);
  assert.deepEqual(steps([]), { isLearning: true, lesson: 1 });
  assert.deepEqual(steps([1, 3]), { isLearning: true, lesson: 2 });
  for (const more of [{ played: ["hue"] }, { large: { puzzles: ["x"] } }])
    assert.deepEqual(steps([1, 3], more), { isLearning: false, lesson: 2 });
  assert.deepEqual(steps([1, 3, 4]), { isLearning: false, lesson: 2 });
  assert.deepEqual(steps([1, 2, 3, 4]), { isLearning: false, lesson: 1 });
  assert.equal(home.nextSteps(visitor({}), { ...CARD, lessons: [] }).isLearning, false);
});

test("rules that are no longer offered give way to the first", () => {
  assert.equal(home.offerOf(visitor({ rules: "hue-short" }), CARD), CARD.offers[1]);
  for (const rules of ["hue-quick", "", {}])
    assert.equal(home.offerOf(visitor({ rules }), CARD), CARD.offers[0]);
});

test("the rating shown is that of the chosen rules, or else the one with most games", () => {
  const shown = (small, large) =>
    home.scaleToShow(
      visitor({ small: { results: small }, large: { results: large } }),
      CARD,
      SMALL,
    );
  assert.deepEqual([shown([], []), shown([1], [1, 2]), shown([], [1])], [SMALL, SMALL, LARGE]);
});

test("the day's puzzle is offered until it has been tried", () => {
  const isTried = (puzzles) =>
    home.hasTriedTodays(visitor({ small: { puzzles } }), CARD, new Date());
  assert.deepEqual([isTried(["other"]), isTried(["only"])], [false, true]);
});

test("a listed game names its players from who they are, and never from what they are called", () => {
  const person = { kind: "person", name: null };
  const names = (held, D, blocked = {}) => {
    const listed = {
      id: "ours",
      teams: { light: ["LM", "LB"], dark: ["D"] },
      held,
      occupants: { LM: person, LB: person, D },
    };
    return ["light", "dark"].map((team) => home.namesOf({ blocked }, listed, team).join(" & "));
  };
  assert.deepEqual(names(["LM", "LB"], { kind: "computer", level: "club" }), [
    "You",
    "Computer (club)",
  ]);
  assert.deepEqual(names(["LM"], { kind: "computer", level: null, rating: 900 }), [
    "You & Player",
    "Computer (900)",
  ]);
  assert.deepEqual(names(["LM", "LB", "D"], person), ["Light", "Dark"]);
  assert.deepEqual(names(["D"], { kind: "person", name: "Player" }), ["Player", "Player"]);
  assert.deepEqual(names(["D"], { kind: "program", name: "Greedy" }), ["Player", "Bot (Greedy)"]);
  const [rude, blocked] = [{ kind: "person", name: "Rude" }, { ours: ["D"] }];
  assert.deepEqual(names([], rude, { other: ["D"] }), ["Player", "Rude"]);
  assert.deepEqual(names([], rude, blocked), ["Player", "Player"]);
  assert.deepEqual(names([], { ...rude, kind: "program" }, blocked), ["Player", "Bot (…)"]);
});

test("a listed game says how it stands", () => {
  const games = [
    { status: "playing", is_due: true },
    { status: "playing", seat_name: "Dark Mover" },
    { status: "finished", result: { winner: "dark" } },
    { status: "finished", result: { winner: null } },
    { status: "stopped", stopped: "cancelled" },
    { status: "playing", sending: "unsent" },
    { status: "playing", sending: "sent" },
    { status: "finished", sending: "unsent", result: { winner: null } },
  ];
  assert.deepEqual(games.map(home.standingOf), [
    "Your turn",
    "Dark Mover to play",
    "Dark won",
    "Drawn",
    "Cancelled",
    "Send your move",
    "Friend's turn",
    "Send the result",
  ]);
});
