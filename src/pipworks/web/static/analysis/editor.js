/** Setting up a position by hand, as it stands on a real table. */

import * as backend from "../backend.js";
import { spotOf } from "../board/board.js";
import { Button } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { focusOn, html, useEvent, useLayoutEffect, useRef } from "../lib/ui.js";
import { isTiedToItsStart } from "../study/games.js";
import { here } from "../study/tree.js";
import { Icon } from "../table/seats.js";
import { rework, startFrom } from "./files.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Props } from "./page.js" */
/** @import { Analysis } from "./playing.js" */
/** @import { Tool } from "./state.js" */

/** @type {(analysis: Analysis, tool: string, spots?: string[]) => Promise<void>} */
async function apply(analysis, tool, spots = []) {
  const { setup, store, board } = analysis;
  await rework(analysis, async (tree) => {
    const asked = { game: setup.game, position: here(tree).position, tool, spots };
    return startFrom(tree, await retrying(() => backend.editPosition(asked)));
  });
  report();
  const view = await board.views.of(here(store.state.tree).position);
  announce(view.spots.find(({ key }) => key === spots[0])?.label ?? tr("Done."));
}

/** @param {Props & {tools: Tool[], advice: string, onDone: () => unknown}} props */
export function Editor({ analysis, state, tools, advice, onDone }) {
  const { setup, store, board } = analysis;
  const use = (/** @type {string} */ tool, /** @type {string[]} */ spots = []) =>
    void apply(analysis, tool, spots).catch(report);
  const done = useRef(null);
  useEvent("keydown", ({ key }) => key === "Escape" && store.set({ picked: [] }));
  useLayoutEffect(() => {
    const pick = (/** @type {Event} */ { target }) => {
      const [key, { picked, tool }] = [spotOf(target), store.state];
      if (!key) return;
      const spots = picked.includes(key) ? [] : [...picked, key];
      const isWhole = spots.length >= tools[tool].spots;
      store.set({ picked: isWhole ? [] : spots });
      if (isWhole) use(tools[tool].key, spots);
      else if (spots.length) announce(tr("{place}, and now the other side.", { place: key }));
    };
    focusOn(done);
    board.spotLayer.addEventListener("click", pick);
    return () => board.spotLayer.removeEventListener("click", pick);
  }, []);

  const button = (/** @type {Tool} */ { label, symbol }, /** @type {number} */ tool) =>
    html`<${Button} aria-label=${label} title=${label} aria-pressed=${tool === state.tool}
      onClick=${() => store.set({ tool, picked: [] })}>
      ${symbol ? html`<${Icon} setup=${setup} symbol=${symbol} />` : label}
    <//>`;
  return html`<div id="editor" class="editor">
    <div class="palette" role="group" aria-label=${tr("What to put down")}>${tools.map(button)}</div>
    <p id="edit-warning" class="nudge" hidden=${!isTiedToItsStart(state.tree)}>${tr("A change starts another game from here. The study keeps this one too.")}</p>
    <p class="quiet">${advice}</p>
    <div class="row">
      <label for="to-play">${trAs("whose turn it is", "To play")}</label>
      <select id="to-play" value=${state.shown?.view.seat}
        onChange=${(/** @type {Typed} */ event) => use(`seat:${event.currentTarget.value}`)}>
        ${setup.seats.map((seat) => html`<option value=${seat}>${setup.titles[seat]}</option>`)}
      </select>
      <${Button} id="edited" ref=${done} class="primary" onClick=${onDone}>${tr("Done")}<//>
    </div>
    <div class="buttons lesser">
      <${Button} id="clear" onClick=${() => use("clear")}>${tr("Clear the board")}<//>
      <${Button} id="restart" onClick=${() => rework(analysis, (tree) => startFrom(tree, setup.start))}>${tr("Starting position")}<//>
    </div>
  </div>`;
}
