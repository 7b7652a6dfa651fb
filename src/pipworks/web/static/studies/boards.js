/** "My boards": those that the board editor keeps in this browser, until they are deleted. */

import * as backend from "../backend.js";
import { onClick } from "../lib/actions.js";
import { announce, byId, find } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { rowFrom, when } from "./rows.js";

/** @typedef {{id: string, name: string, updated: number}} KeptBoard Its `id` is its game's text. */

export class BoardList {
  /** The game's text of the board in the editor. */
  #current = "";
  /** Whether the next edit replaces that in the list. It does not if it came out as another did. */
  #isOwn = true;
  #isStored = true;
  #name;

  /** @param {string} name A game's. */
  constructor(name) {
    this.#name = name;
    for (const news of ["storage", "pageshow"]) addEventListener(news, () => this.#draw());
    addEventListener("beforeunload", (event) => this.#isStored || event.preventDefault());
  }

  get #boards() {
    return recall(`boards:${this.#name}`, /** @type {KeptBoard[]} */ ([]));
  }

  /** @param {string} game That of the board which the page opened with. */
  begin(game) {
    this.#current = game;
    this.#draw();
  }

  /**
   * @param {string} game
   * @param {string} name The board's.
   * @param {boolean} [isEdit] Whether it is the board that was in the editor, changed.
   */
  keep(game, name, isEdit = false) {
    const [boards, earlier] = [this.#boards, isEdit && this.#isOwn && this.#current];
    if (game !== this.#current) this.#isOwn = !isEdit || !boards.some(({ id }) => id === game);
    this.#current = game;
    const others = boards.filter(({ id }) => id !== game && id !== earlier);
    this.#store([{ id: game, name, updated: Date.now() }, ...others]);
  }

  /** @param {KeptBoard[]} boards */
  #store(boards) {
    this.#isStored = remember(`boards:${this.#name}`, boards) || !boards.length;
    this.#draw();
  }

  #draw() {
    const boards = this.#boards.sort((a, b) => b.updated - a.updated);
    byId("board-list").replaceChildren(...boards.map((board) => this.#row(board)));
    byId("my-boards").hidden = !boards.length;
    byId("boards-trouble").hidden = this.#isStored;
  }

  /** @param {KeptBoard} board */
  #row({ id, name, updated }) {
    const [address, isCurrent] = [
      backend.link(`/boards/${this.#name}`, { game: id }),
      id === this.#current,
    ];
    const about = isCurrent ? "in the editor" : when(updated);
    const item = rowFrom("board-row", { address, title: name, about, isCurrent });
    const remove = find("button", HTMLElement, item);
    remove.ariaLabel = `Delete ${name}`;
    onClick(remove, () => {
      if (!confirm(`Delete the board “${name}”? That is for good.`)) return;
      this.#store(this.#boards.filter((each) => each.id !== id));
      announce("The board is deleted.");
      byId("boards-title").focus({ preventScroll: true });
    });
    return item;
  }
}
