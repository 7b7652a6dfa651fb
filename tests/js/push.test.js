import assert from "node:assert/strict";
import { test } from "node:test";
import { awaited, firstStatus, mayBeNews } from "../../src/pipworks/web/static/push/state.js";

const CAPABLE = { isSecure: true, isAppleTab: false, hasPush: true, permission: "granted" };
const person = { kind: "person" };
const table = (fields) => ({
  status: "playing",
  seat: "D",
  ply: 9,
  clock: null,
  seats: { L: "human", D: "human" },
  occupants: { L: person, D: person },
  ...fields,
});
const COMPUTER = {
  seats: { L: "human", D: "bot:club" },
  occupants: { L: person, D: { kind: "computer" } },
};

test("what stands in the way is named, and nothing is on before the server has said so", () => {
  const status = (browser, isWanted = true) => firstStatus({ ...CAPABLE, ...browser }, isWanted);
  assert.equal(status({ isSecure: false, hasPush: false, isAppleTab: true }), "insecure");
  assert.equal(status({ hasPush: false, isAppleTab: true }), "home-screen");
  assert.equal(status({ hasPush: false }), "unsupported");
  assert.equal(status({ permission: "denied" }), "blocked");
  assert.equal(status({ permission: "default" }), "off");
  assert.equal(status({}, null), "off");
  assert.equal(status({}), "checking");
});

test("notifications are offered only for a wait that may be long", () => {
  assert.equal(awaited(table({ status: "waiting" }), ["L"]), "table");
  assert.equal(awaited(table({ status: "waiting" }), []), null);
  assert.equal(awaited(table({ clock: { days: 1 } }), ["L"], ["L", "D"]), "turn");
  assert.equal(awaited(table({ clock: { days: 1 } }), ["D"], ["D"]), null);
  assert.equal(awaited(table(), ["L"], ["L"]), "turn");
  assert.equal(awaited(table(), ["L"], ["L", "D"]), null);
  assert.equal(awaited(table({ clock: { minutes: 5 } }), ["L"], ["L"]), null);
  assert.equal(awaited(table(COMPUTER), ["L"], ["L"]), null);
});

test("a page says that it is looked at only when the server might otherwise notify", () => {
  assert.ok(mayBeNews(table(), ["D"]));
  assert.ok(mayBeNews(table({ ply: 1 }), ["L"]));
  assert.ok(mayBeNews(table({ status: "finished", rematch: "next" }), ["L"]));
  assert.ok(mayBeNews(table({ ...COMPUTER, seat: "L", clock: { minutes: 5 } }), ["L"]));
  assert.ok(!mayBeNews(table({ ...COMPUTER, seat: "L" }), ["L"]));
  assert.ok(!mayBeNews(table(), ["L"]));
  assert.ok(!mayBeNews(table({ ply: 0 }), []));
});
