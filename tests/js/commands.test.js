import assert from "node:assert/strict";
import { test } from "node:test";
import * as commands from "../../src/pipworks/web/static/study/commands.js";

const { described, shapesOf, withoutShapes, withShapeToggled, withWords, wordsOf } = commands;
const PLACES = ["a1", "a2", "a1:a2", "c1", "c2", "d4", "pool-R"];
const drawn = (comment) => shapesOf(comment, PLACES).map(described);

test("commands are out of sight, and those that draw are drawn", () => {
  const comment =
    "[%eval 0.17] Watch [%clk 0:00:30] the [file]\n\n50% [%CSL Gd4][%cal Rc1c2,\n yC2D4]";
  assert.equal(wordsOf(comment), "Watch the [file]\n\n50% ");
  assert.deepEqual(drawn(comment), [
    "green mark on d4",
    "red arrow from c1 to c2",
    "yellow arrow from c2 to d4",
  ]);
});

test("words that are typed come back to the letter, and the commands stay", () => {
  for (const words of ["", " ", "\n", " a\n\nb ", "[%", "x]"]) {
    const comment = withWords("old [%clk 0:01] [%csl Gd4]", words);
    assert.equal(wordsOf(comment), words);
    assert.ok(comment.startsWith("[%clk 0:01] [%csl Gd4]"));
  }
});

test("a shape between any two places is saved, recoloured and rubbed out", () => {
  for (const from of PLACES)
    for (const to of PLACES) {
      const [green, red] = ["G", "R"].map((colour) => ({ colour, from, to }));
      const once = withShapeToggled("[%clk 1] Hm", green);
      assert.deepEqual(shapesOf(once, PLACES), [green]);
      assert.deepEqual(shapesOf(withShapeToggled(once, red), PLACES), [red]);
      assert.equal(withShapeToggled(once, green), "[%clk 1] Hm");
    }
});

test("an entry that cannot be drawn is kept", () => {
  const comment = withShapeToggled("[%cal Gh7h8,Xc1c2]", { colour: "B", from: "c1", to: "d4" });
  assert.equal(comment, "[%cal Gh7h8,Xc1c2,Bc1d4]");
  assert.deepEqual(drawn(comment), ["blue arrow from c1 to d4"]);
  assert.equal(withoutShapes(`[%calm 1] ${comment} Hm`), "[%calm 1] Hm");
});
