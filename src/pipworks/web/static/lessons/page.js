/** A lesson, laid out. */

import { link } from "../backend.js";
import { startGame } from "../game/seating.js";
import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr } from "../lib/language.js";
import { classes, focusOn, html, useLayoutEffect, useRef, useStore } from "../lib/ui.js";
import { Table, TypedMove } from "../table/layout.js";
import { levelName } from "../table/setup.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Store } from "../lib/store.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Course, State } from "./state.js" */

/**
 * @param {object} props
 * @param {Store<State>} props.store
 * @param {BoardWidget} props.board
 * @param {Course} props.course
 * @param {(move: string) => Promise<boolean>} props.onMove
 * @param {() => unknown} props.onShow
 */
export function LessonPage({ store, board, course, onMove, onShow }) {
  const [{ phase, feedback, solved }, { setup }] = [useStore(store), board];
  const [{ lesson, number, titles, hasStrategy }, isSolved] = [course, phase === "solved"];
  const entry = (/** @type {string} */ title, /** @type {number} */ index) =>
    html`<li><a href=${link(`/learn/${setup.name}/${index + 1}`)} class=${classes(solved.includes(index + 1) && "done")}
      data-number=${index + 1} aria-current=${index + 1 === number ? "page" : undefined}>${title}</a></li>`;
  return html`<${Table} board=${board} class=${classes("is-lesson", isSolved && "is-solved")}
    data-ready=${phase === "setting" ? undefined : "yes"}
    top=${html`<section id="lesson" class="lesson" aria-labelledby="lesson-title">
      <h2 id="lesson-title">${number}. ${lesson.title}</h2>
      <p>${lesson.teaching}</p>
    </section>`}
    status=${lesson.task}
    tools=${html`<${Button} id="show-me" onClick=${onShow}><${Glyph} name="hint" />${tr("Show me")}<//>`}
    dock=${html`<p id="feedback" class=${isSolved ? "verdict" : "nudge"}>${feedback || null}</p>
      ${isSolved && html`<${Onward} setup=${setup} course=${course} />`}`}>
    <${TypedMove} setup=${setup} onMove=${onMove} />
    <nav class="panel progress" aria-label=${tr("Lessons")}>
      <ol>${titles.map(entry)}</ol>
      ${hasStrategy && html`<a class="then" href=${link(`/strategy/${setup.name}`)}>${tr("Then: the strategy guide")}</a>`}
    </nav>
  <//>`;
}

/** @param {{setup: Setup, course: Course}} props */
function Onward({ setup: { name, game }, course }) {
  const [{ number, titles, hasStrategy, firstGame, otherRules }, first] = [course, useRef(null)];
  useLayoutEffect(() => focusOn(first), []);
  if (number < titles.length)
    return html`<a id="onward" ref=${first} class="button primary" href=${link(`/learn/${name}/${number + 1}`)}>${tr("Next: {lesson}", { lesson: titles[number] })}</a>`;
  const others = otherRules.map(
    (rules) => html` <a href=${link(`/new/${name}`, { game: rules.game })}>${rules.title}</a>`,
  );
  return html`<${Button} id="onward" ref=${first} class="primary"
      onClick=${() => startGame({ game, seats: firstGame.seats })}>${tr("Play your first game, against the {level}", { level: levelName(firstGame.level) })}<//>
    ${hasStrategy && html`<a class="button once-solved" href=${link(`/strategy/${name}`)}>${tr("Next: how to play well")}</a>`}
    ${others.length > 0 && html`<p class="once-solved other-rules quiet">${tr("Or play:")}${others}</p>`}`;
}
