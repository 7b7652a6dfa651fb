/** A lesson: one position, and a task to do in it by the real rules. */

import { LessonPage } from "../lessons/page.js";
import { judged, opened } from "../lessons/state.js";
import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { chosenPace } from "../lib/pace.js";
import { lessonsSolved, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { queue, Store } from "../lib/store.js";
import { html, mount, pageData } from "../lib/ui.js";
import { createBoard } from "../table/layout.js";

const LINGER_MS = 1100;

/** @type {{setup: import("../table/setup.js").Setup, course: import("../lessons/state.js").Course}} */
const { setup, course } = pageData();
const { position, solution } = course.lesson;
const store = new Store(opened(lessonsSolved(setup.name)));
const board = createBoard(setup, attempt);
const inTurn = queue();

async function setUp() {
  await retrying(() => board.show(position));
  board.allow(true);
  store.set({ phase: "open" });
}

/** @param {string} move */
function attempt(move) {
  const judge = async () => {
    if (store.state.phase !== "open") return false;
    const view = await retrying(() => board.show(position, move, chosenPace()));
    store.update(judged, course, view.position, lessonsSolved(setup.name));
    const { phase, feedback, solved } = /** @type {typeof store.state} */ (store.state);
    announce(feedback);
    if (phase === "solved") {
      sound("chime");
      remember(`lessons:${setup.name}`, solved);
    } else inTurn(() => sleep(LINGER_MS * chosenPace()).then(setUp)).catch(report);
    return true;
  };
  return inTurn(judge).catch(report).then(Boolean);
}

async function showSolution() {
  board.hint([solution]);
  const { step } = await board.views.of(position, solution);
  store.set({
    feedback: tr("Try {move}: {explanation}", { move: solution, explanation: step?.words }),
  });
  announce(store.state.feedback);
}

mount(
  html`<${LessonPage} store=${store} board=${board} course=${course} onMove=${attempt} onShow=${showSolution} />`,
);
inTurn(setUp).catch(report);
