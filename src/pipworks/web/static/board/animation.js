/** Showing a roll or a move happen, by the cues of the effects that the rules report. */

import { shape, sleep } from "../lib/dom.js";
import { sound } from "../lib/sounds.js";
import { placement } from "./board.js";
import { route } from "./sprites.js";

/** @import { Board, Point } from "./board.js" */
/** @import { Choice, CuedEffect, Sprite, View } from "../types.js" */

const JOURNEYS = ["slide", "deal"];
const LEG_MS = 230;
const LONGEST_JOURNEY_MS = 950;
const BEAT_MS = 320;

/**
 * Plays a step's effects on the board, which is left showing the view.
 * @param {Board} board
 * @param {View} view
 * @param {number} pace 1 is the usual length, and 0 none.
 * @param {boolean} isInPlace Whether the piece has already been dragged there.
 */
export async function animate(board, view, pace, isInPlace) {
  const [effects, before] = [view.step?.effects ?? [], board.sprites];
  const show = new Show(board, view, pace);
  if (!isStill(pace)) {
    const journeys = isInPlace ? [] : effects.filter(({ cue }) => JOURNEYS.includes(cue.motion));
    await Promise.all(
      journeys.map((e) => show.travel(e.piece, e.places, e.cue.motion === "slide")),
    );
    await Promise.all(effects.map((effect) => show.depart(effect)));
  }
  board.draw(view.sprites);
  board.highlight([]);
  for (const { cue } of effects) sound(cue.sound);
  const added = view.sprites.map(({ key }) => key).filter((key) => !before.has(key));
  if (!isStill(pace)) await Promise.all(effects.map((effect) => show.arrive(effect, added)));
}

/**
 * Sets a choice's piece on its way, before the view that it leads to has come.
 * @param {Board} board
 * @param {View} view
 * @param {Choice} choice
 * @param {number} pace
 */
export async function setOff(board, view, choice, pace) {
  const [{ piece, removes }, places] = [choice, route(choice)];
  if (isStill(pace) || places.length < 2) return;
  await new Show(board, view, pace).travel(piece, places, removes.includes(piece));
}

/** @param {number} pace */
function isStill(pace) {
  return !pace || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

class Show {
  #board;
  #view;
  #pace;

  /**
   * @param {Board} board
   * @param {View} view
   * @param {number} pace
   */
  constructor(board, view, pace) {
    this.#board = board;
    this.#view = view;
    this.#pace = pace;
  }

  /**
   * @param {string} piece
   * @param {string[]} places
   * @param {boolean} leaves Whether its first place is left empty.
   */
  async travel(piece, places, leaves) {
    const [sprite, node] = [this.#board.sprites.get(piece), this.#board.nodes.get(piece)];
    if (!sprite || !node) return;
    const stops = this.#spots(places.slice(1)).map(({ x, y }) => ({ ...sprite, x, y, scale: 1 }));
    // A copy travels, above the other pieces, and waits there for the next drawing.
    const copy = /** @type {SVGElement} */ (node.cloneNode());
    if (leaves) node.setAttribute("href", "");
    copy.style.transform = placement(stops[stops.length - 1]);
    this.#board.marks.append(copy);
    const length = Math.min(LONGEST_JOURNEY_MS, LEG_MS * (stops.length + 0.3));
    await this.#run(copy, [sprite, ...stops].map(frame), length);
  }

  /** @param {CuedEffect} effect */
  async depart({ cue, piece, places }) {
    const sprite = this.#board.sprites.get(piece);
    if (!sprite || cue.motion !== "vanish") return;
    this.#ripple(sprite, cue.burst, "burst");
    const later = this.#view.sprites.find(({ key }) => key === piece);
    const isSentBack = places.length > 1 && later;
    const end = isSentBack ? frame(later) : { ...frame({ ...sprite, scale: 1.4 }), opacity: 0 };
    await this.#run(this.#board.nodes.get(piece), [frame(sprite), end], BEAT_MS * 1.2);
  }

  /**
   * @param {CuedEffect} effect
   * @param {string[]} added The sprites that were not there before this step.
   */
  async arrive({ cue, piece, places }, added) {
    for (const spot of this.#spots(cue.glows ? places : [])) this.#ripple(spot, 66, "glow");
    const dice = cue.motion === "tumble" ? added : [];
    const swelling = cue.motion === "swell" ? [piece] : [];
    await Promise.all([
      ...dice.map((key, n) => this.#settle(key, { scale: 0.3, angle: 200 + 70 * n })),
      ...swelling.map((key) => this.#settle(key, { scale: 1.45 })),
    ]);
  }

  /**
   * @param {string} key
   * @param {Partial<Sprite>} from
   */
  async #settle(key, from) {
    const sprite = this.#board.sprites.get(key);
    if (!sprite) return;
    await this.#run(
      this.#board.nodes.get(key),
      [{ ...sprite, ...from }, sprite].map(frame),
      BEAT_MS,
    );
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {string} kind
   */
  async #ripple({ x, y }, radius, kind) {
    const ring = this.#board.flashes.appendChild(shape("circle", { r: radius, class: kind }));
    const at = `translate(${x}px, ${y}px)`;
    const frames = [{ transform: `${at} scale(0.3)` }, { transform: `${at} scale(1)`, opacity: 0 }];
    await this.#run(ring, frames, BEAT_MS * 1.8);
    ring.remove();
  }

  /** @param {string[]} keys */
  #spots(keys) {
    return keys.flatMap((key) => this.#board.spots.get(key) ?? []);
  }

  /**
   * @param {Element | undefined} node
   * @param {Keyframe[]} frames
   * @param {number} milliseconds
   */
  async #run(node, frames, milliseconds) {
    const duration = milliseconds * this.#pace;
    // An animation in a tab that has been hidden may never finish, so a timer ends the wait too.
    const animation = node?.animate(frames, { duration, easing: "ease-in-out" });
    await Promise.race([animation?.finished, sleep(duration + 100)]);
  }
}

/** @param {Sprite} sprite */
function frame(sprite) {
  return { transform: placement(sprite) };
}
