/** What stands where on every page with a board. */

import { sources } from "../board/state.js";
import { BoardWidget } from "../board/widget.js";
import { prompt, warning } from "../board/words.js";
import { Button, Form } from "../lib/controls.js";
import { byId } from "../lib/dom.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trAs } from "../lib/language.js";
import { classes, html, useMemo, useRef, useStore } from "../lib/ui.js";
import { Ways } from "./ways.js";

/** @import { Children, Ref } from "../lib/ui.js" */
/** @import { Setup } from "./setup.js" */

/**
 * Makes the widget of the empty board in the page's shell, so it comes before `mount`.
 * @type {(setup: Setup, onMove: (move: string) => unknown) => BoardWidget}
 */
export const createBoard = (setup, onMove) => new BoardWidget(byId("frame"), setup, onMove);

/** @type {(element: Element) => (holder: Element | null) => void} A `ref` that takes it in. */
const useHolding = (element) => useMemo(() => (holder) => holder?.append(element), [element]);

/**
 * Other properties go to the `main` element.
 * @param {object} props
 * @param {BoardWidget} props.board
 * @param {string} [props.class]
 * @param {Children} props.top Above the board on a phone: the seats, at least.
 * @param {Children} [props.lead] Before the turn.
 * @param {Children} props.status
 * @param {string} [props.statusClass]
 * @param {Children} [props.tools] Beside the status.
 * @param {Children} [props.dock] The words and buttons of this turn.
 * @param {Children} [props.moves]
 * @param {Children} [props.stepper]
 * @param {Children} [props.children] All that comes after those.
 */
export function Table({
  board,
  class: look,
  top,
  lead,
  status,
  statusClass,
  tools,
  dock,
  moves,
  stepper,
  children,
  ...rest
}) {
  const state = useStore(board.store);
  const isPicking = state.from && sources(state).length > 1;
  const alerts = useMemo(() => byId("alerts"), []);
  return html`<main id="table" class=${classes("table", look, state.detour && "is-detour")} ...${rest}>
    <div class="top">${top}</div>
    <section class="stage" aria-label=${tr("The board")} ref=${useHolding(board.frame)} />
    <div class="side">
      ${lead}
      <div class="deck">
        <div class="bar">
          <p id="status" class=${classes("status", statusClass)}>${status}</p>
          <div class="tools">${tools}</div>
        </div>
        <section id="dock" class=${classes("dock", state.to && "confirming", isPicking && "picking")} aria-label=${tr("This turn")}>
          <div class="alerts" ref=${useHolding(alerts)} />
          <${Ways} board=${board} />
          ${dock}
          <p id="warning" class="warning">${warning(state) || null}</p>
          <p id="prompt" class="prompt">${prompt(state) || null}</p>
        </section>
        ${moves}
      </div>
      <div class="viewing">
        ${stepper}
        <div class="tools" data-repeats>
          <${Button} id="risks" hidden=${!board.setup.hasOdds} aria-pressed=${state.showsOdds}
            title=${tr("Each piece's chance of being hit")} onClick=${() => board.toggleOdds()}><${Glyph} name="risk" />${tr("Odds")}<//>
          <${Button} id="flip" onClick=${() => board.flip()}><${Glyph} name="flip" />${trAs("turn the board", "Flip")}<//>
          <${Button} id="zoom" aria-pressed=${state.isZoomed} onClick=${() => board.toggleZoom()}><${Glyph} name="zoom" />${tr("Zoom")}<//>
        </div>
      </div>
      ${children}
    </div>
  </main>`;
}

/**
 * The field is emptied at once, and gets back a move that is refused.
 * @param {{setup: Setup, onMove: (move: string) => Promise<boolean>, field?: Ref, class?: string}} props
 */
export function TypedMove({ setup, onMove, field, class: look, ...rest }) {
  const own = useRef(null);
  const ref = field ?? own;
  const play = async () => {
    const input = /** @type {HTMLInputElement} */ (ref.current);
    const typed = input.value;
    input.value = "";
    if (typed.trim() && !(await onMove(typed)) && !input.value) input.value = typed;
  };
  return html`<${Form} id="typed" class=${classes("row typed", look)} data-repeats onSubmit=${play} ...${rest}>
    <label for="move">${trAs("noun", "Move")}</label>
    <input id="move" ref=${ref} name="move" type="text" placeholder=${setup.example}
      autocomplete="off" autocapitalize="none" spellcheck=${false} enterkeyhint="send" />
    <button type="submit">${trAs("play a move", "Play")}</button>
  <//>`;
}
