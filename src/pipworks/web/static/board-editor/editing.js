/** Having each edit checked and drawn by the back end, and keeping the boards in this browser. */

import * as backend from "../backend.js";
import { tr } from "../lib/language.js";
import { report, retrying } from "../lib/notices.js";
import { recall, remember } from "../lib/preferences.js";
import { queue, Store } from "../lib/store.js";
import { address } from "../lib/text.js";
import { edited, opened, withBoard } from "./state.js";

/** @import { Checked, Draft, Edit, KeptBoard, State } from "./state.js" */

/** @type {(asked: {game: string, draft?: Draft}) => Promise<Checked>} */
export const check = (asked) => retrying(() => backend.checkDraft(asked));

export class Editing {
  #inTurn = queue();

  /**
   * @param {string} name A game's.
   * @param {Checked} board
   * @param {string} picture Its address.
   */
  constructor(name, board, picture) {
    this.name = name;
    const store = new Store(opened(board, picture, this.#kept));
    this.store = store;
    store.follow(
      (state) => state.board.game,
      async (game, fresh) => {
        if (store.state.board === board) return;
        history.replaceState(null, "", address(location.pathname, { game }));
        store.set({ picture: await fresh(backend.pictureAddress({ game })) });
      },
      report,
    );
    for (const news of ["storage", "pageshow"])
      addEventListener(news, () => store.set({ kept: this.#kept }));
    addEventListener("beforeunload", (event) => store.state.isStored || event.preventDefault());
  }

  get #kept() {
    return recall(`boards:${this.name}`, /** @type {KeptBoard[]} */ ([]));
  }

  /** @returns {Promise<Checked>} Once the edits made so far have been answered. */
  settled() {
    return this.#inTurn(() => this.store.state.board);
  }

  /** @param {Edit} edit */
  make(edit) {
    const { store } = this;
    store.set({ edits: [...store.state.edits, edit] });
    return this.#inTurn(async () => {
      const { board } = store.state;
      const asked = { game: board.game, draft: edited(board, board.draft, edit) };
      const checked = await check(asked).catch(report);
      store.set({ edits: store.state.edits.slice(1) });
      if (!checked) return;
      report();
      this.#keep((state) => withBoard(state, checked, Date.now(), true));
    });
  }

  /** @param {File} file */
  async open(file) {
    const value = await backend.readOptionFile(this.name, "board", file);
    await this.#inTurn(async () => {
      const checked = await check({ game: `${this.name}(board=${value})` });
      // One that came by a link is not in the list yet.
      this.#keep((state) => withBoard(state, state.board, Date.now()));
      this.#keep((state) => withBoard(state, checked, Date.now()));
    });
  }

  /** @param {string} id */
  remove(id) {
    this.#keep((state) => ({ ...state, kept: state.kept.filter((each) => each.id !== id) }));
  }

  async playtest() {
    const { game } = await this.settled();
    const say = (/** @type {string} */ words) => this.store.set({ playtest: { game, words } });
    say(tr("The computer is playing. That takes some seconds."));
    const found = await backend.playtest(game).catch((error) => {
      say(tr("The playtest failed."));
      throw error;
    });
    say(found.join(" "));
  }

  /** @param {(state: State) => State} change It is made to the list as any other tab has left it. */
  #keep(change) {
    const state = change({ ...this.store.state, kept: this.#kept });
    const isStored = remember(`boards:${this.name}`, state.kept) || !state.kept.length;
    this.store.set({ ...state, isStored });
  }
}
