/** A layer over the board for what a person draws on it: arrows, and marks on places. */

import { shape } from "../lib/dom.js";
import { arrow, between, outline } from "./marks.js";

/** @import { Board } from "./board.js" */
/** @import { Spot } from "../types.js" */

/** @typedef {{from: string, to: string, look: string}} Drawn One whose ends are one is a mark. */

/** In the drawing's units, from the middle of its place. */
const ARROW_STARTS_AT = 16;

export class ShapeLayer {
  #layer = shape("svg", { class: "shapes", "aria-hidden": "true" });

  /** @param {Board} board */
  constructor(board) {
    this.#layer.setAttribute("viewBox", `0 0 ${board.size.width} ${board.size.height}`);
    board.art.after(this.#layer);
  }

  /**
   * @param {Drawn[]} shapes
   * @param {Spot[]} spots
   */
  draw(shapes, spots) {
    const drawn = shapes.flatMap(({ from, to, look }) => {
      const [start, end] = [from, to].map((key) => spots.find((spot) => spot.key === key));
      if (!start || !end) return [];
      if (start === end) return outline(start, `drawn ${look}`);
      const share = ARROW_STARTS_AT / Math.hypot(end.x - start.x, end.y - start.y);
      return arrow([between(start, end, share), end], `drawn ${look}`);
    });
    this.#layer.replaceChildren(...drawn);
  }

  /** @param {CanvasRenderingContext2D} context That of a picture of the board. */
  paint(context) {
    if (getComputedStyle(this.#layer).display === "none") return;
    const scale = context.canvas.width / this.#layer.viewBox.baseVal.width;
    context.scale(scale, scale);
    context.lineCap = context.lineJoin = "round";
    for (const part of this.#layer.querySelectorAll("*")) {
      if (!(part instanceof SVGGeometryElement)) continue;
      const { fill, stroke, strokeWidth, color } = getComputedStyle(part);
      const ink = (/** @type {string} */ paint) => (paint === "currentcolor" ? color : paint);
      context.beginPath();
      for (let along = 0; along <= part.getTotalLength(); along++) {
        const { x, y } = part.getPointAtLength(along);
        context.lineTo(x, y);
      }
      [context.fillStyle, context.strokeStyle] = [ink(fill), ink(stroke)];
      context.lineWidth = Number.parseFloat(strokeWidth);
      if (fill !== "none") context.fill();
      if (stroke !== "none") context.stroke();
    }
  }
}
