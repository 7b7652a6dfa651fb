/** What the game page says, sounds and scrolls to as the game goes on. */

import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { sound } from "../lib/sounds.js";
import { isCompiling } from "../table/advice.js";
import { isDue, isEndShown, isOver, newsFor } from "./state.js";
import { status, tabTitle } from "./words.js";

/** @import { Store } from "../lib/store.js" */
/** @import { GameState } from "./state.js" */

const SLOW_MS = 1000;

/** @param {Store<GameState>} store */
export function followSignals(store) {
  const [title, { setup, table, arrival }] = [document.title, store.state];
  let [lastTold, hasEnded] = [arrival, false];
  store.follow(
    (state) => tabTitle(state, title),
    (words) => (document.title = words),
  );
  store.follow(
    ({ log }) => log.news,
    () => {
      const news = newsFor(store.state);
      for (const { words } of news.filter(({ number }) => number > lastTold)) announce(words);
      lastTold = Math.max(lastTold, news.at(-1)?.number ?? 0);
    },
  );
  store.follow(
    (state) => table.status === "waiting" && state.table.status !== "waiting",
    (hasBegun) => {
      if (!hasBegun) return;
      sound("notice");
      if (!isOver(store.state)) announce(tr("All seats are taken, and the game begins."));
      scrollTo({ top: 0 });
    },
  );
  store.follow(status, (words) => {
    const [due, isEnd] = [isDue(store.state), isEndShown(store.state)];
    if (due || isEnd) announce(words);
    if (due && document.hidden) sound("notice");
    if (!isEnd || hasEnded) return;
    hasEnded = true;
    sound("over");
    scrollTo({ top: 0 });
  });

  // While the game waits for the computer, the page says so if that is for a compilation.
  if (table.assistance) isCompiling(setup.name);
  store.follow(
    ({ table }) =>
      table.status === "playing" && table.occupants[table.seat].kind === "computer" && table.event,
    async (isAwaited, fresh) => {
      store.set({ isCompiling: false });
      while (isAwaited) {
        await fresh(sleep(SLOW_MS));
        store.set({ isCompiling: await fresh(isCompiling(setup.name)) });
      }
    },
  );
}
