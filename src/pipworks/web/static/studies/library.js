/**
 * The studies as one tab sees them: those in the store, and its own changes until the store has
 * them. No change is ever written over another tab's: it becomes a study of its own instead.
 * Nothing here touches the page.
 */

import { tr } from "../lib/language.js";
import { newId, usualTitle } from "../study/games.js";
import { endOf, ROOT } from "../study/tree.js";

/** @import { Kept, Study } from "../study/tree.js" */
/** @import { Entry, Stored } from "./store.js" */

/** @typedef {Study & {cursor: number}} Draft */
/** @typedef {"full" | "refused"} Trouble */

/** @type {(draft: Draft, revision: string) => Entry} */
function entryOf(draft, revision) {
  const { id, name, game, title, games } = draft.head;
  const sizes = { games: games.length || 1, moves: draft.nodes[endOf(draft)].ply };
  const shown = title.trim() || usualTitle(draft);
  return { id, revision, title: shown, name, game, ...sizes, updated: Date.now() };
}

/** It sends "change" whenever its list may differ, and "fork" with `from` and `to` as detail. */
export class Library extends EventTarget {
  /** @type {Trouble | undefined} Why a change could not be stored. */
  trouble;
  /** @type {Record<string, string[]>} The last revisions of each study that were read or sent. */
  #known = {};
  /** @type {Map<string, Draft>} */
  #unsaved = new Map();
  /** @type {Map<string, Kept>} The tab's copies that have every change, and so outlast its storing. */
  #copied = new Map();
  #writing = Promise.resolve();
  #store;
  #copies;

  /**
   * @param {Omit<typeof import("./store.js"), "watch">} store
   * @param {typeof import("./copies.js")} copies
   */
  constructor(store, copies) {
    super();
    this.#store = store;
    this.#copies = copies;
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** @param {string} id Whether the store has had it, as far as this tab knows. */
  knows(id) {
    return id in this.#known;
  }

  /**
   * For the board. This tab's copy counts if it has changes of its own, or is still the latest.
   * @param {string} id
   * @returns {Promise<Kept | undefined>}
   */
  async open(id) {
    const copy = this.#copies.read(id);
    const stored = await this.#store.read(id).catch(() => null);
    const known = copy?.known[id];
    const isLatest = stored ? known?.includes(stored.revision) : !known || stored === null;
    if (copy && (copy.isChanged || isLatest)) {
      Object.assign(this.#known, copy.known);
      if (copy.isChanged) this.#unsaved.set(id, draftOf(copy));
      return copy;
    }
    this.#copies.remove(id);
    if (stored) this.accept(stored);
    return stored ?? undefined;
  }

  /**
   * Stores what earlier pages of this tab could not.
   * @param {string} [opened] The study on the board, whose copy `open` has taken.
   */
  rescue(opened) {
    for (const id of this.#copies.ids()) {
      const copy = id === opened || this.#unsaved.has(id) ? undefined : this.#copies.read(id);
      if (!copy?.isChanged) continue;
      if (copy.known[id]) this.#known[id] = copy.known[id];
      this.#copied.set(id, copy);
      this.#unsaved.set(id, draftOf(copy));
    }
    return this.flush();
  }

  /** @param {Draft} draft */
  save(draft) {
    this.#copied.delete(draft.head.id);
    this.#unsaved.set(draft.head.id, draft);
    return this.flush();
  }

  /** One write at a time, and only of each study's latest state, however fast it is edited. */
  flush() {
    return this.#inTurn(async () => {
      if (!this.hasUnsaved && !this.trouble) return;
      /** @type {Trouble | undefined} */
      let trouble;
      for (const id of this.#unsaved.keys()) trouble = (await this.#write(id)) ?? trouble;
      this.trouble = trouble;
    });
  }

  /** @param {string} id @returns {Promise<Trouble | undefined>} */
  async #write(id) {
    const draft = /** @type {Draft} */ (this.#unsaved.get(id));
    const [before, revision] = [this.#known[id], newId()];
    // The page may be left before it hears whether the write was made.
    const known = [...(before ?? []), revision];
    this.#known[id] = known;
    try {
      if (await this.#store.write(entryOf(draft, revision), { ...draft, revision }, known)) {
        this.#known[id] = [revision];
        if (this.#unsaved.get(id) === draft) this.#unsaved.delete(id);
        const copied = this.#copied.get(id);
        if (copied) this.copy(copied);
        else this.#copies.remove(id);
      } else this.#fork(id);
    } catch (error) {
      if (before) this.#known[id] = before;
      else delete this.#known[id];
      if (!this.#copied.has(id)) this.copy(this.#unsaved.get(id) ?? draft);
      return Object(error).name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  /** @param {string} from The copy joins the unsaved, and so is written next. */
  #fork(from) {
    const draft = /** @type {Draft} */ (this.#unsaved.get(from));
    const to = { id: newId(), title: tr("{title} (copy)", { title: entryOf(draft, "").title }) };
    this.#unsaved.set(to.id, { ...draft, head: { ...draft.head, ...to } });
    this.#forget(from);
    this.dispatchEvent(new CustomEvent("fork", { detail: { from, to } }));
  }

  /**
   * Leaves a study with this tab, for its next page.
   * @param {Kept} kept
   * @returns {boolean} Whether that page will find it as it is.
   */
  copy(kept) {
    const { id } = kept.head;
    const isChanged = this.#unsaved.has(id);
    this.#copied.set(id, kept);
    return this.#copies.write({ ...kept, isChanged, known: this.#known }) || !isChanged;
  }

  /** @param {string} id @returns {Promise<Stored | "deleted" | undefined>} What another tab did. */
  async newsOf(id) {
    await this.#writing;
    const stored = await this.#store.read(id);
    if (!this.knows(id) || this.#unsaved.has(id)) return undefined;
    return stored ? (this.#known[id].includes(stored.revision) ? undefined : stored) : "deleted";
  }

  /** @param {Stored} stored What this tab's next change is made to. */
  accept({ head, revision }) {
    this.#known[head.id] = [revision];
  }

  /** @param {string} id @returns {Promise<Study | undefined>} */
  async read(id) {
    return this.#unsaved.get(id) ?? this.#store.read(id);
  }

  /** @returns {Promise<(Entry & {isUnsaved?: boolean})[]>} The latest first. */
  async list() {
    const stored = await this.#store.list().catch(() => []);
    const own = this.trouble ? [...this.#unsaved.values()] : [];
    const unsaved = own.map((draft) => ({ ...entryOf(draft, ""), isUnsaved: true }));
    const others = stored.filter(({ id }) => !unsaved.some((each) => each.id === id));
    return [...unsaved, ...others.sort((a, b) => b.updated - a.updated)];
  }

  /** @param {string} id */
  async remove(id) {
    await this.#inTurn(async () => {
      if (this.knows(id) || !this.#unsaved.has(id)) await this.#store.remove(id);
      this.#forget(id);
    });
    this.flush(); // There may now be room for what had none.
  }

  /** @param {string} id */
  #forget(id) {
    this.#unsaved.delete(id);
    this.#copied.delete(id);
    this.#copies.remove(id);
    delete this.#known[id];
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const done = this.#writing.then(job).then(() => void this.dispatchEvent(new Event("change")));
    this.#writing = done.catch(() => {});
    return done;
  }
}

/** @type {(kept: Kept) => Draft} */
const draftOf = ({ nodes, head, cursor = ROOT }) => ({ nodes, head, cursor });
