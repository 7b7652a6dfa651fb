/**
 * Drawing arrows and marking places. The right button always draws. While Draw is on, so does a
 * drag, and so do two picks by tap, click or key: the same place twice marks it.
 */

import { spotOf } from "../board/board.js";
import { onClick } from "../lib/actions.js";
import { all, announce, byId } from "../lib/dom.js";
import { listed, sentence } from "../lib/text.js";
import { COLOURS, described, shapesOf, withoutShapes, withShapeToggled } from "./commands.js";

/** @import { Stage } from "../board/stage.js" */
/** @import { Shape } from "./commands.js" */
/** @import { Tree } from "./tree.js" */

export class Drawing {
  isOn = false;
  #colour = "G";
  /** @type {Shape | undefined} The one that is being drawn. */
  #begun;
  /** The step whose shapes are on show. */
  #node = -1;
  #stage;
  #tree;
  #listener;

  /**
   * @param {Stage} stage
   * @param {Tree} tree
   * @param {{mayDraw: () => boolean, onChange: () => unknown}} listener
   */
  constructor(stage, tree, listener) {
    this.#stage = stage;
    this.#tree = tree;
    this.#listener = listener;
    onClick(byId("draw"), ({ detail }) => {
      this.switchTo(!this.isOn);
      if (this.isOn && !detail) all("#spots [tabindex='0']")[0]?.focus({ preventScroll: true });
    });
    for (const swatch of all("[data-colour]"))
      onClick(swatch, () => {
        this.#colour = swatch.dataset.colour ?? "";
        this.#begin(this.#begun && { ...this.#begun, colour: this.#colour });
      });
    onClick(byId("rub-out"), () =>
      this.#write(withoutShapes(tree.here.comment), "All rubbed out."),
    );
    const spots = byId("spots");
    spots.addEventListener("click", ({ target }) => this.#pick(spotOf(target)));
    spots.addEventListener("pointerdown", (event) => this.#drag(event));
    spots.addEventListener("contextmenu", (event) => listener.mayDraw() && event.preventDefault());
    addEventListener("keydown", ({ key }) => {
      if (key !== "Escape" || !this.isOn || document.querySelector("dialog[open]")) return;
      if (this.#begun) return this.#begin(undefined);
      this.switchTo(false);
      byId("draw").focus({ preventScroll: true });
    });
  }

  /** Those of the step on the board. */
  get #shapes() {
    const { view } = this.#stage;
    const places = view?.position === this.#tree.here.position ? view.spots : [];
    return shapesOf(
      this.#tree.here.comment,
      places.map(({ key }) => key),
    );
  }

  /** What is drawn, for someone who cannot see it. */
  get words() {
    const shapes = this.#shapes;
    return shapes.length ? sentence(`drawn: ${listed(shapes.map(described))}`) : "";
  }

  /** @param {boolean} isOn */
  switchTo(isOn) {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    this.#begin(undefined);
    this.#listener.onChange();
  }

  show() {
    if (this.#node !== this.#tree.cursor) this.#begun = undefined;
    this.#node = this.#tree.cursor;
    const [shapes, begun] = [this.#shapes, this.#begun];
    const drawn = [...shapes, ...(begun ? [begun] : [])].map((shape) => ({
      ...shape,
      look: COLOURS[shape.colour] + (shape === begun ? " begun" : ""),
    }));
    this.#stage.drawShapes(drawn);
    byId("draw").ariaPressed = String(this.isOn);
    byId("drawing").hidden = !this.isOn;
    byId("table").classList.toggle("is-drawing", this.isOn);
    byId("rub-out").ariaDisabled = String(!shapes.length);
    for (const swatch of all("[data-colour]"))
      swatch.ariaPressed = String(swatch.dataset.colour === this.#colour);
  }

  /** @param {Shape | undefined} shape */
  #begin(shape) {
    this.#begun = shape;
    this.show();
  }

  /** @param {string | undefined} place */
  #pick(place) {
    if (!this.isOn || !place || !this.#listener.mayDraw()) return;
    if (this.#begun) return this.#toggle({ ...this.#begun, to: place });
    this.#begin({ colour: this.#colour, from: place, to: place });
    announce(`From ${place}. Pick where the arrow ends, or ${place} again to mark it.`);
  }

  /** @param {PointerEvent} down */
  #drag(down) {
    const [from, isRight] = [spotOf(down.target), down.button === 2];
    const draws = isRight || (this.isOn && down.button === 0 && down.isPrimary);
    if (!from || !draws || !this.#listener.mayDraw()) return;
    const colour = colourOfKeys(down) || this.#colour;
    const [ending, node] = [new AbortController(), this.#tree.cursor];
    let isDrag = isRight;
    const under = (/** @type {PointerEvent} */ { clientX, clientY }) =>
      spotOf(document.elementFromPoint(clientX, clientY));
    const follow = (/** @type {PointerEvent} */ event) => {
      const to = under(event);
      if (!to || (to === from && !isDrag)) return;
      if (!isDrag) byId("spots").setPointerCapture(down.pointerId); // So the release is no click.
      isDrag = true;
      this.#begin({ colour, from, to });
    };
    const release = (/** @type {PointerEvent} */ event) => {
      ending.abort();
      if (!isDrag) return;
      const to = event.type === "pointerup" && node === this.#tree.cursor && under(event);
      if (to) this.#toggle({ colour, from, to });
      else this.#begin(undefined);
    };
    follow(down);
    addEventListener("pointermove", follow, ending);
    addEventListener("pointerup", release, ending);
    addEventListener("pointercancel", release, ending);
  }

  /** @param {Shape} shape */
  #toggle(shape) {
    const wasThere = this.#shapes.some((each) => described(each) === described(shape));
    const news = sentence(`${described(shape)}${wasThere ? " rubbed out" : ""}`);
    this.#write(withShapeToggled(this.#tree.here.comment, shape), news);
  }

  /**
   * @param {string} comment
   * @param {string} news
   */
  #write(comment, news) {
    this.#begun = undefined;
    this.#tree.setComment(comment, "comment", false);
    announce(news);
    this.#listener.onChange();
  }
}

/** @param {PointerEvent} event */
function colourOfKeys({ shiftKey, ctrlKey, altKey, metaKey }) {
  return ["", "R", "B", "Y"][Number(shiftKey || ctrlKey) + 2 * Number(altKey || metaKey)];
}
