import assert from "node:assert/strict";
import { test } from "node:test";
import * as forms from "../../src/pipworks/web/static/new-game/state.js";
import * as options from "../../src/pipworks/web/static/options/state.js";

const USUAL = { board: "small", goal: "", limit: "50" };
const CHOICES = {
  name: "g",
  fields: [{ name: "board" }, { name: "goal" }, { name: "limit", limits: [10, 99] }],
  sets: [
    { name: "usual", values: USUAL },
    { name: "short", values: { ...USUAL, goal: "2" } },
  ],
  values: USUAL,
  own: {},
};
const SEATS = ["A", "B", "C", "D"].map((seat, n) => ({
  ...{ seat, team: n < 2 ? "dark" : "light", isPerson: n < 2 },
}));
const OFFER = { choices: CHOICES, rules: { game: "g" }, position: null, seats: SEATS };

test("the fields decide which set of rules is chosen, and one's own board goes with any", () => {
  const start = options.optionsOf(CHOICES);
  assert.equal(options.setOf(CHOICES, options.withValue(start, "goal", "2")), "short");
  assert.equal(options.setOf(CHOICES, options.withValue(start, "board", "large")), undefined);
  const own = options.withFile(start, "board", ["custom:x", "x.toml"]);
  const short = options.withSet(own, CHOICES.sets[1].values);
  assert.deepEqual(
    [options.setOf(CHOICES, own), options.setOf(CHOICES, short)],
    ["usual", "short"],
  );
  assert.equal(options.gameOf(CHOICES, short), "g(board=custom:x,goal=2,limit=50)");
  assert.equal(options.gameOf(CHOICES, start), "g(board=small,limit=50)");
});

test("a typed option must be a whole number within its limits", () => {
  const isValid = (text) => options.areValid(CHOICES, options.withValue(CHOICES, "limit", text));
  assert.deepEqual(["", "9", "10", "10.5", "99", "100"].filter(isValid), ["10", "99"]);
});

test("a table's terms have only the names and the choices that the form shows", () => {
  const terms = (state) => forms.termsOf(state, OFFER, ({ level }) => `bot:${level}`);
  let state = forms.opened(OFFER, { level: "club" }, "g");
  for (const place of [0, 1, 2]) state = forms.withPerson(state, place, { name: `P${place}` });
  state = forms.withHolder(forms.withHolder(state, 1, "open"), 2, "bot:expert");
  assert.deepEqual(terms(state).seats, { A: "human", B: "open", C: "bot:expert", D: "bot:expert" });
  assert.deepEqual([terms(state).names, terms(state).assistance], [{ A: "P0" }, true]);
  const rivals = { ...forms.withHolder(state, 3, "human"), clock: "days" };
  assert.deepEqual([terms(rivals).assistance, terms(rivals).clock], [false, { days: 3 }]);
});

test("on the static site a friend by link takes a whole team, and gives it all back", () => {
  const offer = { ...OFFER, isLocal: true };
  const holders = (state) => SEATS.map((_, n) => forms.holderOf(state, n)).join(" ");
  const start = forms.opened(offer, { level: "club" }, "g");
  const linked = forms.withLocalHolder(forms.withPerson(start, 2, { name: "Ada" }), 1, "open");
  assert.equal(holders(linked), "open open human human");
  assert.deepEqual(
    [forms.isByLink(linked, offer), forms.isByLink(linked, OFFER)],
    [true, undefined],
  );
  assert.deepEqual(forms.linkTermsOf(linked, offer), {
    ...{ game: "g", position: undefined, team: "light" },
    names: { dark: "", light: "Ada" },
  });
  assert.equal(holders(forms.withLocalHolder(linked, 3, "open")), "human human open open");
  assert.equal(holders(forms.withLocalHolder(linked, 0, "human")), "human human human human");
  assert.equal(forms.isByLink(forms.withLocalHolder(linked, 2, "bot:club"), offer), false);
});
