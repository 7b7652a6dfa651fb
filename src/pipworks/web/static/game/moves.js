/** The moves so far, to step through. */

import { Button } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { html, useMemo } from "../lib/ui.js";
import { Icon } from "../table/seats.js";
import { Stepper, useMoveList } from "../table/stepping.js";
import { movesIn, stops } from "./log.js";
import { cursorOf, goTo, isLive, toPresent } from "./state.js";

/** @import { Props } from "./page.js" */

/** @param {Props} props */
export function Moves({ session: { store }, state }) {
  const [{ setup, log }, cursor] = [state, cursorOf(state)];
  // While the board is catching up, later moves would spoil the animation.
  const moves = movesIn(log.steps).filter((at) => at < cursor || !isLive(state));
  const current = moves.findLast((at) => at < cursor);
  const move = (/** @type {number} */ at) => {
    const [before, { text, seat }] = [log.steps[at - 1], log.steps[at]];
    return html`<${Button} title=${setup.titles[seat]} data-seat=${seat} onClick=${() => store.update(goTo, at + 1)}
      aria-current=${at === current ? "step" : undefined} tabindex=${at === (current ?? moves[0]) ? 0 : -1}>
      <${Icon} setup=${setup} symbol=${setup.symbols[seat]} />
      <span class="unseen">${setup.titles[seat]}: </span>
      <span class="roll">${before?.kind === "roll" && `${before.text} `}</span>${text}
    <//>`;
  };
  const rounds = useMemo(() => {
    const size = setup.seats.length;
    const starts = moves.flatMap((_, n) => (n % size ? [] : [n]));
    return starts.map((n) => html`<li>${moves.slice(n, n + size).map(move)}</li>`);
  }, [log.steps, moves.length, current]);
  return html`<section class="moves" aria-label=${tr("The game so far")}>
    ${!moves.length && html`<p id="history-empty" class="quiet">${tr("No moves yet.")}</p>`}
    <ol id="history" class="history" dir="ltr" data-repeats ref=${useMoveList(`${current} ${moves.length}`)}>${rounds}</ol>
  </section>`;
}

/** @param {Props} props */
export function GameStepper({ session: { store } }) {
  /** @param {(stops: number[], cursor: number) => number | undefined} choose */
  const step = (choose) => () =>
    store.update((state) => {
      const to = choose(stops(state.log.steps), cursorOf(state));
      return to === undefined ? state : goTo(state, to);
    });
  return html`<${Stepper} first=${step(() => 0)} last=${() => store.update(toPresent)}
    previous=${step((all, cursor) => all.findLast((stop) => stop < cursor))}
    next=${step((all, cursor) => all.find((stop) => stop > cursor))} />`;
}
