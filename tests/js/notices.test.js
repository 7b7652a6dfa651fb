import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { call, Refusal } from "../../src/pipworks/web/static/backend.js";
import {
  report,
  retract,
  retrying,
  showOutage,
} from "../../src/pipworks/web/static/lib/notices.js";

const element = () => ({ textContent: "", scrollIntoView() {} });
const page = { problem: element(), offline: element() };
const shown = () => page.problem.textContent;
const settled = () => new Promise(setImmediate);

globalThis.HTMLElement = Object;
globalThis.document = { querySelector: (id) => page[id.slice(1)] };
globalThis.fetch = async () => Response.json({});
beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => {
  mock.timers.reset();
  report();
});

/** Work that has failed twice, and a way to have its next try end otherwise. */
async function heldUp() {
  let attempt = () => Promise.reject(new Refusal("busy", 503));
  const done = retrying(() => attempt()).catch(() => {});
  const again = async () => {
    await settled();
    mock.timers.tick(1000);
    await settled();
  };
  await again();
  return (ending) => {
    attempt = ending;
    return again().then(() => done);
  };
}

test("an act that failed is told of, whatever else is answered or comes back", async () => {
  report(new Refusal("no hint", 0));
  await call("tables/state", {});
  await (await heldUp())(async () => {});
  showOutage("Offline.");
  showOutage("");
  retract(new Error("it is not your turn"));
  assert.equal(shown(), "No hint.");
  retract(new Error("no hint"));
  assert.equal(shown(), "");
});

test("a delay is told of until its own work is done or given up", async () => {
  for (const ending of [async () => {}, () => Promise.reject(new Refusal("gone", 404))]) {
    const end = await heldUp();
    await retrying(() => call("tables/state", {}));
    assert.equal(shown(), "Busy.");
    await end(ending);
    assert.equal(shown(), "");
  }
});
