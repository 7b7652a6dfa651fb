import assert from "node:assert/strict";
import { test } from "node:test";
import { Library } from "../../src/pipworks/web/static/studies/library.js";
import { blankStudy } from "../../src/pipworks/web/static/study/games.js";

function browser() {
  const rows = new Map();
  const store = {
    room: Number.POSITIVE_INFINITY,
    list: async () => [...rows.values()].map(({ entry }) => entry),
    read: async (id) => structuredClone(rows.get(id)?.study),
    remove: async (id) => void rows.delete(id),
    async write(entry, study, known) {
      const there = rows.get(entry.id)?.entry;
      if (there && !known.includes(there.revision)) return false;
      if (rows.size + Number(!there) > store.room) throw new DOMException("", "QuotaExceededError");
      rows.set(entry.id, structuredClone({ entry, study }));
      return true;
    },
    comments: () => [...rows.values()].map(({ study }) => study.nodes[0].comment).sort(),
  };
  return store;
}

/** Each call of what it returns is another page in that tab. */
function tab(store) {
  const kept = new Map();
  const copies = {
    ids: () => [...kept.keys()],
    read: (id) => structuredClone(kept.get(id)),
    write: (copy) => Boolean(kept.set(copy.head.id, structuredClone(copy))),
    remove: (id) => kept.delete(id),
  };
  return () => new Library(store, copies);
}

function draft(id, comment) {
  const study = blankStudy({ id, name: "g", game: "g" }, "");
  study.nodes[0].comment = comment;
  return { ...study, cursor: 0 };
}

test("of many quick edits the last is stored, and another tab opens it", async () => {
  const store = browser();
  const library = tab(store)();
  await Promise.all(["a", "ab", "abc"].map((text) => library.save(draft("1", text))));
  assert.equal(library.hasUnsaved, false);
  assert.equal((await tab(store)().open("1")).nodes[0].comment, "abc");
  assert.deepEqual(store.comments(), ["abc"]);
});

test("a tab that has heard of another's edit goes on from it, and one that has not makes a copy", async () => {
  const store = browser();
  const [one, other] = [tab(store)(), tab(store)()];
  await one.save(draft("1", "first"));
  await other.open("1");
  await one.save(draft("1", "second"));
  other.accept(await other.newsOf("1"));
  await other.save(draft("1", "third"));
  assert.deepEqual(store.comments(), ["third"]);
  await one.save(draft("1", "rival"));
  assert.deepEqual(store.comments(), ["rival", "third"]);
  assert.equal((await store.read("1")).nodes[0].comment, "third");
});

test("a reload during a write neither loses the edit nor makes a copy", async () => {
  for (const isWritten of [true, false]) {
    const store = browser();
    const [load, { write }] = [tab(store), store];
    const page = load();
    await page.save(draft("1", "old"));
    await new Promise((leave) => {
      store.write = async (...asked) => {
        if (isWritten) await write(...asked);
        leave();
        return new Promise(() => {});
      };
      page.save(draft("1", "new"));
    });
    page.copy(draft("1", "new"));
    store.write = write;
    await load().rescue();
    assert.deepEqual(store.comments(), ["new"]);
  }
});

test("a tab's copy keeps its undoing only while it is the latest, and revives nothing", async () => {
  const store = browser();
  const [load, other] = [tab(store), tab(store)()];
  const page = load();
  const saved = page.save(draft("1", "mine"));
  page.copy({ ...draft("1", "mine"), undos: ["edit"] });
  await saved;
  assert.deepEqual((await load().open("1")).undos, ["edit"]);
  await other.open("1");
  await other.save(draft("1", "theirs"));
  const reloaded = load();
  assert.equal((await reloaded.open("1")).nodes[0].comment, "theirs");
  reloaded.copy(draft("1", "theirs"));
  await other.remove("1");
  assert.equal(await reloaded.newsOf("1"), "deleted");
  await load().rescue();
  assert.deepEqual([await load().open("1"), store.comments()], [undefined, []]);
});

test("what a full store refuses stays with the tab, is listed so, and is stored once there is room", async () => {
  const store = Object.assign(browser(), { room: 1 });
  const load = tab(store);
  await load().save(draft("1", "stored"));
  await load().save(draft("2", "waiting"));
  const home = load();
  await home.rescue();
  const rows = (await home.list()).map(({ id, isUnsaved }) => `${id} ${Boolean(isUnsaved)}`);
  assert.deepEqual([home.trouble, rows], ["full", ["2 true", "1 false"]]);
  assert.equal((await home.read("2")).nodes[0].comment, "waiting");
  await home.remove("1");
  await home.flush();
  assert.deepEqual([home.trouble, store.comments()], [undefined, ["waiting"]]);
});
