import assert from "node:assert/strict";
import { test } from "node:test";
import { authorOf, hasChat, markRead, unread } from "../../src/pipworks/web/static/game/chat.js";
import { clockOf } from "../../src/pipworks/web/static/game/clocks.js";
import { computerSays, noteOffer } from "../../src/pipworks/web/static/game/concession.js";
import { askFirst, isOutdated } from "../../src/pipworks/web/static/game/confirmations.js";
import { sinceLastTurn } from "../../src/pipworks/web/static/game/log.js";
import { offers } from "../../src/pipworks/web/static/game/menu.js";
import { question } from "../../src/pipworks/web/static/game/questions.js";
import { terms } from "../../src/pipworks/web/static/game/rated.js";
import * as game from "../../src/pipworks/web/static/game/state.js";
import {
  note,
  playerName,
  recentTurns,
  status,
  tabTitle,
} from "../../src/pipworks/web/static/game/words.js";

const SETUP = {
  seats: ["A", "B", "C"],
  teams: { A: "light", B: "light", C: "dark" },
  titles: { A: "Mover", B: "Builder", C: "Dark" },
  facts: {
    has_computer: true,
    endings: [{ winner: "light", reason: "resignation", words: "Light wins by resignation" }],
  },
};
const PERSON = { kind: "person", name: null };
const COMPUTER = { kind: "computer", name: null, level: "club", rating: null };
const TABLE = {
  status: "playing",
  event: 1,
  ply: 0,
  position: "start",
  seat: "A",
  occupants: { A: PERSON, B: PERSON, C: PERSON },
  ...{ away: [], awaited: [], hosts: [], resigning: [] },
  offering_draw: null,
  assistance: true,
};
const RESIGNED = { status: "finished", result: { winner: "light", reason: "resignation" } };

/** An update with these events, after which the table has these fields. */
function heard(state, events, fields) {
  const numbered = events.map((each, n) => ({ ...each, number: state.log.events.length + n + 1 }));
  const table = { ...state.table, event: state.log.events.length + events.length, ...fields };
  return game.hear(state, { type: "update", events: numbered, state: table }, 0);
}

const caughtUp = (state) => game.boardShows(state, state.log.steps.length, state.table.seat);
const changed = (state, fields) => ({ ...state, table: { ...state.table, ...fields } });
const occupied = (state, seats, more) =>
  changed(state, { occupants: { ...state.table.occupants, ...seats }, ...more });

/** A page that holds these seats, with the start on its board. */
function sitting(...seats) {
  const tokens = Object.fromEntries(seats.map((seat) => [seat, `token of ${seat}`]));
  const opened = game.seated(game.opening(SETUP, TABLE), tokens, null);
  return caughtUp(heard(opened, [{ type: "created", position: "start" }]));
}

function moved(state, seat, move, next) {
  const fields = { position: move, seat: next, ply: state.table.ply + 1 };
  return heard(state, [{ type: "move", seat, move, position: move }], fields);
}

test("it is one's turn only once the board has caught up with the game", () => {
  const ahead = moved(sitting("C"), "A", "x", "C");
  assert.deepEqual([game.isBehind(ahead), status(ahead)], [true, "Mover to play"]);
  assert.equal(tabTitle(ahead, "Game"), "● Your turn · Game");
  assert.deepEqual([game.isDue(ahead), status(caughtUp(ahead))], [false, "Your turn: Dark"]);
});

test("an answer that is ahead of the feed offers no move on the old board", () => {
  const state = sitting("A", "B");
  const answered = game.learn(state, { ...TABLE, event: 2, position: "x", seat: "B" }, 0);
  assert.deepEqual([game.isToMove(answered), game.isDue(answered)], [true, false]);
  assert.equal(game.learn(answered, TABLE, 0, true), answered);
});

test("no move is offered while one's own is on its way, or on the board after a refusal", () => {
  const sending = { ...sitting("A"), pending: { move: "x", ply: 0 }, isAhead: true };
  assert.equal(status(sending), "Sending…");
  const refused = { ...sending, pending: undefined };
  assert.equal(game.isDue(refused), false);
  assert.equal(game.isDue(caughtUp(game.toPresent(refused))), true);
});

test("the result waits for the last move, but shows to one who is looking back", () => {
  const played = caughtUp(moved(sitting("C"), "A", "x", "B"));
  const ended = changed(moved(played, "B", "y", "C"), RESIGNED);
  assert.equal(status(game.goTo(played, 0)), "An earlier position");
  assert.equal(status(ended), "Builder to play");
  for (const state of [caughtUp(ended), game.goTo(ended, 0)])
    assert.equal(status(state), "Light wins by resignation");
});

test("a take-back cuts the line, is told, and brings back one who is looking elsewhere", () => {
  const played = caughtUp(moved(moved(sitting("C"), "A", "x", "B"), "B", "y", "C"));
  const event = { type: "take_back", seat: "A", ply: 0, position: "start" };
  const back = heard(game.goTo(played, 1), [event], { position: "start", seat: "A" });
  assert.deepEqual([back.log.steps, game.isLive(back), game.isBehind(back)], [[], true, true]);
  assert.equal(game.recent(back)[0].words, "Mover takes back x, and all that followed.");
});

test("if room is short, a pass that is not the last turn is told without its reason", () => {
  const state = caughtUp(moved(moved(sitting("C"), "A", "pass", "B"), "B", "pass", "C"));
  const lines = (words) => {
    const pass = (seat) => ({ seat, words, effects: [{ cue: { is_notice: true } }] });
    return recentTurns({ ...state, told: { 2: pass("A"), 3: pass("B") } }).lines.map(
      (line) => line.words,
    );
  };
  assert.deepEqual(lines("Short."), ["Short.", "Short."]);
  assert.deepEqual(lines("Long".repeat(40)), ["Mover passes.", "Long".repeat(40)]);
});

test("a watcher is told so, and is offered nothing that a player is", () => {
  const watching = sitting();
  assert.equal(status(watching), "Watching: Mover to play");
  assert.equal(note(watching), "The table is full, so you are watching.");
  const offered = Object.entries(offers(watching)).filter(([, is]) => is);
  assert.deepEqual([offered, hasChat(watching)], [[["analyse", true]], false]);
});

test("a player's name is shown as it was given, whatever it looks like", () => {
  const named = (occupant, ...held) => playerName(occupied(sitting(...held), { A: occupant }), "A");
  assert.equal(named({ ...PERSON, name: "Player" }, "A"), "Player");
  assert.equal(named({ ...PERSON, name: "Computer (club)" }), "Computer (club)");
  assert.deepEqual(
    [named(PERSON, "A"), named(PERSON, "A", "C"), named(PERSON)],
    ["You", "", "Player"],
  );
  assert.deepEqual(
    [named(COMPUTER), named({ ...COMPUTER, level: null, rating: 900 })],
    ["club bot", "bot 900"],
  );
});

test("a seat that a program plays is not played here, and can be taken back", () => {
  const lent = occupied(sitting("A"), { A: { kind: "program", name: "Greedy" } });
  assert.deepEqual([playerName(lent, "A"), status(lent)], ["Bot (Greedy)", "Mover to play"]);
  assert.deepEqual(question(lent).answers, { unseatBot: "Take my seat back" });
});

test("a resignation is for the side that it named, whoever has the turn", () => {
  const asked = askFirst(sitting("A", "B", "C"), "resign", ["A", "B"]);
  assert.equal(asked.confirming.text, "Resign for Light? That ends the game now.");
  assert.equal(isOutdated(changed(asked, { seat: "C" })), false);
  assert.equal(isOutdated(changed(asked, RESIGNED)), true);
});

test("it is another question once it would end the game without the partner", () => {
  const asked = askFirst(sitting("A"), "resign", ["A"]);
  assert.match(asked.confirming.text, /once your partner agrees/);
  assert.equal(isOutdated(changed(asked, { resigning: ["B"] })), true);
  assert.equal(isOutdated(occupied(asked, { B: COMPUTER })), true);
});

test("neither resigning nor handing over is asked for a seat that is no longer played here", () => {
  const state = sitting("A");
  assert.ok(askFirst(state, "handOver", ["A"]).confirming);
  const lent = [COMPUTER, { kind: "program" }].map((A) => occupied(state, { A }));
  for (const later of [changed(state, RESIGNED), ...lent])
    for (const step of ["resign", "handOver"])
      assert.equal(askFirst(later, step, ["A"]).confirming, undefined);
});

test("cancelling a table that waits is not cancelling one that has filled", () => {
  const asked = askFirst(changed(sitting("A"), { status: "waiting", hosts: ["A"] }), "cancel", []);
  assert.equal(isOutdated(asked), false);
  assert.equal(isOutdated(changed(asked, { status: "playing", awaited: ["C"] })), true);
  assert.equal(offers(sitting("A")).cancel, false);
  assert.equal(offers({ ...changed(asked, { hosts: ["B"] }), invitation: "x" }).cancel, false);
});

test("an offer of a draw comes before an absence, which no game by days asks about", () => {
  const waiting = { ...sitting("C"), present: ["C"] };
  assert.deepEqual([question(waiting).text, question(waiting).seats], ["Mover is offline.", ["A"]]);
  assert.equal(question(changed(waiting, { offering_draw: "B" })).text, "Builder offers a draw.");
  assert.equal(question(changed(waiting, { clock: { days: 1 } })), undefined);
});

test("the computer's offer to resign is a question once, and then a button", () => {
  const offered = computerSays(sitting("A"), "start");
  assert.deepEqual(
    [question(offered).text, offers(offered).concede],
    ["The computer offers to resign.", false],
  );
  const later = computerSays(caughtUp(moved(offered, "A", "x", "A")), "x");
  for (const state of [noteOffer(offered, { isDeclined: true }), later])
    assert.deepEqual([question(state), offers(state).concede], [undefined, true]);
  assert.equal(offers(computerSays(later, null)).concede, false);
});

test("a line of chat is never put down to whoever sits in its seat later", () => {
  const state = heard(sitting("C"), [{ type: "seated", players: { A: "open" } }]);
  const author = (name, event) => authorOf(state, { seat: "A", name, event });
  assert.deepEqual([author("Ada", 1), author(null, 1)], ["Ada (left)", "Someone who left"]);
  assert.deepEqual([author("Bo", 2), author(null, 2)], ["Bo", "Mover"]);
});

test("one who has handed a seat to the computer keeps the chat, and so does the other side", () => {
  const alone = (...held) => occupied(sitting(...held), { C: COMPUTER });
  assert.equal(hasChat(alone("A", "B")), false);
  for (const held of [["A", "B"], ["C"]])
    assert.equal(hasChat(changed(alone(...held), { away: ["C"] })), true);
});

test("a line is heard once, and is unread only if it is another's and chat is not muted", () => {
  const lines = [
    ["C", 1],
    ["A", 2],
    ["C", 1],
  ].map(([seat, line]) => ({ type: "chat", seat, line }));
  const state = lines.reduce((before, line) => game.hear(before, line, 0), sitting("A"));
  assert.deepEqual([state.chat.length, unread(state).line], [2, 1]);
  assert.deepEqual(
    [unread(markRead(state)), unread({ ...state, isChatMuted: true })],
    [undefined, undefined],
  );
  assert.deepEqual(game.seated(state, {}, null).chat, []);
});

test("only the clock of the seat to play runs, and none until everyone has come", () => {
  const timed = changed(sitting("A"), { clocks: { A: 30, C: 30 } });
  const read = (state, seat) => clockOf(state, seat, 15_000);
  assert.deepEqual([read(timed, "A").seconds, read(timed, "A").isLow], [15, true]);
  assert.equal(read(timed, "C").seconds, 30);
  const paused = changed(timed, { awaited: ["B", "C"] });
  assert.equal(read(paused, "A").seconds, 30);
  assert.equal(note(paused), "The clocks are paused until Builder and Dark are here.");
});

test("there is no tutor against a person elsewhere, even one who is away", () => {
  const [state, solo] = [sitting("A"), occupied(sitting("A"), { C: COMPUTER })];
  const states = [solo, sitting("A", "C", "B"), state, changed(solo, { away: ["C"] })];
  assert.deepEqual(states.map(game.mayBeTutored), [true, true, false, false]);
});

test("a game that does not count says why", () => {
  const solo = occupied(sitting("A"), { C: COMPUTER });
  const told = (standing, flaw, more) =>
    terms({ ...solo, standing: { game: { flaw, scale: {} }, ...standing }, ...more });
  assert.equal(told({ isAwaited: true }), "Rated, unless you use a hint or take a move back.");
  assert.match(told({ isAwaited: true }, null, { wantsTutor: true }), /once the tutor has checked/);
  assert.equal(told({ isHelped: true }), "Not rated: you had the engine's help.");
  assert.equal(told({ isHelped: true }, "take-back"), "Not rated: a move was taken back.");
});

test("the opening lasts until each team at the screen has chosen a move", () => {
  const opens = (held) =>
    game.isOpening(moved(moved(sitting(...held), "A", "x", "C"), "C", "pass", "B"));
  assert.deepEqual([["A", "B"], ["B"], ["C"], ["A", "C"], []].map(opens), [
    false,
    true,
    true,
    true,
    true,
  ]);
});

/** "A:x B:pass" as a roll and a move for each, numbered from 1. */
function steps(text) {
  const turns = text.split(" ").map((turn) => turn.split(":"));
  const all = turns.flatMap(([seat, move]) => [
    { kind: "roll", text: "21", seat },
    { kind: "move", text: move, seat },
  ]);
  return all.map((step, index) => ({ ...step, number: index + 1 }));
}

test("a player is told every move since the last that they chose, their own pass too", () => {
  assert.deepEqual(sinceLastTurn(steps("D:x A:x B:x A:pass B:x"), [], ["A"], 4), [5, 7, 9]);
});

test("until anything follows, they are told their own move", () => {
  assert.deepEqual(sinceLastTurn(steps("B:x A:x"), [], ["A"], 2), [3]);
});

test("a watcher, or a shared screen, is told a move of each other seat", () => {
  const played = steps("A:x B:x C:x D:x A:x");
  assert.deepEqual(sinceLastTurn(played, [], [], 4), [5, 7, 9]);
  assert.deepEqual(sinceLastTurn(played, [], ["A", "B", "C", "D"], 4), [5, 7, 9]);
});

test("news takes its place among the moves, once the picture has reached it", () => {
  const [old, fresh, ahead] = [1.5, 2.5, 4.5].map((number) => ({ number, after: number + 0.5 }));
  assert.deepEqual(sinceLastTurn(steps("A:x B:x"), [old, fresh, ahead], ["A"], 2), [fresh, 3]);
});
