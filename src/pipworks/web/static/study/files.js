/** Getting games into a study and out of it, and moving it to other rules. */

import * as backend from "../backend.js";
import { copyFrom } from "../game/sharing.js";
import { onClick, onFile, onSubmit, report } from "../lib/actions.js";
import { byId, download, find } from "../lib/dom.js";
import { chosenGame, listenToOptions } from "../lib/options.js";
import { recordText, tagsText } from "./record.js";
import { ROOT } from "./tree.js";

/** @import { Finding } from "../types.js" */
/** @import { Head, Tree } from "./tree.js" */

const { name = "", game = "", start = "" } = byId("table").dataset;
const shelf = find("#which-game", HTMLSelectElement);

export class Files {
  #tree;
  #onOpened;
  /** @type {Head["games"] | undefined} */
  #listed;

  /**
   * @param {Tree} tree
   * @param {(news: string) => unknown} onOpened
   */
  constructor(tree, onOpened) {
    this.#tree = tree;
    this.#onOpened = onOpened;
    const pasted = find("#pasted", HTMLTextAreaElement);
    onSubmit("paste", () => this.open(new Blob([pasted.value])));
    onFile(find("#upload", HTMLInputElement), (file) => this.open(file));
    shelf.addEventListener("change", () => this.#switchTo(shelf.selectedIndex).catch(report));
    onClick(byId("download"), async () =>
      download(new Blob([await this.#record()]), `${name}-study.pip`),
    );
    onClick(byId("copy-record"), async () => {
      const field = find("#record", HTMLTextAreaElement);
      [field.value, field.hidden] = [await this.#record(), false];
      await copyFrom(field, byId("copy-record"));
    });
    listenToOptions(name);
    onSubmit("other-rules", () => {
      find("#options-dialog", HTMLDialogElement).close();
      return this.#playUnder(chosenGame(name));
    });
  }

  /**
   * @param {Blob} file
   * @param {Partial<Head>} [kept] What stays of the study that is open.
   * @param {string} [news]
   */
  async open(file, kept, news) {
    const { nodes, stoppage, ...head } = await this.#read(file);
    const refused = head.games.filter(({ fault }) => fault);
    const isLoss = this.#tree.hasMoves && !kept;
    this.#tree.replace(nodes, { ...head, ...kept }, stoppage);
    scrollTo({ top: 0 });
    const skipped = refused.length ? `Not read: ${refused[0].fault}.` : "";
    await this.#onOpened(
      news ?? `${skipped} ${isLoss ? "Undo brings back the earlier study." : ""}`,
    );
  }

  /** @param {Finding[]} findings A review of the main line, to write into the study. */
  async annotate(findings) {
    const [tree, { version }] = [this.#tree, this.#tree];
    const text = await backend.askCoach("annotate", { record: recordText(tree, start), findings });
    const { nodes, stoppage, tags } = await this.#read(new Blob([text]));
    if (version !== tree.version) throw new Error("the study changed meanwhile, so try again");
    const shown = tree.lineFrom(ROOT).indexOf(tree.cursor);
    tree.replace(nodes, { ...tree.head, tags }, stoppage);
    tree.goTo(tree.lineFrom(ROOT)[shown] ?? ROOT);
    await this.#onOpened("");
  }

  show() {
    const { games, index } = this.#tree.head;
    if (games !== this.#listed)
      shelf.replaceChildren(...games.map(({ title }, n) => new Option(`${n + 1}. ${title}`)));
    this.#listed = games;
    shelf.selectedIndex = index;
    byId("games").hidden = games.length < 2;
    byId("record").hidden = true;
    byId("copy-record").textContent = "Copy record";
  }

  /** @param {Blob} file */
  #read(file) {
    return backend.readStudy(file, { game, start: this.#tree.nodes[ROOT].position });
  }

  async #record() {
    return (await this.#read(new Blob([recordText(this.#tree, start)]))).games[0].record;
  }

  /** @param {number} index The game that is left keeps its edits. */
  async #switchTo(index) {
    const { games, index: left } = this.#tree.head;
    shelf.selectedIndex = left;
    if (games[index].fault) throw new Error(games[index].fault);
    const edited = { ...games[left], record: recordText(this.#tree, start) };
    report();
    await this.open(new Blob([games[index].record]), { games: games.with(left, edited), index });
  }

  /** @param {string} other A game's text. */
  async #playUnder(other) {
    const { games, index } = this.#tree.head;
    try {
      await this.open(new Blob([recordText(this.#tree, start, other)]), { games, index });
    } catch (error) {
      if (!(error instanceof backend.Refusal) || error.isTransient) throw error;
      const news =
        "The study does not fit these rules, so the board starts afresh. Undo goes back.";
      await this.open(new Blob([tagsText({ Game: other })]), undefined, news);
    }
  }
}
