/** The board: the server's drawing, its pieces, and a real button over every place. */

import { find, shape } from "../lib/dom.js";

/** @import { Spot, Sprite } from "../types.js" */

/** @typedef {{x: number, y: number}} Point */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #ground = shape("g");
  /** The layer for highlighted places, below the pieces. */
  #tints = shape("g", { class: "marks" });
  /** The layer for arrows and labels, above the pieces. */
  marks = shape("g", { class: "marks" });
  /** The layer for what comes and goes in an animation. */
  flashes = shape("g", { class: "flashes" });
  /** @type {Map<string, Sprite>} */
  sprites = new Map();
  /** @type {Map<string, Spot>} */
  spots = new Map();
  /** @type {Map<string, SVGElement>} */
  nodes = new Map();
  /** @type {Map<string, SVGElement>} */
  #groundNodes = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();
  #drawing;

  /** @param {HTMLElement} frame It holds the empty board, and a layer for the buttons. */
  constructor(frame) {
    this.frame = frame;
    this.art = find(".art", HTMLElement, frame);
    this.spotLayer = find(".spots", HTMLElement, frame);
    this.#drawing = find("svg", SVGSVGElement, this.art);
    this.use(this.#drawing);
    this.spotLayer.addEventListener("keydown", (event) => this.#steer(event));
    // The whole board is one stop for the Tab key, and the arrow keys move within it.
    this.spotLayer.addEventListener("focusin", ({ target }) => {
      for (const button of this.buttons.values()) button.tabIndex = button === target ? 0 : -1;
    });
  }

  /** @param {SVGSVGElement} drawing An empty board, to replace the present one. */
  use(drawing) {
    this.art.replaceChildren(drawing);
    find(".sprites", SVGGElement, drawing).before(this.#ground, this.#tints);
    drawing.append(this.marks, this.flashes);
    this.#drawing = drawing;
    this.nodes.clear();
    const { width, height } = this.size;
    document.body.style.setProperty("--aspect", String(width / height));
  }

  /** In the drawing's units. */
  get size() {
    return this.#drawing.viewBox.baseVal;
  }

  /** @param {Sprite[]} sprites */
  draw(sprites) {
    this.sprites = new Map(sprites.map((sprite) => [sprite.key, sprite]));
    const layer = find(".sprites", SVGGElement, this.#drawing);
    const update = (/** @type {SVGElement} */ node, /** @type {Sprite} */ sprite) => {
      node.setAttribute("href", `#${sprite.symbol}`);
      node.style.transform = placement(sprite);
      node.classList.remove("leaving");
    };
    const [flat, upright] = [true, false].map((is) => sprites.filter((s) => s.is_ground === is));
    reconcile(this.#ground, this.#groundNodes, flat, () => shape("use"), update);
    reconcile(layer, this.nodes, upright, () => shape("use"), update);
  }

  /** @param {SVGElement[]} marks */
  highlight(marks) {
    const isTint = (/** @type {SVGElement} */ mark) => mark.matches(".outline, .trail");
    this.#tints.replaceChildren(...marks.filter(isTint));
    this.marks.replaceChildren(...marks.filter((mark) => !isTint(mark)));
  }

  /** @param {Spot[]} spots */
  lay(spots) {
    this.spots = new Map(spots.map((spot) => [spot.key, spot]));
    const { width, height } = this.size;
    reconcile(this.spotLayer, this.buttons, spots, newButton, (button, spot) => {
      button.style.left = `${(100 * (spot.x - spot.width / 2)) / width}%`;
      button.style.top = `${(100 * (spot.y - spot.height / 2)) / height}%`;
      button.style.width = `${(100 * spot.width) / width}%`;
      button.style.height = `${(100 * spot.height) / height}%`;
    });
    const buttons = [...this.buttons.values()];
    if (!buttons.some((button) => button.tabIndex === 0)) buttons[0].tabIndex = 0;
  }

  /**
   * Where a pointer is, in the drawing's units.
   * @param {PointerEvent} event
   */
  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.#drawing.getScreenCTM()?.inverse());
  }

  /** @param {string | undefined} key */
  focus(key) {
    this.buttons.get(key ?? "")?.focus({ preventScroll: true });
    this.reveal(key);
  }

  /** @param {string | undefined} key A spot to bring to the middle of a zoomed board. */
  reveal(key) {
    const [button, frame] = [this.buttons.get(key ?? ""), this.frame];
    if (!button) return;
    frame.scrollLeft = button.offsetLeft + (button.offsetWidth - frame.clientWidth) / 2;
    frame.scrollTop = button.offsetTop + (button.offsetHeight - frame.clientHeight) / 2;
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const from = this.spots.get(spotOf(event.target) ?? "");
    if (!from || event.altKey || event.ctrlKey || event.metaKey) return;
    const isNext = event.key.toLowerCase() === "n";
    if (!isNext && !(event.key in ARROWS)) return;
    event.preventDefault();
    this.focus(isNext ? this.#nextOffered(from, event.shiftKey) : this.#beside(from, event.key));
  }

  /**
   * @param {Spot} from
   * @param {boolean} backwards
   */
  #nextOffered(from, backwards) {
    const keys = backwards ? [...this.spots.keys()].reverse() : [...this.spots.keys()];
    const at = keys.indexOf(from.key);
    const round = [...keys.slice(at + 1), ...keys.slice(0, at)];
    return round.find((key) => this.buttons.get(key)?.matches(".source, .target"));
  }

  /**
   * @param {Spot} from
   * @param {string} arrow
   */
  #beside(from, arrow) {
    const [east, south] = ARROWS[arrow];
    const ahead = (/** @type {Spot} */ to) => (to.x - from.x) * east + (to.y - from.y) * south;
    const aside = (/** @type {Spot} */ to) => (to.x - from.x) * south + (to.y - from.y) * east;
    const effort = (/** @type {Spot} */ to) => ahead(to) + 2 * Math.abs(aside(to));
    const onward = [...this.spots.values()].filter((to) => ahead(to) > 1);
    return onward.sort((a, b) => effort(a) - effort(b))[0]?.key;
  }
}

/** @param {Sprite} sprite */
export function placement({ x, y, angle, scale }) {
  return `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
}

/**
 * @param {Point} point
 * @param {Spot} spot
 */
export function isWithin({ x, y }, spot) {
  return Math.abs(x - spot.x) < spot.width / 2 && Math.abs(y - spot.y) < spot.height / 2;
}

/** @param {EventTarget | null} target */
export function spotOf(target) {
  return target instanceof HTMLElement ? target.dataset.spot : undefined;
}

/** @param {Spot} spot */
function newButton({ key }) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "spot";
  button.dataset.spot = key;
  button.tabIndex = -1;
  return button;
}

/**
 * Makes a layer hold one node for each item, in order. Nodes that stay are not re-inserted, as
 * that would cancel their transitions and drop their focus.
 * @template {{key: string}} Item
 * @template {Element} Node
 * @param {Element} layer
 * @param {Map<string, Node>} nodes
 * @param {Item[]} items
 * @param {(item: Item) => Node} create
 * @param {(node: Node, item: Item) => void} update
 */
function reconcile(layer, nodes, items, create, update) {
  const wanted = new Set(items.map((item) => item.key));
  for (const [key, node] of nodes) {
    if (wanted.has(key)) continue;
    node.remove();
    nodes.delete(key);
  }
  items.forEach((item, index) => {
    const node = nodes.get(item.key) ?? create(item);
    nodes.set(item.key, node);
    update(node, item);
    if (layer.children[index] !== node) layer.insertBefore(node, layer.children[index] ?? null);
  });
}
