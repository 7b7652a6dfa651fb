import assert from "node:assert/strict";
import { test } from "node:test";
import { sharedPart } from "../../src/pipworks/web/static/players/sharing.js";

const shared = (progress) => JSON.parse(sharedPart(progress));

test("a player's devices share progress, and no setting, secret or board", () => {
  const result = { id: "a", opponent: 500, score: 1, at: 1 };
  const own = { theme: "dark", push: true, "dice:a": {}, "boards:movers": [] };
  const notes = {
    awaited: ["c"],
    "rated:c": { isAtMyLevel: true },
    "rated:a": { isAtMyLevel: true },
    "rated:b": { isHelped: true },
  };
  assert.deepEqual(shared({ ...own, ...notes, "lesson:hue": 2, "results:hue": [result] }), {
    awaited: ["c"],
    "lessons:hue": [1, 2],
    "rated:c": { isAtMyLevel: true, isHelped: false },
    "rated:b": { isAtMyLevel: false, isHelped: true },
    "results:hue": [result],
  });
});

test("of a long list the latest are shared, and sharing them again changes nothing", () => {
  const results = Array.from({ length: 1200 }, (_, at) => ({
    id: `${at}`,
    opponent: 1,
    score: 1,
    at,
  }));
  const once = shared({ "results:hue": results });
  assert.deepEqual(once["results:hue"], results.slice(200));
  assert.deepEqual(shared(once), once);
});
