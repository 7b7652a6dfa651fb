/** Keeping the study that is on the board: stored at each edit, and in step with other tabs. */

import { report } from "../lib/actions.js";
import { byId, find, setText } from "../lib/dom.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { library, linkTo, StudyList, TROUBLES } from "../studies/list.js";
import { watch } from "../studies/store.js";
import { turnedTo } from "./files.js";
import { blankStudy, hasContents, newId } from "./games.js";
import { ROOT, Tree } from "./tree.js";

const { name = "", game = "", start = "" } = byId("table").dataset;

export class Keeper {
  /** The tree's version that needs no storing. */
  #version = 0;
  #isLeaving = false;
  #list = new StudyList({
    onDrawn: () => this.#showState(),
    onDeleted: (id) => id === this.#tree.head.id && this.#clear(),
  });
  #tree;
  #show;

  /**
   * @param {Tree} tree
   * @param {(news?: string) => Promise<unknown>} show
   */
  constructor(tree, show) {
    this.#tree = tree;
    this.#show = show;
    watch((id) => id === tree.head.id && this.#catchUp().catch(report));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#catchUp().catch(report));
    addEventListener("pagehide", () => this.handOver());
    document.addEventListener("visibilitychange", () => document.hidden && this.handOver());
    addEventListener("beforeunload", (event) => {
      if (library.hasUnsaved && !this.#isLeaving) event.preventDefault();
    });
    library.addEventListener("fork", (event) => {
      const { from, to } = /** @type {CustomEvent} */ (event).detail;
      if (from !== tree.head.id) return;
      tree.head = { ...tree.head, ...to };
      show("Another tab has changed this study too, so this one goes on as a copy. Both are kept.");
    });
  }

  /** Whether the study is in the list. */
  get isListed() {
    return library.knows(this.#tree.head.id);
  }

  /**
   * Brings back the study of this place in the tab's history, or the one that the address names.
   * @returns {Promise<{isReviewed: boolean} | "missing" | undefined>} Nothing, if there is none.
   */
  async restore() {
    const [tree, query] = [this.#tree, new URLSearchParams(location.search)];
    const [own, linked] = [history.state?.study, query.get("study")];
    const id = own ?? linked;
    const kept = id ? await library.open(id) : undefined;
    const isUntouched = tree.version === 0;
    library.rescue(isUntouched ? id : undefined);
    if (!isUntouched) return undefined;
    if (!kept) return linked ? "missing" : undefined;
    tree.restore(kept);
    if (!own || !("undos" in kept)) tree.goToPosition(query.get("position") ?? "");
    this.settle();
    return recall(`place:${id}`, { isReviewed: false }, THIS_TAB);
  }

  /** What is on the board now is to be stored only once it is edited. */
  settle() {
    this.#version = this.#tree.version;
  }

  /** @param {boolean} isReviewed */
  keep(isReviewed) {
    const tree = this.#tree;
    const { id } = tree.head;
    if (history.state?.study !== id) history.replaceState({ study: id }, "");
    remember(`place:${id}`, isReviewed ? { isReviewed } : undefined, THIS_TAB);
    this.#list.current = id;
    if (tree.version === this.#version) return;
    this.settle();
    if (this.#isWorthKeeping) library.save({ ...tree.study, cursor: tree.cursor });
    else this.#list.refresh();
  }

  get #isWorthKeeping() {
    const { head, nodes } = this.#tree;
    const isSetUp = head.game === game && nodes[ROOT].position !== start;
    return isSetUp || library.knows(head.id) || hasContents(this.#tree);
  }

  /** @returns {boolean} Whether this tab's next page will find the study. */
  handOver() {
    const { study, undos, redos, cursor } = this.#tree;
    return this.#tree.version === 0 || library.copy({ ...study, undos, redos, cursor });
  }

  /** @returns {Promise<boolean>} Whether the study could be taken to its own game's page. */
  async goToItsPage() {
    await library.flush();
    if (!this.handOver()) return false;
    this.#isLeaving = true;
    location.replace(linkTo(this.#tree.head));
    return true;
  }

  /**
   * Takes up what another tab has done, and stays with the game that is on show here.
   * @returns {Promise<unknown>}
   */
  async #catchUp() {
    const [tree, { version, head }] = [this.#tree, this.#tree];
    const stored = await library.newsOf(head.id);
    if (!stored || head.id !== tree.head.id) return;
    if (stored === "deleted")
      return this.#show("This study was deleted in another tab. An edit here keeps it again.");
    const isElsewhere = stored.head.index !== head.index && stored.head.games[head.index];
    const study = isElsewhere ? await turnedTo(new Tree(stored), head.index) : stored;
    if (version !== tree.version) return this.#catchUp();
    library.accept(stored);
    tree.reset(study);
    this.settle();
    await this.#show();
  }

  #clear() {
    this.#tree.restore(blankStudy({ id: newId(), name, game }, start));
    this.settle();
    return this.#show();
  }

  #showState() {
    const [{ trouble }, [latest]] = [library, this.#list.rows];
    byId("unsaved").hidden = !trouble;
    setText(byId("unsaved"), trouble ? TROUBLES[trouble] : "");
    byId("latest-study").hidden = !latest || latest.id === this.#tree.head.id;
    if (!latest) return;
    const link = find("#latest-study a", HTMLAnchorElement);
    link.href = linkTo(latest);
    setText(link, latest.title);
  }
}
