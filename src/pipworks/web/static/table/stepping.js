/** Stepping through a game's moves, or through a line that has not been played. */

import { Button, GlyphButton } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { html, useEvent, useLayoutEffect, useMemo, useRef, useStore } from "../lib/ui.js";

/** @import { BoardWidget } from "../board/widget.js" */

/** @typedef {Record<"first" | "previous" | "next" | "last", () => unknown>} Jumps */

const LABELS = {
  first: tr("To the start"),
  previous: trAs("a step through the moves", "Back"),
  next: trAs("a step through the moves", "Forward"),
  last: tr("To the end"),
};

/** @type {(event: KeyboardEvent) => -1 | 0 | 1} */
const direction = ({ key, altKey, metaKey }) =>
  altKey || metaKey ? 0 : key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;

/** @param {Jumps} jumps The arrow keys make two of them, wherever they have no other use. */
export function Stepper(jumps) {
  useEvent("keydown", async (event) => {
    const isTaken = document.activeElement?.closest("input, textarea, select, dialog, .spots");
    if (isTaken || !direction(event)) return;
    report();
    await Promise.resolve(jumps[direction(event) < 0 ? "previous" : "next"]()).catch(report);
  });
  const names = /** @type {(keyof Jumps)[]} */ (Object.keys(LABELS));
  return html`<div class="stepper" dir="ltr" role="group" aria-label=${tr("Step through the game")} data-repeats>
    ${names.map((id) => html`<${GlyphButton} id=${id} glyph=${id} label=${LABELS[id]} onClick=${jumps[id]} />`)}
  </div>`;
}

/**
 * A `ref` for a list of moves. Its one stop for the Tab key is kept in sight and, if the list has
 * the focus, takes it.
 * @param {unknown} current It changes when another move is marked.
 */
export function useMoveList(current) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const hadFocus = list.current?.contains(document.activeElement);
  const centre = () => {
    const marked = /** @type {HTMLElement | null} */ (
      list.current?.querySelector("[aria-current]")
    );
    list.current?.scrollTo({ top: (marked?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(centre); // Hints take room from it.
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const stop = /** @type {HTMLElement | null} */ (list.current?.querySelector("[tabindex='0']"));
    if (hadFocus) stop?.focus({ preventScroll: true });
    centre();
  }, [current]);
  return list;
}

/**
 * A line on the board, which leaves the page's own position as it is.
 * @param {object} props
 * @param {BoardWidget} props.board
 * @param {string} props.start A position.
 * @param {string[]} props.steps Moves from there, each after its roll.
 * @param {string} props.label
 * @param {number} [props.opensAt] How many of the steps to show at once.
 */
export function LineStepper({ board, start, steps, label, opensAt }) {
  const line = useMemo(() => ({ start, steps: [...steps] }), [start, steps.join(" ")]);
  const state = useStore(board.store);
  const cursor = state.line?.steps === line.steps ? state.line.cursor : 0;
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const goTo = (/** @type {number} */ to) => board.showLine(line, to);
  useLayoutEffect(() => {
    if (opensAt) goTo(opensAt).catch(report);
    return () => void (board.state.line?.steps === line.steps && board.endLine());
  }, [line]);
  useLayoutEffect(() => {
    const chip = /** @type {HTMLElement | undefined} */ (row.current?.children[cursor - 1]);
    const spare = (row.current?.clientWidth ?? 0) - (chip?.offsetWidth ?? 0);
    row.current?.scrollTo({ left: chip ? chip.offsetLeft - spare / 2 : 0 });
  }, [cursor]);
  const steer = (/** @type {KeyboardEvent} */ event) => {
    const to = cursor + direction(event);
    if (to === cursor) return;
    event.preventDefault();
    event.stopPropagation();
    if (to >= 0 && to <= steps.length) goTo(to).catch(report);
  };
  const chip = (/** @type {string} */ text, /** @type {number} */ index) =>
    html`<${Button} tabindex="-1" aria-current=${index + 1 === cursor ? "step" : undefined}
      onClick=${() => goTo(index + 1)}>${text}<//>`;
  return html`<div class="line-stepper" role="group" aria-label=${label} data-repeats onKeyDown=${steer}>
    <${Button} class="step" aria-label=${tr("{line}: a step back", { line: label })} disabled=${!cursor} onClick=${() => goTo(cursor - 1)}>‹<//>
    <div class="steps" dir="ltr" ref=${row}>${steps.map(chip)}</div>
    <${Button} class="step" aria-label=${tr("{line}: a step on", { line: label })} disabled=${cursor === steps.length} onClick=${() => goTo(cursor + 1)}>›<//>
    <p class="quiet">${cursor > 0 && state.detour?.view.step?.words}</p>
  </div>`;
}
