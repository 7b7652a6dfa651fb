import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { queue, Stale, Store } from "../../src/pipworks/web/static/lib/store.js";

test("watchers hear of changes, and not of equal values", () => {
  const [store, heard] = [new Store({ ply: 0, held: ["light"] }), []];
  store.watch(() => heard.push(store.state.ply));
  store.set({ ply: 0, held: ["light"] });
  store.update((state, more) => ({ ...state, ply: state.ply + more }), 2);
  assert.deepEqual(heard, [2]);
});

test("an answer is stale once its part of the state has changed, even if that changes back", async () => {
  const store = new Store({ position: "a", isMuted: false });
  const fresh = store.since(({ position }) => position);
  store.set({ isMuted: true });
  assert.equal(await fresh("answer"), "answer");
  store.set({ position: "b" });
  store.set({ position: "a" });
  await assert.rejects(fresh("answer"), Stale);
  await assert.rejects(fresh(Promise.reject(new Error("too late to matter"))), Stale);
});

test("a job that follows the state keeps only its latest answer, and tells of its failure", async () => {
  const [store, answers, kept, failures] = [new Store({ position: "a" }), {}, [], []];
  store.follow(
    ({ position }) => position,
    async (position, fresh) => {
      const answer = new Promise((resolve, reject) => (answers[position] = { resolve, reject }));
      kept.push(await fresh(answer));
    },
    (error) => failures.push(error.message),
  );
  store.set({ position: "b" });
  answers.b.resolve("of b");
  answers.a.resolve("of a");
  await settled();
  store.set({ position: "c" });
  answers.c.reject(new Error("refused"));
  await settled();
  assert.deepEqual([kept, failures], [["of b"], ["refused"]]);
});

test("a queue goes on in order after a job that fails", async () => {
  const [inTurn, done] = [queue(), []];
  inTurn(() => settled().then(() => done.push("slow")));
  const failed = inTurn(() => Promise.reject(new Error("refused")));
  await inTurn(() => done.push("quick"));
  await assert.rejects(failed, /refused/);
  assert.deepEqual(done, ["slow", "quick"]);
});
