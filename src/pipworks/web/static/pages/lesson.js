/** A lesson: one position, and a task to do in it by the real rules. */

import { chosenPace, Stage } from "../board/stage.js";
import { startGame } from "../game/seating.js";
import { all, announce, byId, onClick, report, setText, sleep } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";

const LINGER_MS = 1100;

const { name, game = "" } = byId("table").dataset;
const {
  position = "",
  number,
  nudge = "",
  praise = "",
  goals: listed = "",
} = byId("lesson").dataset;
/** @type {[move: string, position: string][]} */
const goals = JSON.parse(listed);
const stage = new Stage(attempt);
let isOpen = false;

async function setUp() {
  await stage.show(position);
  stage.allow(true);
  isOpen = true;
  byId("table").dataset.ready = "yes";
}

/** @param {string} move */
async function attempt(move) {
  await ready;
  if (!isOpen) return false;
  isOpen = false;
  const view = await stage.show(position, move, chosenPace()).catch(report);
  if (!view) {
    isOpen = true;
    return false;
  }
  report();
  const isSolved = goals.some(([, goal]) => goal === view.position);
  const feedback = byId("feedback");
  setText(feedback, isSolved ? `Well done. ${praise}` : `Not quite. ${nudge}`);
  feedback.className = isSolved ? "verdict" : "nudge";
  announce(feedback.textContent);
  if (isSolved) {
    finish();
  } else {
    delete byId("table").dataset.ready;
    ready = sleep(LINGER_MS * chosenPace()).then(setUp);
  }
  return true;
}

function finish() {
  sound("chime");
  remember(`lesson:${name}`, Math.max(Number(number), recall(`lesson:${name}`, 0)));
  byId("table").classList.add("is-solved");
  byId("onward").hidden = false;
  byId("onward").focus({ preventScroll: true });
}

onClick(byId("show-me"), async () => {
  const [[move]] = goals;
  stage.hint([move]);
  const { step } = await stage.views.of(position, move);
  setText(byId("feedback"), `Try ${move}: ${step?.words}`);
  byId("feedback").className = "nudge";
  announce(byId("feedback").textContent);
});
for (const start of all("button[data-seats]")) {
  onClick(start, () => startGame({ game, seats: JSON.parse(start.dataset.seats ?? "") }));
}
for (const link of all(".progress a")) {
  link.classList.toggle("done", Number(link.dataset.number) <= recall(`lesson:${name}`, 0));
}
let ready = setUp().catch(report);
