/** A lesson: one position, and a task to do in it by the real rules. */

import { Stage } from "../board/stage.js";
import { startGame } from "../game/seating.js";
import { insist, onClick, report } from "../lib/actions.js";
import { all, announce, byId, setText, sleep } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { lessonsSolved, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";

/** @import { LessonView } from "../types.js" */

const LINGER_MS = 1100;

const { name = "", game = "" } = byId("table").dataset;
const number = Number(byId("lesson").dataset.number);
/** @type {LessonView} */
const { position, solution, verdicts } = JSON.parse(byId("lesson").dataset.lesson ?? "");
const stage = new Stage(attempt);
let isOpen = false;

async function setUp() {
  await insist(() => stage.show(position));
  stage.allow(true);
  isOpen = true;
  byId("table").dataset.ready = "yes";
}

/** @param {string} move */
async function attempt(move) {
  await ready;
  if (!isOpen) return false;
  isOpen = false;
  const view = await insist(() => stage.show(position, move, chosenPace())).catch(report);
  const verdict = verdicts.find(({ positions }) => view && positions.includes(view.position));
  if (!verdict) {
    isOpen = true;
    return false;
  }
  say(verdict.words, verdict.is_solved ? "verdict" : "nudge");
  if (verdict.is_solved) {
    finish();
  } else {
    delete byId("table").dataset.ready;
    ready = sleep(LINGER_MS * chosenPace()).then(setUp);
  }
  return true;
}

/**
 * @param {string} words
 * @param {string} look
 */
function say(words, look) {
  setText(byId("feedback"), words);
  byId("feedback").className = look;
  announce(words);
}

function finish() {
  sound("chime");
  remember(`lessons:${name}`, [...new Set([...lessonsSolved(name), number])]);
  showProgress();
  byId("table").classList.add("is-solved");
  byId("onward").hidden = false;
  byId("onward").focus({ preventScroll: true });
}

function showProgress() {
  for (const link of all(".progress a"))
    link.classList.toggle("done", lessonsSolved(name).includes(Number(link.dataset.number)));
}

onClick(byId("show-me"), async () => {
  stage.hint([solution]);
  const { step } = await stage.views.of(position, solution);
  say(`Try ${solution}: ${step?.words}`, "nudge");
});
for (const start of all("button[data-seats]")) {
  onClick(start, () => startGame({ game, seats: JSON.parse(start.dataset.seats ?? "") }));
}
showProgress();
let ready = setUp().catch(report);
