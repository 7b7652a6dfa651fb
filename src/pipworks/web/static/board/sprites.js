/** Where a view's sprites and spots are, in the ways that it can be shown. Nothing here touches the page. */

/** @import { Choice, View } from "../types.js" */

/** @type {WeakMap<View, View>} */
const turned = new WeakMap();

/**
 * The view from one end of the board or the other.
 * @param {View | undefined} view
 * @param {boolean} isFlipped
 */
export function oriented(view, isFlipped) {
  if (!view || !isFlipped) return view;
  if (!turned.has(view)) turned.set(view, turnedRound(view));
  return turned.get(view);
}

/** @param {View} view */
function turnedRound(view) {
  const { sprites, centres } = view.flipped;
  const spots = Object.entries(centres).flatMap(([key, [x, y]]) =>
    view.spots.filter((spot) => spot.key === key).map((spot) => ({ ...spot, x, y })),
  );
  return { ...view, sprites, spots };
}

/**
 * The pieces once a choice is played, as far as the choice itself tells.
 * @param {View} view
 * @param {Choice} choice
 */
export function anticipated({ sprites, spots }, { piece, becomes, removes, steps }) {
  const staying = sprites.filter(({ key }) => !removes.includes(key));
  const [sprite, end] = [sprites.find(({ key }) => key === piece), steps.at(-1)];
  const spot = spots.find(({ key }) => key === end);
  if (!sprite || !spot) return staying;
  const [symbol, { x, y }] = [becomes || sprite.symbol, spot];
  return [...staying, { ...sprite, key: `sent-${piece}`, symbol, x, y, scale: 1 }];
}

/**
 * The spots that a choice passes.
 * @param {Choice} choice
 */
export function route({ path, steps }) {
  return path.length ? path : steps;
}
