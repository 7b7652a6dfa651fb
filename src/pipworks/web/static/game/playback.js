/** Keeping the board up with the game, slowly enough that each roll and move can be seen. */

import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { chosenPace } from "../lib/pace.js";
import { Stale } from "../lib/store.js";
import { arrivalAt, positionAt } from "./log.js";
import { boardShows, cursorOf, isBehind, isCurrent, recent, recentAt, toPresent } from "./state.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Fresh, Store } from "../lib/store.js" */
/** @import { View } from "../types.js" */
/** @import { GameState } from "./state.js" */

const PAUSE_MS = 420;
const NOTICE_MS = 1000;
const RETRY_MS = 3000;
/** Further behind than this many steps, the board jumps to the present. */
const LONGEST_BACKLOG = 24;
/** The most that the pace may be while animations spend a running clock. */
const PACE_ON_THE_CLOCK = 0.45;

export class Playback {
  #isRunning = false;
  #isHurried = false;
  /** @type {Promise<View | undefined> | undefined} That of the player's move, if it was at hand. */
  #own;
  /** @type {Fresh} What is being shown goes stale when the player looks elsewhere. */
  #fresh = async (answer) => answer;
  #store;
  #board;

  /**
   * @param {Store<GameState>} store
   * @param {BoardWidget} board
   */
  constructor(store, board) {
    this.#store = store;
    this.#board = board;
    store.follow(
      ({ visit }) => visit,
      ({ cursor }, fresh) => {
        this.#fresh = fresh;
        return cursor !== undefined && this.#showEarlier(cursor, fresh);
      },
      report,
    );
    store.follow(isBehind, () => this.#run());
    store.follow(
      (state) => isCurrent(state) && state.pending?.ply === state.table.ply && state.pending,
      (pending) => {
        if (!pending) return;
        const { position } = store.state.table;
        this.#own = board.anticipate(position, pending.move, this.#pace).catch(() => undefined);
        store.set({ isAhead: true });
      },
    );
  }

  /** For a player who is ahead of the board. */
  hurry() {
    this.#isHurried = this.#isRunning;
  }

  get #pace() {
    if (this.#isHurried || document.hidden) return 0;
    return Math.min(this.#store.state.table.clock?.minutes ? PACE_ON_THE_CLOCK : 1, chosenPace());
  }

  /** @type {(cursor: number, fresh: Fresh) => Promise<void>} */
  async #showEarlier(cursor, fresh) {
    const store = this.#store;
    try {
      const view = await fresh(this.#board.show(...arrivalAt(store.state.log, cursor)));
      await this.#tell(cursor ? [cursor - 1] : [], fresh);
      announce(view.step?.words ?? tr("The start."));
      store.update(boardShows, cursor, view.seat);
    } catch (error) {
      if (!(error instanceof Stale)) store.update(toPresent);
      throw error;
    }
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (isBehind(this.#store.state)) {
      const fresh = this.#fresh;
      await retrying(() => fresh(undefined).then(() => this.#advance(fresh))).catch((error) => {
        report(error);
        return error instanceof Stale ? undefined : sleep(RETRY_MS);
      });
    }
    this.#isRunning = this.#isHurried = false;
  }

  /** @param {Fresh} fresh */
  async #advance(fresh) {
    const [store, pace] = [this.#store, this.#pace];
    const [{ log, mustJump, told }, from] = [store.state, cursorOf(store.state)];
    const isJump = mustJump || log.steps.length - from > LONGEST_BACKLOG;
    const cursor = isJump ? log.steps.length : from + 1;
    const untold = recentAt(store.state, cursor).flatMap((item) =>
      typeof item === "number" && !told[log.steps[item].number] ? [item] : [],
    );
    const first = isJump ? Math.max(0, untold[0] ?? cursor - 1) : from;
    this.#board.views.expect(positionAt(log, first), log.steps.slice(first));
    await this.#tell(untold, fresh);
    const own = store.state.isAhead ? await fresh(this.#own) : undefined;
    const speed = isJump || own?.position === positionAt(log, cursor) ? undefined : pace;
    const trail = recent(store.state, cursor).flatMap(({ effects }) => effects);
    const view = await fresh(this.#board.show(...arrivalAt(log, cursor), speed, trail));
    store.update(boardShows, cursor, view.seat);
    const isNotice = view.step?.effects.some(({ cue }) => cue.is_notice);
    if (!isJump && isBehind(store.state)) await sleep((isNotice ? NOTICE_MS : PAUSE_MS) * pace);
  }

  /** @type {(steps: number[], fresh: Fresh) => Promise<void>} Learns what these steps did. */
  async #tell(steps, fresh) {
    const { log } = this.#store.state;
    const views = steps.map((at) => this.#board.views.of(...arrivalAt(log, at + 1)));
    const told = { ...this.#store.state.told };
    for (const [n, { step }] of (await fresh(Promise.all(views))).entries())
      told[log.steps[steps[n]].number] = step ?? { words: "", effects: [] };
    this.#store.set({ told });
  }
}
