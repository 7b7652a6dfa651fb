/** A layer over the board for what a person draws on it: arrows, and marks on places. */

import { byId, find, shape } from "../lib/dom.js";
import { arrow, between, outline } from "./marks.js";

/** @import { Spot } from "../types.js" */

/** In the drawing's units, from the middle of its place. */
const ARROW_STARTS_AT = 16;

export class ShapeLayer {
  #layer = shape("svg", { class: "shapes", "aria-hidden": "true" });

  /** @param {() => void} onTurned Called when the board is drawn anew, as when it is flipped. */
  constructor(onTurned) {
    byId("art").after(this.#layer);
    new MutationObserver(onTurned).observe(byId("art"), { childList: true });
  }

  /**
   * @param {{from: string, to: string, look: string}[]} shapes One whose ends are one is a mark.
   * @param {Spot[]} spots
   */
  draw(shapes, spots) {
    const { width, height } = find("#art svg", SVGSVGElement).viewBox.baseVal;
    this.#layer.setAttribute("viewBox", `0 0 ${width} ${height}`);
    const drawn = shapes.flatMap(({ from, to, look }) => {
      const [start, end] = [from, to].map((key) => spots.find((spot) => spot.key === key));
      if (!start || !end) return [];
      if (start === end) return outline(start, `drawn ${look}`);
      const share = ARROW_STARTS_AT / Math.hypot(end.x - start.x, end.y - start.y);
      return arrow([between(start, end, share), end], `drawn ${look}`);
    });
    this.#layer.replaceChildren(...drawn);
  }
}
