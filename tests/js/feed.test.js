import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { RemoteTable } from "../../src/pipworks/web/static/backend.js";
import { Feed } from "../../src/pipworks/web/static/game/feed.js";

const MOVE = { move: "B@c3", ply: 0, event: 1 };
const PLAYED = { type: "move", number: 2, ply: 1, move: "B@c3" };
let sockets;

class FakeSocket extends EventTarget {
  sent = [];
  constructor(address) {
    super();
    this.address = address;
    sockets.push(this);
    queueMicrotask(() => this.dispatchEvent(new Event("open")));
  }
  send = (text) => this.sent.push(JSON.parse(text));
  close() {}
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
    return settled();
  }
  update = (events, answers = null) => this.say({ type: "update", events, state: {}, answers });
}

const settled = () => new Promise(setImmediate);

async function connected() {
  const [table, connections, troubles] = [new RemoteTable("id"), [], []];
  const feed = new Feed(table, {
    tokens: () => ["token"],
    onMessage() {},
    onConnection: (now) => connections.push(now),
    onTrouble: (refusal) => troubles.push(refusal.message),
  });
  feed.connect();
  await settled();
  await sockets[0].update([{ type: "created", number: 1, ply: 0 }]);
  return { table, feed, connections, troubles };
}

beforeEach(() => {
  sockets = [];
  const location = { origin: "http://host" };
  Object.assign(globalThis, { WebSocket: FakeSocket, location });
  Object.assign(globalThis, {
    reportError: assert.ifError,
    addEventListener() {},
    removeEventListener() {},
  });
  mock.timers.enable({ apis: ["setTimeout"] });
});
afterEach(() => mock.timers.reset());

test("a silent cut is noticed within five seconds, and a sign of life is no cut", async () => {
  const { connections } = await connected();
  mock.timers.tick(4000);
  await sockets[0].say({ type: "alive" });
  mock.timers.tick(4000);
  assert.equal(connections.at(-1), "online");
  mock.timers.tick(999);
  assert.equal(connections.at(-1), "offline");
  mock.timers.tick(1000);
  assert.match(sockets[1].address, /after=1$/);
});

test("an answer that is ahead of the feed has it connect afresh, unless its event comes", async () => {
  const { table } = await connected();
  table.onState({ event: 2 });
  await sockets[0].update([PLAYED]);
  mock.timers.tick(500);
  assert.equal(sockets.length, 1);
  table.onState({ event: 3 });
  mock.timers.tick(500);
  assert.match(sockets[1].address, /after=2$/);
});

test("a move is sent again on each new line until it is answered", async () => {
  const { feed } = await connected();
  const sending = feed.move(MOVE);
  await settled();
  sockets[0].onclose({ code: 1006 });
  mock.timers.tick(1000);
  await settled();
  const sent = [{ tokens: ["token"] }, { id: 1, ...MOVE }];
  assert.deepEqual([sockets[0].sent, sockets[1].sent], [sent, sent]);
  await sockets[1].update([], 1);
  await sending;
});

test("a move that is seen to have been played needs no answer, and a late one is ignored", async () => {
  const { feed } = await connected();
  const first = feed.move(MOVE);
  await sockets[0].update([PLAYED]);
  await first;
  const second = feed.move({ move: "R@c4", ply: 1, event: 2 });
  await sockets[0].update([], 1);
  sockets[0].say({ type: "refusal", answers: 2, status: 422, body: { detail: "no" } });
  await assert.rejects(second, { message: "no", status: 422 });
});

test("a move that the database cannot take for now is told of, and sent again", async () => {
  const { feed, troubles } = await connected();
  feed.move(MOVE);
  await sockets[0].say({ type: "refusal", answers: 1, status: 503, body: { detail: "disk full" } });
  mock.timers.tick(1000);
  await settled();
  assert.deepEqual([troubles, sockets[0].sent.length], [["disk full"], 3]);
});
