/** Dragging a piece, by mouse or by finger. It ends as a click on the spot under it would. */

import { isWithin, placement, spotOf } from "./board.js";

/** @import { Board } from "./board.js" */

const SLACK_PX = 8;

/**
 * @param {Board} board
 * @param {object} listener
 * @param {(key: string) => boolean} listener.mayLift
 * @param {(key: string) => void} listener.onLift
 * @param {(key: string | undefined) => void} listener.onOver
 * @param {(key: string | undefined) => void} listener.onDrop
 */
export function enableDragging(board, { mayLift, onLift, onOver, onDrop }) {
  const layer = board.spotLayer;
  layer.addEventListener("pointerdown", (down) => {
    const key = spotOf(down.target);
    if (!key || down.button !== 0 || !down.isPrimary || !mayLift(key)) return;
    const piece = board.spots.get(key)?.piece ?? "";
    const sprite = board.sprites.get(piece);
    const copy = /** @type {SVGElement | undefined} */ (board.nodes.get(piece)?.cloneNode());
    if (!sprite || !copy) return;
    const ending = new AbortController();
    const { signal } = ending;
    const under = (/** @type {PointerEvent} */ event) =>
      [...board.spots.values()].find((spot) => isWithin(board.pointOf(event), spot))?.key;

    const carry = (/** @type {PointerEvent} */ event) => {
      const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!copy.isConnected && distance < SLACK_PX) return;
      if (!copy.isConnected) {
        board.flashes.append(copy);
        layer.setPointerCapture(down.pointerId); // So no spot takes the release for a click.
        onLift(key);
      }
      const { x, y } = board.pointOf(event);
      copy.style.transform = placement({ ...sprite, x, y, scale: 1.15 });
      onOver(under(event));
    };
    const release = (/** @type {PointerEvent} */ event) => {
      ending.abort();
      if (!copy.isConnected) return;
      copy.remove();
      onDrop(event.type === "pointerup" ? under(event) : undefined);
    };
    addEventListener("pointermove", carry, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
  });
}
