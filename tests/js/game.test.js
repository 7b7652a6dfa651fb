import assert from "node:assert/strict";
import { test } from "node:test";
import { authorOf, hasChat, markRead, unread } from "../../src/pipworks/web/static/game/chat.js";
import { bearing, choiceOf } from "../../src/pipworks/web/static/game/choices.js";
import { clockOf } from "../../src/pipworks/web/static/game/clocks.js";
import {
  computerSays,
  isAnswered,
  noteOffer,
} from "../../src/pipworks/web/static/game/concession.js";
import { confirmationOf, isOutdated } from "../../src/pipworks/web/static/game/confirmations.js";
import { sinceLastTurn } from "../../src/pipworks/web/static/game/log.js";
import { offers } from "../../src/pipworks/web/static/game/menu.js";
import { questions } from "../../src/pipworks/web/static/game/questions.js";
import { terms } from "../../src/pipworks/web/static/game/rated.js";
import * as game from "../../src/pipworks/web/static/game/state.js";
import { obstacleToTakingBack } from "../../src/pipworks/web/static/game/take-back.js";
import {
  note,
  playerName,
  recentTurns,
  rematchNews,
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

/** With these choices, each written as its act and its seats. */
function offered(state, ...written) {
  const list = written.map((each) => each.split(" ")).map(([act, ...seats]) => ({ act, seats }));
  return { ...state, choices: { list, status: state.table.status } };
}

const asked = (state) =>
  questions(state).map(({ text, answers }) => [text, ...answers.map(({ label }) => label)]);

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
  assert.deepEqual(asked(offered(lent, "unseat_bot A")), [
    ["A bot is playing Mover for you.", "Take my seat back"],
  ]);
});

test("a shared screen resigns for the side to play, and the answer is for the side named", () => {
  const both = offered(sitting("A", "B", "C"), "resign A B", "resign C");
  const state = { ...both, confirming: choiceOf(both, "resign") };
  const later = changed(state, { seat: "C" });
  assert.equal(
    confirmationOf(later, later.confirming).text,
    "Resign for Light? That ends the game now.",
  );
  assert.deepEqual([isOutdated(later), choiceOf(later, "resign").seats], [false, ["C"]]);
  assert.equal(isOutdated(changed(state, RESIGNED)), true);
});

test("it is another question once it would end the game without the partner", () => {
  const state = offered(sitting("A"), "offer_resignation A");
  state.confirming = choiceOf(state, "offer_resignation");
  assert.match(confirmationOf(state, state.confirming).text, /once your partner agrees/);
  assert.equal(isOutdated(offered(state, "resign A")), true);
});

test("one who leaves a partner is told that the partner can then resign alone", () => {
  const told = (...seats) => confirmationOf(sitting(...seats), { act: "hand_over", seats }).text;
  assert.deepEqual(
    [told("A"), told("A", "B")].map((text) => /resign/.test(text)),
    [true, false],
  );
});

test("a partner's wish to resign can be declined, and does not hide their absence", () => {
  const state = offered(sitting("B"), "replace A", "agree_to_resign B", "decline_resignation B");
  assert.deepEqual(asked(state), [
    ["Your partner wants to resign.", "Play on", "Agree to resign"],
    ["Mover is offline.", "Give the seat to the computer"],
  ]);
});

test("only the seat that asked is told that its partner plays on", () => {
  const told = (seat) =>
    game.newsFor(heard(sitting(seat), [{ type: "play_on", seat: "A", by: "B" }]));
  assert.deepEqual([told("A")[0].words, told("C")], ["Your partner wants to play on.", []]);
});

test("a rematch is a question while it is on offer, and its end is told", () => {
  const over = changed(sitting("C"), { ...RESIGNED, offering_rematch: "A" });
  assert.deepEqual(asked(offered(over, "join_rematch C", "decline_rematch C")), [
    ["Mover offers a rematch.", "Join the rematch", "Decline"],
  ]);
  const ended = (by, fields) => rematchNews(heard(over, [{ type: "no_rematch", by }], fields));
  assert.deepEqual(
    [ended(), ended("B"), ended("B", { rematch: "another" })],
    ["The rematch is withdrawn.", "Builder declines the rematch.", ""],
  );
});

test("a move has the choices asked for again only if it gives the turn to someone absent", () => {
  const isAsked = (present) => {
    const state = { ...sitting("A"), present };
    return bearing(state) !== bearing(moved(state, "A", "x", "B"));
  };
  assert.deepEqual([isAsked(["A", "B"]), isAsked(["A"])], [false, true]);
});

test("a page looks for its seats again when one is left, or one that may be its own is taken", () => {
  const claim = { type: "seated", players: { B: "human" }, randomness: {} };
  const looks = (event, ...seats) => game.mayHaveMoved(heard(sitting(...seats), [event]), 1);
  const left = { type: "seated", players: { A: "open" } };
  assert.deepEqual(
    [looks(left, "A"), looks(claim), looks(claim, "A"), looks(claim, "C")],
    [true, true, true, false],
  );
});

test("the computer's offer to resign is a question once, and then a button", () => {
  const first = computerSays(sitting("A"), "start");
  assert.deepEqual([isAnswered(first), offers(first).concede], [false, false]);
  const later = computerSays(caughtUp(moved(first, "A", "x", "A")), "x");
  for (const state of [noteOffer(first, { isDeclined: true }), later])
    assert.deepEqual([isAnswered(state), offers(state).concede], [true, true]);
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

test("a move can be taken back only while its increment can be returned", () => {
  const start = { type: "roll", seat: "A", clocks: { A: 4 } };
  const obstacle = (left, seat, now) => {
    const [clocks, clock] = [{ A: left }, { minutes: 1, increment: 10 }];
    const events = [start, { type: "move", seat: "A", move: "x", clocks }];
    const state = heard(sitting("A"), events, { clocks, clock, seat });
    return obstacleToTakingBack(offered(state, "take_back A"), now);
  };
  assert.equal(obstacleToTakingBack(offered(sitting("A"), "take_back A"), 0), "no move");
  assert.deepEqual([obstacle(13, "A", 1000), obstacle(13, "A", 2500)], [undefined, "no time"]);
  assert.deepEqual([obstacle(10.5, "C", 9000), obstacle(10, "C", 0)], [undefined, "no time"]);
  assert.equal(obstacle(4, "A", 0), undefined, "the computer's move earned nothing");
});

test("a clock stands still while the server is not heard, and runs on from its next word", () => {
  const lost = game.loseTouch(changed(sitting("A"), { clocks: { A: 30 } }), 4000);
  const { seconds, isPaused } = clockOf(game.loseTouch(lost, 9000), "A", 90_000);
  assert.deepEqual([seconds, isPaused], [26, true]);
  assert.equal(clockOf(game.learn(lost, lost.table, 90_000, true), "A", 91_000).seconds, 29);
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
