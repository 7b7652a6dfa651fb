/** The board: the server's drawing, its pieces, and a real button over every place. */

import { byId, find } from "./dom.js";

/** @import { Spot, Sprite } from "./types.js" */

const MARKS = ["source", "target", "picked", "trail", "struck"];
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  #size = find("#board svg", SVGSVGElement).viewBox.baseVal;
  #spriteLayer = find("#board .sprites", SVGGElement);
  #spotLayer = byId("spots");
  /** @type {Map<string, SVGElement>} */
  #sprites = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Spot[]} */
  #spots = [];
  #onPick;

  /** @param {(key: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
    byId("game").style.setProperty("--aspect", String(this.#size.width / this.#size.height));
  }

  /**
   * @param {Sprite[]} sprites
   * @param {Spot[]} spots
   */
  draw(sprites, spots) {
    this.#spots = spots;
    const newSprite = () => document.createElementNS("http://www.w3.org/2000/svg", "use");
    reconcile(this.#spriteLayer, this.#sprites, sprites, newSprite, (node, sprite) => {
      const { symbol, x, y, angle, scale } = sprite;
      node.setAttribute("href", `#${symbol}`);
      node.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;
    });
    const newButton = (/** @type {Spot} */ spot) => this.#newButton(spot);
    reconcile(this.#spotLayer, this.#buttons, spots, newButton, (button, { label }) => {
      button.title = label;
      button.setAttribute("aria-label", label);
    });
    const buttons = [...this.#buttons.values()];
    if (!buttons.some((button) => button.tabIndex === 0)) buttons[0].tabIndex = 0;
  }

  /** @param {Record<string, string[]>} marked The keys of the spots that get each mark. */
  mark(marked) {
    for (const [key, button] of this.#buttons) {
      for (const mark of MARKS) button.classList.toggle(mark, marked[mark]?.includes(key) ?? false);
    }
  }

  /** @param {string} key */
  button(key) {
    return this.#buttons.get(key);
  }

  /** @param {Spot} spot */
  #newButton(spot) {
    const button = document.createElement("button");
    const { width, height } = this.#size;
    button.type = "button";
    button.className = `spot ${spot.shape}`;
    button.dataset.spot = spot.key;
    button.tabIndex = -1;
    button.style.left = `${(100 * spot.x) / width}%`;
    button.style.top = `${(100 * spot.y) / height}%`;
    button.style.width = `${(100 * spot.width) / width}%`;
    button.style.height = `${(100 * spot.height) / height}%`;
    button.addEventListener("click", () => this.#onPick(spot.key));
    button.addEventListener("keydown", (event) => this.#moveFocus(spot, event));
    // The whole board is one stop for the Tab key, and the arrow keys move within it.
    button.addEventListener("focus", () => {
      for (const other of this.#buttons.values()) other.tabIndex = other === button ? 0 : -1;
    });
    return button;
  }

  /**
   * @param {Spot} from
   * @param {KeyboardEvent} event
   */
  #moveFocus(from, event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [east, south] = ARROWS[event.key];
    const ahead = (/** @type {Spot} */ to) => (to.x - from.x) * east + (to.y - from.y) * south;
    const aside = (/** @type {Spot} */ to) => (to.x - from.x) * south + (to.y - from.y) * east;
    const effort = (/** @type {Spot} */ to) => ahead(to) + 2 * Math.abs(aside(to));
    const [nearest] = this.#spots
      .filter((to) => ahead(to) > 1)
      .sort((a, b) => effort(a) - effort(b));
    if (nearest) this.#buttons.get(nearest.key)?.focus();
  }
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
