/** "My studies": the list of those that this browser keeps, to open, download or delete. */

import * as backend from "../backend.js";
import { onClick } from "../lib/actions.js";
import { announce, byId, setText } from "../lib/dom.js";
import { downloadStudy } from "../study/exporting.js";
import { Tree } from "../study/tree.js";
import * as copies from "./copies.js";
import { Library } from "./library.js";
import { rowFrom, when } from "./rows.js";
import * as store from "./store.js";

/** @import { Entry } from "./store.js" */

/** @typedef {Entry & {isUnsaved?: boolean}} Row */

const ROWS_AT_FIRST = 5;
export const TROUBLES = {
  full: "This browser's storage is full, so the latest changes last no longer than this tab. Download the study, or delete others to make room.",
  refused:
    "This browser refuses to store studies, so they last no longer than this tab. Download what you want to keep.",
};

export const library = new Library(store, copies);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(entry: {id: string, name: string, game: string}) => string} */
export const linkTo = ({ id, name, game }) =>
  backend.link(`/analysis/${name}`, { game, study: id });

export class StudyList {
  /** @type {string | undefined} The one on the board. */
  current;
  /** @type {Row[]} */
  rows = [];
  #isWhole = false;
  #drawn = "";
  #listener;

  /** @param {{onDrawn?: () => unknown, onDeleted?: (id: string) => unknown}} [listener] */
  constructor(listener = {}) {
    this.#listener = listener;
    const refresh = () => this.refresh();
    library.addEventListener("change", refresh);
    store.watch(() => library.flush());
    for (const news of ["pageshow", "storage"]) addEventListener(news, refresh);
    onClick(byId("all-studies"), () => {
      this.#isWhole = true;
      this.#draw();
      byId("study-list").querySelectorAll("a")[ROWS_AT_FIRST]?.focus();
    });
  }

  async refresh() {
    this.rows = await library.list();
    this.#draw();
  }

  #draw() {
    const [list, { rows }] = [byId("study-list"), this];
    const shown = this.#isWhole ? rows : rows.slice(0, ROWS_AT_FIRST);
    const texts = shown.map((row) => [row.id, row.title, row.game, about(row, this.current)]);
    // Rows that stay are left alone, or a press that is under way would be lost.
    if (this.#drawn !== JSON.stringify(texts))
      list.replaceChildren(...shown.map((row) => this.#row(row)));
    this.#drawn = JSON.stringify(texts);
    byId("my-studies").hidden = !rows.length;
    byId("all-studies").hidden = shown.length === rows.length;
    setText(byId("all-studies"), `Show all ${rows.length}`);
    byId("studies-trouble").hidden = !library.trouble;
    setText(byId("studies-trouble"), library.trouble ? TROUBLES[library.trouble] : "");
    this.#listener.onDrawn?.();
  }

  /** @param {Row} row */
  #row(row) {
    const item = rowFrom("study-row", {
      address: linkTo(row),
      title: row.title,
      about: about(row, this.current),
      isCurrent: row.id === this.current,
    });
    item.classList.toggle("unsaved", Boolean(row.isUnsaved));
    const [save, remove] = item.querySelectorAll("button");
    [save.ariaLabel, remove.ariaLabel] = [`Download ${row.title}`, `Delete ${row.title}`];
    onClick(save, async () => {
      const study = await library.read(row.id);
      if (!study) throw new Error("that study has been deleted");
      await downloadStudy(new Tree(study));
    });
    onClick(remove, () => this.#delete(row));
    return item;
  }

  /** @param {Row} row */
  async #delete({ id, title }) {
    if (!confirm(`Delete the study “${title}”? That is for good.`)) return;
    await library.remove(id);
    await this.#listener.onDeleted?.(id);
    announce("The study is deleted.");
    byId("studies-title").focus({ preventScroll: true });
  }
}

/**
 * @param {Row} row
 * @param {string} [current]
 */
function about({ id, name, games, moves, updated, isUnsaved }, current) {
  const titles = JSON.parse(byId("my-studies").dataset.titles ?? "");
  const size = games > 1 ? counted(games, "game") : counted(moves, "move");
  const state = isUnsaved ? "only in this tab" : id === current ? "on the board" : when(updated);
  return `${titles[name]} · ${size} · ${state}`;
}
