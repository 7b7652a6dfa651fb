/** The puzzles page, laid out. */

import { link } from "../backend.js";
import { Button, unbroken } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trCount, trParts } from "../lib/language.js";
import { html, useLayoutEffect, useRef, useStore } from "../lib/ui.js";
import { Change } from "../rating/change.js";
import { PlanLink } from "../table/coach.js";
import { Table, TypedMove } from "../table/layout.js";
import { Icon } from "../table/seats.js";
import { LineStepper } from "../table/stepping.js";
import { aboutOf, isPlan } from "./state.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Store } from "../lib/store.js" */
/** @import { Ref, Typed } from "../lib/ui.js" */
/** @import { Solving } from "./solving.js" */
/** @import { State, Themes } from "./state.js" */

/** @typedef {{game: string, title: string, size: number}} Shelf The puzzles of one set of rules. */

/**
 * @param {object} props
 * @param {Store<State>} props.store
 * @param {BoardWidget} props.board
 * @param {Solving} props.solving
 * @param {Themes} props.themes
 * @param {Shelf[]} props.shelves
 * @param {(set: string) => Promise<void>} props.onNext
 */
export function PuzzlesPage({ store, board, solving, themes, shelves, onNext }) {
  const [state, { setup }] = [useStore(store), board];
  const { set, phase, sitting, feedback } = state;
  const { again, onward, field } = useFocus(phase, board);
  const waiting = phase === "none" ? tr("No mistakes are waiting.") : tr("Setting up a puzzle…");
  const { verdict, words, look, why, line, topic } = feedback;
  const reason = why === null ? tr("Working out why…") : why && unbroken(why);
  const shelf = (/** @type {Shelf} */ { game, title, size }) =>
    html`<a href=${link(`/puzzles/${setup.name}`, { game })} aria-current=${game === setup.game ? "page" : undefined}>
      ${title} <small>${trCount("{count} puzzle", "{count} puzzles", size)}</small>
    </a>`;
  const place = sitting && { game: setup.game, position: sitting.problem.position };

  return html`<${Table} board=${board} class="is-puzzle" data-phase=${phase}
    top=${html`<${Head} state=${state} themes=${themes} onNext=${onNext} />`}
    status=${sitting ? html`<${Icon} setup=${setup} symbol=${setup.symbols[sitting.seat]} />${sitting.problem.task}` : waiting}
    tools=${html`
      <${Button} id="give-up" hidden=${!sitting || phase === "over"} onClick=${solving.giveUp}><${Glyph} name="hint" />${tr("Solution")}<//>
      <${Button} id="again" ref=${again} class="primary" hidden=${phase !== "wrong"} onClick=${solving.again}>${tr("Try again")}<//>
      <${Button} id="onward" ref=${onward} class="primary" hidden=${phase !== "over"}
        onClick=${() => onNext(set === "daily" ? "level" : set)}>${tr("Next puzzle")}<//>`}
    dock=${html`
      <p id="feedback" class=${look}>
        ${verdict ? html`<strong>${verdict} </strong>` : null}
        ${words ? html`<span>${words} </span>` : null}
        <${PlanLink} setup=${setup} topic=${topic} />
        ${reason ? html`<span class=${why === null ? "pending" : ""}>${reason}</span>` : null}
      </p>
      <div id="line">${line && html`<${LineStepper} board=${board} start=${line.start} steps=${line.steps} label=${tr("The line")} opensAt=${line.opensAt} />`}</div>`}>
    <${TypedMove} setup=${setup} onMove=${solving.attempt} field=${field} />
    <section class="panel about" aria-label=${tr("About the puzzles")}>
      <p id="about">${aboutOf(state, themes).join(" ") || null}</p>
      ${phase === "over" && html`<p id="study"><a href=${link(`/analysis/${setup.name}`, place)}>${tr("Open it on the analysis board")}</a></p>`}
      <p><a href=${link(`/progress/${setup.name}`)}>${tr("My progress")}</a></p>
      <nav class="shelves" aria-label=${tr("The puzzles' rules")}>${shelves.map(shelf)}</nav>
      <p class="quiet">${tr("A puzzle's rating is model-labelled: it is that of the weakest computer players that solve it, and people may find it easier or harder. Your own is kept in this browser, one for each set of rules, and only a first try counts.")}</p>
    </section>
  <//>`;
}

/**
 * Whoever types goes on typing. Otherwise the keys are left on what is done next.
 * @type {(phase: State["phase"], board: BoardWidget) => Record<"again" | "onward" | "field", Ref>}
 */
function useFocus(phase, board) {
  /** @type {Ref[]} */
  const [again, onward, field] = [useRef(null), useRef(null), useRef(null)];
  const isLost = useRef(false);
  const focused = document.activeElement;
  isLost.current ||= focused === again.current || focused === onward.current;
  useLayoutEffect(() => {
    if (phase === "busy") return;
    if (phase === "over") onward.current?.focus({ preventScroll: true });
    else if (phase === "wrong" && focused !== field.current)
      again.current?.focus({ preventScroll: true });
    else if (isLost.current && !focused?.matches("input, select")) board.focus();
    isLost.current = false;
  }, [phase]);
  return { again, onward, field };
}

/** @param {{state: State, themes: Themes, onNext: (set: string) => unknown}} props */
function Head({ state: { set, standing }, themes, onNext }) {
  const [{ rating, change, toMend }, listed] = [standing, Object.entries(themes)];
  const choose = (/** @type {Typed} */ event) => onNext(event.currentTarget.value);
  const group = (/** @type {string} */ label, /** @type {boolean} */ ofPlans) => {
    const options = listed
      .filter(([name]) => isPlan(name) === ofPlans)
      .map(([name, { title, size }]) => html`<option value=${name}>${title} (${size})</option>`);
    return options.length > 0 && html`<optgroup label=${label}>${options}</optgroup>`;
  };
  const own = html`${trParts("Your rating {rating}", { rating: html`<strong>${rating}</strong>` })} ${change !== undefined && html`<${Change} points=${change} />`}`;
  return html`<div class="puzzle-head">
    <select id="set" aria-label=${tr("Which puzzles")} autocomplete="off" value=${set} onChange=${choose}>
      ${listed.length > 0 && html`<option value="level">${tr("At my level")}</option><option value="daily">${tr("Daily puzzle")}</option>`}
      <option value="mistakes">${tr("My mistakes")}</option>
      ${group(tr("By plan"), true)}${group(tr("By kind of move"), false)}
    </select>
    <p id="standing">${set === "mistakes" ? tr("{number} to mend", { number: toMend }) : own}</p>
  </div>`;
}
