/** The board widget, tied to a page that its template draws. */

import { onClick, onSubmit } from "../lib/actions.js";
import { all, byId, find, setText } from "../lib/dom.js";
import { html, render } from "../lib/ui.js";
import { Ways } from "../table/ways.js";
import { showSeats } from "./seats.js";
import { shown, sources } from "./state.js";
import { BoardWidget } from "./widget.js";
import { prompt, warning } from "./words.js";

export class Stage extends BoardWidget {
  #isGoing = true;

  /** @param {(move: string) => Promise<boolean>} onMove It says whether the move was accepted. */
  constructor(onMove) {
    super(byId("frame"), JSON.parse(byId("table").dataset.setup ?? ""), onMove);
    const field = find("#move", HTMLInputElement);
    byId("typed").hidden = false; // Until now, what was typed there would have been lost.
    onSubmit("typed", async () => {
      const typed = field.value;
      field.value = "";
      if (typed.trim() && !(await onMove(typed)) && !field.value) field.value = typed;
    });
    for (const tool of all("#flip")) onClick(tool, () => this.flip());
    for (const tool of all("#image")) onClick(tool, () => this.saveImage());
    for (const tool of all("#risks")) onClick(tool, () => this.toggleOdds());
    onClick(byId("zoom"), () => this.toggleZoom());
    const [place, drawn] = [byId("options"), document.createElement("div")];
    render(html`<${Ways} board=${this} />`, drawn);
    place.replaceWith(...drawn.children);
    this.store.watch(() => this.#present());
  }

  /** @type {(mayPlay: boolean, isGoing?: boolean) => void} */
  allow(mayPlay, isGoing = true) {
    this.#isGoing = isGoing;
    super.allow(mayPlay);
    this.#present();
  }

  #present() {
    const [state, view] = [this.state, shown(this.state)];
    this.views.flipped = state.isFlipped;
    byId("table").classList.toggle("is-detour", Boolean(state.detour));
    byId("dock").classList.toggle("confirming", Boolean(state.to));
    byId("dock").classList.toggle("picking", Boolean(state.from) && sources(state).length > 1);
    byId("zoom").ariaPressed = String(state.isZoomed);
    for (const tool of all("#risks")) tool.ariaPressed = String(state.showsOdds);
    if (view) showSeats(view, this.#isGoing && !view.result);
    setText(byId("warning"), warning(state));
    setText(byId("prompt"), prompt(state));
  }
}
