import assert from "node:assert/strict";
import { test } from "node:test";
import { studiesToStore } from "../../src/pipworks/site/static/local/study-versions.js";

const version = (line) => ({ of: "s", line: [...line] });
function after(ours, ...files) {
  const kept = new Map(ours);
  for (const file of files) {
    for (const [key, study] of studiesToStore(kept, file)) kept.set(key, study);
  }
  return kept;
}
const linesOf = (kept) => [...kept.values()].map(({ line }) => line.join("")).sort();

function* ordersOf(items) {
  if (!items.length) yield [];
  for (const item of items)
    for (const rest of ordersOf(items.filter((each) => each !== item))) yield [item, ...rest];
}

test("the latest version of each line of edits is kept, in any order and any number of times", () => {
  for (const order of ordersOf(["a", "ab", "abc", "abd", "ae"].map(version))) {
    const kept = after(new Map(), ...order.map((each) => [each]));
    assert.deepEqual(linesOf(kept), ["abc", "abd", "ae"]);
    assert.deepEqual(after(new Map(), order), kept);
    assert.equal(studiesToStore(kept, order).size, 0);
  }
});

test("a study keeps its id, and a version that went another way stands beside it", () => {
  const ours = new Map([["s", version("ab")]]);
  assert.deepEqual([...studiesToStore(ours, [version("ac"), version("abd")]).keys()], ["s-c", "s"]);
});
