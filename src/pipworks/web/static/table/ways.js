/** The buttons for the ways to play what has been picked. */

import { complete, hasManyWays, picking, sources } from "../board/state.js";
import { summary } from "../board/words.js";
import { Button } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { listed } from "../lib/text.js";
import { classes, html, useLayoutEffect, useRef, useStore } from "../lib/ui.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Choice } from "../types.js" */

/** @param {{board: BoardWidget}} props */
export function Ways({ board: { store, input } }) {
  const state = useStore(store);
  const { from, to, considered, isConfirming } = state;
  const ways = isConfirming && considered ? [considered] : complete(state);
  const isAmbiguous = new Set(ways.map(({ steps }) => steps[0])).size > 1;
  const group = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (to) group.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [to]);

  /** @type {(choice: Choice | undefined, isMeant: boolean) => unknown} */
  const consider = (choice, isMeant) =>
    isMeant && !isConfirming && store.set({ considered: choice });
  const way = (/** @type {Choice} */ choice, /** @type {boolean} */ isFirst) => {
    const { move, label, steps, takes, is_sacrifice } = choice;
    const title = isAmbiguous
      ? tr("{action} from {square}", { action: label, square: steps[0] })
      : label;
    return html`<${Button} key=${move} data-move=${move} onClick=${() => input.choose(choice)}
      class=${classes(is_sacrifice && "danger", isFirst && "primary")}
      onFocus=${() => consider(choice, !store.state.isTouch)}
      onPointerEnter=${(/** @type {PointerEvent} */ e) => consider(choice, e.pointerType === "mouse")}
      onPointerLeave=${(/** @type {PointerEvent} */ e) => consider(undefined, e.pointerType === "mouse")}>
      <strong>${isConfirming ? tr("Confirm: {action}", { action: label }) : title}</strong> <small>${summary(state, choice)}</small>
      <span class="haul">${takes.length > 0 && tr("Captures on {squares}.", { squares: listed([...takes]) })}</span>
    <//>`;
  };
  /** @type {(label: string, act: () => void, look?: string) => unknown} */
  const exit = (label, act, look) =>
    html`<${Button} key=${label} class=${look} onClick=${act}>${label}<//>`;

  const buttons = () => {
    if (isConfirming)
      return [way(ways[0], true), exit(tr("Cancel"), () => store.update(picking, from, to))];
    if (!to) return ways.map((choice) => way(choice, false));
    const isRisky = ways[0].is_sacrifice;
    /** @type {[string, () => void][]} */
    const exits = [[tr("Cancel"), () => input.back()]];
    if (from && sources(state).includes(to))
      exits.unshift([tr("Pick up {square} instead", { square: to }), () => input.pickUp(to)]);
    const leaving = exits.map((each, n) =>
      exit(...each, classes("minor", isRisky && !n && "primary")),
    );
    const playing = ways.map((choice, n) => way(choice, !isRisky && !n));
    return isRisky ? [...leaving, ...playing] : [...playing, ...leaving];
  };
  return html`<div id="options" ref=${group} role="group" aria-label=${tr("Ways to play it")}
    class=${classes("options", hasManyWays(state) && !isConfirming && "many")}>${buttons()}</div>`;
}
