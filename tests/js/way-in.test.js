import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterChoice,
  hasMixedLevels,
  ratingFault,
} from "../../src/pipworks/web/static/rating/levels.js";

test("a rating is a whole number on the scale", () => {
  const fault = (typed) => ratingFault(typed, { least: 400, most: 1542 });
  for (const typed of ["400", "1542", "0900"]) assert.equal(fault(typed), "");
  for (const typed of ["", "12.5", "900.5"])
    assert.match(fault(typed), /whole number from 400 to 1542/);
  for (const typed of ["399", "1543", "-5", "0"])
    assert.match(fault(typed), /must be from 400 to 1542/);
});

const at = (level, rating = "500") => ({ level, rating });
const table = (...levels) =>
  levels.map((level, n) => ({ team: n < 2 ? "light" : "dark", choice: at(level) }));
const levels = (seats) =>
  seats.map(({ choice }) => (choice.level === "rating" ? choice.rating : choice.level));

test("a computer partner follows a choice, key by key, and the other team does not", () => {
  let seats = table("mine", "mine", "mine", "");
  for (const typed of ["500", "", "9", "90", "900"])
    seats = afterChoice(seats, 1, at("rating", typed));
  assert.deepEqual(levels(seats), ["900", "900", "mine", ""]);
  assert.equal(hasMixedLevels(seats), false);
});

test("choosing for the follower parts the two, and they stay apart", () => {
  let seats = afterChoice(table("mine", "mine", "", ""), 0, at("club"));
  seats = afterChoice(seats, 1, at("expert"));
  assert.deepEqual(levels(seats), ["club", "expert", "", ""]);
  assert.equal(hasMixedLevels(seats), true);
  assert.deepEqual(levels(afterChoice(seats, 0, at("novice"))), ["novice", "expert", "", ""]);
});

test("a person neither follows nor is followed", () => {
  assert.deepEqual(levels(afterChoice(table("", "", "mine", "mine"), 0, at("club"))), [
    "club",
    "",
    "mine",
    "mine",
  ]);
  assert.deepEqual(levels(afterChoice(table("", "", "mine", "mine"), 2, at(""))), [
    "",
    "",
    "",
    "mine",
  ]);
});
