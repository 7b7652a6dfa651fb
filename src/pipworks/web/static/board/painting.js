/** Deciding what to draw for a view, what has been picked in it, and what is being pointed at. */

import { percent } from "../lib/text.js";
import { isWithin } from "./board.js";
import { arrow, badge, between, cross, dot, outline } from "./marks.js";
import { oriented, route } from "./sprites.js";
import {
  endingAt,
  litUp,
  pointedOut,
  previewed as previewedIn,
  shown,
  sources,
  trailOf,
} from "./state.js";

/** @import { Board } from "./board.js" */
/** @import { BoardState } from "./state.js" */
/** @import { Choice, CuedEffect, Spot, Sprite, View } from "../types.js" */

/**
 * @param {Board} board
 * @param {BoardState} state
 * @param {Record<string, string>} teams That of each seat.
 */
export function paint(board, state, teams) {
  const [view, previewed, arrows] = [shown(state), previewedIn(state), pointedOut(state)];
  if (!view) return;
  const { from, to, pointed, marked } = state;
  const outcome = previewed && oriented(state.outcomes[previewed.move], state.isFlipped);
  const at = (/** @type {(string | undefined)[]} */ keys) =>
    keys.flatMap((key) => board.spots.get(key ?? "") ?? []);
  const outlines = (/** @type {(string | undefined)[]} */ keys, /** @type {string} */ kind) =>
    at(keys).map((spot) => outline(spot, kind));
  const threats = (outcome ?? view).threats.map(({ spot }) => spot);
  const pointAt = (/** @type {string} */ move, /** @type {string} */ kind) => {
    const choice = view.choices.find((each) => each.move === move);
    const spots = choice && !previewed ? at(route(choice)) : [];
    return spots.length > 1 ? [arrow(spots, kind)] : spots.map((spot) => outline(spot, kind));
  };

  board.draw(outcome ? foreshadowed(view, outcome, at(changedBy(outcome))) : view.sprites);
  const mover = outcome?.step?.effects.find(({ cue }) => cue.motion === "slide")?.piece;
  board.nodes.get(mover ?? "")?.classList.add("leaving");
  board.highlight([
    ...(litUp(state).length && !state.detour ? [] : traces(trailOf(state), at)),
    ...(previewed ? [] : at([pointed ?? from]).flatMap((spot) => influence(spot, at))),
    ...outlines(view.shows_every_target && !from ? sources(state) : [], "source"),
    ...outlines(threats, "threat"),
    ...outlines(litUp(state), "lit"),
    ...at(threats).map((spot) => badge(corner(spot), "!", "threat")),
    ...(to ? [] : destinations(board, state)),
    ...outlines([from, to, ...marked], "picked"),
    ...arrows.faulted.flatMap((move) => pointAt(move, "fault")),
    ...arrows.hinted.flatMap((move, rank) => pointAt(move, rank ? "hint minor" : "hint")),
    ...(previewed ? path(at(route(previewed)), previewed.tolls) : []),
    ...(previewed ? consequences(board, previewed, outcome, at) : []),
    ...at([...new Set(view.odds?.risks.map(({ spot }) => spot))]).map((spot) =>
      risk(spot, view, teams),
    ),
  ]);
}

/**
 * @param {CuedEffect[]} effects
 * @param {(keys: string[]) => Spot[]} at
 */
function traces(effects, at) {
  const [touched, struck, routes] = [new Set(), new Set(), /** @type {Spot[][]} */ ([])];
  for (const { cue, places } of effects.filter(({ cue }) => !cue.is_side_effect)) {
    const isJourney = cue.motion === "slide";
    if (isJourney) routes.push(at(places));
    const ends = isJourney ? [places[0], places.at(-1)] : places;
    for (const key of ends.slice(Number(cue.motion === "deal")))
      (cue.motion === "vanish" ? struck : touched).add(key);
  }
  return [
    ...at([...touched].filter((key) => !struck.has(key))).map((spot) => outline(spot, "trail")),
    ...at([...struck]).map((spot) => outline(spot, "trail struck")),
    ...routes.map((spots) => arrow(spots, "trail")),
  ];
}

/** @param {Spot} spot */
function corner({ x, y, width, height }) {
  return { x: x + width * 0.33, y: y - height * 0.33 };
}

/**
 * A die's own sphere, and the dice whose spheres cover it.
 * @param {Spot} spot
 * @param {(keys: string[]) => Spot[]} at
 */
function influence(spot, at) {
  return [
    ...at(spot.covers).map((covered) => outline(covered, "sphere")),
    ...at(spot.covered_by).flatMap((caster) => [
      outline(caster, "caster"),
      arrow([between(caster, spot, 0.2), spot], "influence"),
    ]),
  ];
}

/**
 * @param {Board} board
 * @param {BoardState} state
 */
function destinations(board, state) {
  const isOccupied = (/** @type {Spot} */ spot) =>
    [...board.sprites.values()].some((sprite) => !sprite.is_ground && isWithin(sprite, spot));
  return [...board.spots.values()].flatMap((spot) => {
    const choices = endingAt(state, spot.key);
    if (!choices.length) return [];
    if (choices.some(({ takes }) => takes.length)) return [outline(spot, "target capture")];
    const isBare = spot.shape === "square" && !isOccupied(spot);
    return [isBare ? dot(spot) : outline(spot, state.from ? "target" : "target faint")];
  });
}

/**
 * @param {Spot[]} spots
 * @param {string[]} tolls
 */
function path(spots, tolls) {
  if (!tolls.length) return [];
  // A stretch that is crossed again has its toll elsewhere along it, so that both can be read.
  const isReturn = (/** @type {number} */ leg) => spots[leg - 1] === spots[leg + 1];
  const badges = tolls.map((toll, leg) => {
    const share = isReturn(leg) || isReturn(leg + 1) ? 0.34 : 0.42;
    return badge(between(spots[leg], spots[leg + 1], share), toll, "toll");
  });
  return [arrow([between(spots[0], spots[1], 0.2), ...spots.slice(1)], "path"), ...badges];
}

/**
 * @param {Board} board
 * @param {Choice} choice
 * @param {View | undefined} outcome
 * @param {(keys: string[]) => Spot[]} at
 */
function consequences(board, { takes, steps }, outcome, at) {
  const effects = outcome?.step?.effects ?? [];
  const turned = effects.flatMap(({ cue, places }) => (cue.preview === "places" ? places : []));
  const gone = effects.filter(({ cue }) => cue.preview === "cross");
  return [
    ...at(turned).map((spot) => outline(spot, "turned")),
    ...at(takes).map((spot) => cross(spot.key === steps[1] ? corner(spot) : spot)),
    ...gone.flatMap(({ piece }) => board.sprites.get(piece) ?? []).map(cross),
  ];
}

/**
 * The spots that a preview shows as they would be: where the move ends, and what changes hands.
 * @param {View} outcome
 */
function changedBy(outcome) {
  return (outcome.step?.effects ?? []).flatMap(({ cue, places }) => {
    if (cue.preview === "places") return places;
    return cue.preview === "arrival" ? places.slice(-1) : [];
  });
}

/**
 * @param {View} view
 * @param {View} outcome
 * @param {Spot[]} changed
 */
function foreshadowed(view, outcome, changed) {
  const built = outcome.step?.effects.find(({ cue }) => cue.preview === "piece")?.piece;
  const isChanged = (/** @type {Sprite} */ sprite) =>
    sprite.key === built || changed.some((spot) => isWithin(sprite, spot));
  const coming = outcome.sprites.filter(isChanged);
  return [
    ...view.sprites.filter((sprite) => !isChanged(sprite)),
    ...coming.map((sprite) => ({ ...sprite, key: `coming-${sprite.key}` })),
  ];
}

/**
 * @param {Spot} spot
 * @param {View} view
 * @param {Record<string, string>} teams
 */
function risk(spot, view, teams) {
  const here = view.odds?.risks.filter((each) => each.spot === spot.key) ?? [];
  const bySeat = new Map(here.map(({ seat, chance }) => [seat, percent(chance)]));
  const texts = [...bySeat].map(([seat, odds]) =>
    bySeat.size > 1 ? `${teams[seat][0].toUpperCase()} ${odds}` : odds,
  );
  return badge({ x: spot.x, y: spot.y + spot.height * 0.42 }, texts.join(" "), "risk");
}
