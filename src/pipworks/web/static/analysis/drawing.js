/**
 * Drawing arrows and marking places. The right button always draws. While Draw is on, so does a
 * drag, and so do two picks by tap, click or key: the same place twice marks it.
 */

import { spotOf } from "../board/board.js";
import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trAs } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { sentence } from "../lib/text.js";
import { focusOn, html, useEvent, useRef } from "../lib/ui.js";
import { COLOURS, described, withoutShapes } from "../study/commands.js";
import { inMode, mayDraw, redrawn, shapesShown, withShape } from "./state.js";

/** @import { Shape } from "../study/commands.js" */
/** @import { Props } from "./page.js" */
/** @import { Analysis } from "./playing.js" */

/** @type {Record<string, string>} */
const PENS = {
  G: tr("Draw in green"),
  R: tr("Draw in red"),
  B: tr("Draw in blue"),
  Y: tr("Draw in yellow"),
};

/** @param {Props} props */
export function DrawSwitch({ analysis: { store, board }, state: { mode, begun } }) {
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useEvent("keydown", ({ key }) => {
    if (key !== "Escape" || mode !== "draw" || document.querySelector("dialog[open]")) return;
    if (begun) return store.set({ begun: undefined });
    store.update(inMode, "play");
    focusOn(button);
  });
  const press = (/** @type {MouseEvent} */ { detail }) => {
    store.update(inMode, mode === "draw" ? "play" : "draw");
    if (store.state.mode === "draw" && !detail) board.focus();
  };
  return html`<${Button} id="draw" ref=${button} aria-pressed=${mode === "draw"} onClick=${press}
    title=${tr("Draw arrows and mark places. The right mouse button always does")}><${Glyph} name="draw" />${trAs("with a pen", "Draw")}<//>`;
}

/** @param {Props} props */
export function Colours({ analysis: { store }, state }) {
  const swatch = (/** @type {[string, string]} */ [colour, name]) =>
    html`<${Button} class="swatch ${name}" aria-label=${PENS[colour]} title=${PENS[colour]}
      aria-pressed=${colour === state.colour}
      onClick=${() => store.set({ colour, begun: state.begun && { ...state.begun, colour } })} />`;
  const rubOut = () => {
    store.update(redrawn, withoutShapes);
    announce(tr("All rubbed out."));
  };
  return html`<div id="drawing" class="drawing">
    <div class="row" role="group" aria-label=${tr("The colour to draw in")} data-repeats>
      ${Object.entries(COLOURS).map(swatch)}
      <${Button} id="rub-out" disabled=${!shapesShown(state).length} onClick=${rubOut}>${tr("Rub all out")}<//>
    </div>
    <p class="quiet">${tr("Drag, or pick two places, for an arrow. Pick a place twice to mark it. The same again rubs it out.")}</p>
  </div>`;
}

/** @param {Analysis} analysis */
export function listenForDrawing(analysis) {
  const [{ store }, { spotLayer }] = [analysis, analysis.board];
  spotLayer.addEventListener("pointerdown", (event) => drag(analysis, event));
  spotLayer.addEventListener("contextmenu", (e) => mayDraw(store.state) && e.preventDefault());
  spotLayer.addEventListener("click", ({ target }) => {
    const [place, { mode, begun, colour }] = [spotOf(target), store.state];
    if (mode !== "draw" || !place) return;
    if (begun) return toggle(analysis, { ...begun, to: place });
    store.set({ begun: { colour, from: place, to: place } });
    announce(
      tr("From {place}. Pick where the arrow ends, or {place} again to mark it.", { place }),
    );
  });
}

/** @type {(analysis: Analysis, shape: Shape) => void} */
function toggle({ store }, shape) {
  const words = described(shape);
  const wasThere = shapesShown(store.state).some(
    ({ colour, from, to }) => colour === shape.colour && from === shape.from && to === shape.to,
  );
  store.update(withShape, shape);
  announce(wasThere ? tr("Rubbed out: {shape}.", { shape: words }) : sentence(words));
}

/** @type {(analysis: Analysis, down: PointerEvent) => void} */
function drag(analysis, down) {
  const { store, board } = analysis;
  const [from, isRight, { mode, arrival }] = [spotOf(down.target), down.button === 2, store.state];
  const draws = isRight || (mode === "draw" && down.button === 0 && down.isPrimary);
  if (!from || !draws || !mayDraw(store.state)) return;
  const [colour, ending] = [colourOfKeys(down) || store.state.colour, new AbortController()];
  let isDrag = isRight;
  const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    spotOf(document.elementFromPoint(clientX, clientY));
  const follow = (/** @type {PointerEvent} */ event) => {
    const to = under(event);
    if (!to || (to === from && !isDrag)) return;
    if (!isDrag) board.spotLayer.setPointerCapture(down.pointerId); // So the release is no click.
    isDrag = true;
    const { begun } = store.state;
    if (begun?.from !== from || begun.to !== to) store.set({ begun: { colour, from, to } });
  };
  const release = (/** @type {PointerEvent} */ event) => {
    ending.abort();
    if (!isDrag) return;
    const to = event.type === "pointerup" && arrival === store.state.arrival && under(event);
    if (to) toggle(analysis, { colour, from, to });
    else store.set({ begun: undefined });
  };
  follow(down);
  addEventListener("pointermove", follow, ending);
  addEventListener("pointerup", release, ending);
  addEventListener("pointercancel", release, ending);
}

/** @param {PointerEvent} event */
function colourOfKeys({ shiftKey, ctrlKey, altKey, metaKey }) {
  return ["", "R", "B", "Y"][Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey)];
}
