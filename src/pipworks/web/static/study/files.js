/** Getting games into a study and out of it, going between them, and moving one to other rules. */

import * as backend from "../backend.js";
import { copyFrom } from "../game/sharing.js";
import { onClick, onFile, onSubmit, report } from "../lib/actions.js";
import { byId, find, setText } from "../lib/dom.js";
import { chosenGame, listenToOptions } from "../lib/options.js";
import { listed, sentence } from "../lib/text.js";
import { downloadStudy, studyText } from "./exporting.js";
import { gamesOf, hasContents, newId, placeAfter, placed, titlesOf } from "./games.js";
import { recordText, tagsText } from "./record.js";
import { ROOT, Tree } from "./tree.js";

/** @import { Finding, ListedGame, LoadedStudy } from "../types.js" */

const { name = "", game = "", start = "" } = byId("table").dataset;
const shelf = find("#which-game", HTMLSelectElement);

/** @type {(text: string) => Promise<LoadedStudy>} */
const read = (text) => backend.readStudy(new Blob([text]), { game, start });

/**
 * The study with another of its games on the board. The one that is left keeps its edits.
 * @param {Tree} tree
 * @param {number} index
 */
export async function turnedTo(tree, index) {
  const { record, fault } = tree.head.games[index];
  if (fault) throw new Error(fault);
  return placed(await read(record), { ...tree.head, games: gamesOf(tree), index });
}

export class Files {
  #tree;
  #onOpened;
  #listed = "";
  /** Counts the games asked for, of which only the last is shown. */
  #turns = 0;

  /**
   * @param {Tree} tree
   * @param {(news: string) => unknown} onOpened
   */
  constructor(tree, onOpened) {
    this.#tree = tree;
    this.#onOpened = onOpened;
    const pasted = find("#pasted", HTMLTextAreaElement);
    onSubmit("paste", () => this.#open(new Blob([pasted.value]), ""));
    onFile(find("#upload", HTMLInputElement), (file) =>
      this.#open(file, file.name.replace(/\.\w+$/, "")),
    );
    shelf.addEventListener("change", () => this.#turnTo(shelf.selectedIndex).catch(report));
    onClick(byId("download"), () => downloadStudy(tree));
    onClick(byId("copy-record"), async () => {
      const field = find("#record", HTMLTextAreaElement);
      [field.value, field.hidden] = [await studyText(tree), false];
      await copyFrom(field, byId("copy-record"));
    });
    listenToOptions(name);
    onSubmit("other-rules", () => {
      find("#options-dialog", HTMLDialogElement).close();
      return this.#playUnder(chosenGame(name));
    });
  }

  /**
   * A file, as a study of its own.
   * @param {Blob} file
   * @param {string} [title]
   */
  async studyOf(file, title = "") {
    const loaded = await backend.readStudy(file, { game, start: this.#tree.nodes[ROOT].position });
    return placed(loaded, { ...loaded, id: newId(), title });
  }

  /**
   * @param {Blob} file
   * @param {string} title
   */
  async #open(file, title) {
    const study = await this.studyOf(file, title);
    const aside = hasContents(this.#tree) ? "Undo goes back to the earlier study." : "";
    this.#tree.replace(study);
    scrollTo({ top: 0 });
    await this.#onOpened([...refusals(study.head.games), aside].join("\n"));
  }

  /** @param {Finding[]} findings A review of the main line, to write into the study. */
  async annotate(findings) {
    const [tree, { version }] = [this.#tree, this.#tree];
    const text = await backend.askCoach("annotate", { record: recordText(tree), findings });
    const study = placed(await read(text), tree.head);
    this.#requireStill(version);
    const shown = tree.lineFrom(ROOT).indexOf(tree.cursor);
    tree.replace(study);
    tree.goTo(tree.lineFrom(ROOT)[shown] ?? ROOT);
    await this.#onOpened("");
  }

  show() {
    const titles = titlesOf(this.#tree);
    if (titles.join("\n") !== this.#listed)
      shelf.replaceChildren(...titles.map((title, n) => new Option(`${n + 1}. ${title}`)));
    this.#listed = titles.join("\n");
    shelf.selectedIndex = this.#tree.head.index;
    byId("games").hidden = byId("all-games").hidden = titles.length < 2;
    const all = titles.length === 2 ? "both" : `all ${titles.length}`;
    setText(byId("all-games"), `The record holds ${all} games.`);
    byId("record").hidden = true;
    byId("copy-record").textContent = "Copy record";
  }

  /** @param {number} version */
  #requireStill(version) {
    if (version !== this.#tree.version)
      throw new Error("the study changed meanwhile, so try again");
  }

  /** @param {number} index */
  async #turnTo(index) {
    const [tree, { id }, turn] = [this.#tree, this.#tree.head, ++this.#turns];
    report();
    try {
      const study = await turnedTo(tree, index);
      if (turn !== this.#turns || id !== tree.head.id || index === tree.head.index) return;
      tree.replace(study);
    } finally {
      if (turn === this.#turns) shelf.selectedIndex = tree.head.index;
    }
    scrollTo({ top: 0 });
    await this.#onOpened("");
  }

  /**
   * A game moves to other rules only if all its moves and its result hold there.
   * @param {string} other A game's text.
   */
  async #playUnder(other) {
    const [tree, { version }] = [this.#tree, this.#tree];
    const moved = await read(recordText(tree, start, other)).catch((error) => {
      if (!(error instanceof backend.Refusal) || error.isTransient) throw error;
    });
    const study = moved && placed(moved, tree.head);
    const fits = study && (!tree.result || new Tree(study).result?.winner === tree.result.winner);
    const loaded = moved ?? (await read(tagsText({ Game: other })));
    this.#requireStill(version);
    tree.replace(fits ? study : placed(loaded, placeAfter(tree)));
    const why = moved
      ? "The game ends otherwise under these rules, so its moves are copied"
      : "The game does not fit these rules, so the board starts afresh";
    scrollTo({ top: 0 });
    await this.#onOpened(fits ? "" : `${why}, as game ${tree.head.index + 1} of the study.`);
  }
}

/** @param {ListedGame[]} games @returns {string[]} Lines that name each one that is refused. */
function refusals(games) {
  const numbers = games.flatMap(({ fault }, n) => (fault ? String(n + 1) : []));
  if (!numbers.length) return [];
  const which = `game${numbers.length > 1 ? "s" : ""} ${listed(numbers)} of ${games.length}`;
  const faults = games.flatMap(({ fault }) => (fault ? `• ${sentence(fault)}` : []));
  return [`Not read: ${which}. The record keeps that text as it is.`, ...faults];
}
