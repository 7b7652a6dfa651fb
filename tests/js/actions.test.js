import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { runAction } from "../../src/pipworks/web/static/lib/actions.js";

const STATIC = new URL("../../src/pipworks/web/static/", import.meta.url);
const pressOf = (repeats = false) => ({ type: "click", currentTarget: { closest: () => repeats } });

/** How many of some presses, made while the first is under way, are acted on. */
async function actedOn(presses, kind) {
  let count = 0;
  await Promise.all(
    presses.map((press) =>
      runAction(
        press,
        async () => count++,
        () => {},
        kind,
      ),
    ),
  );
  return count;
}

test("a button does nothing more until its action is over, unless it may be repeated", async () => {
  const [press, step] = [pressOf(), pressOf(true)];
  assert.deepEqual([await actedOn([press, press]), await actedOn([press])], [1, 1]);
  assert.equal(await actedOn([step, step]), 2);
});

test("two buttons wait for each other only if their actions are of one kind", async () => {
  assert.equal(await actedOn([pressOf(), pressOf()]), 2);
  assert.equal(await actedOn([pressOf(), pressOf()], "sitting"), 1);
});

test("every module but the pages' entries can be imported without a browser", async () => {
  const files = readdirSync(STATIC, { recursive: true }).filter((name) => name.endsWith(".js"));
  const modules = files.filter((name) => !/\bpages[\\/]/.test(name));
  assert.ok(modules.length > 50);
  globalThis.BroadcastChannel = EventTarget; // A real one would keep Node running.
  for (const name of modules) await import(new URL(name, STATIC));
});
