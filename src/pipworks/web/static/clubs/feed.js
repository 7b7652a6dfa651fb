/** Following a club, and going to one's table when it opens. */

import { listenToClub } from "../connection.js";
import { tr } from "../lib/language.js";
import { showOutage } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { Store } from "../lib/store.js";
import { Reconnecting } from "../reconnecting.js";

/** @import { State } from "./state.js" */

/** @typedef {Store<State>} ClubStore */

/**
 * @param {string} club Its id.
 * @param {Record<string, string>} topics Without any, it is silent about a lost connection.
 */
export function followClub(club, topics) {
  const store = new Store(/** @type {State} */ ({}));
  const socket = new Reconnecting(
    (ears) => listenToClub(club, topics, ears),
    (part) => store.set(part),
    (connection) => {
      if (Object.keys(topics).length)
        showOutage(connection === "offline" ? tr("The connection is lost. Trying again…") : "");
      if (connection === "deleted") store.set({ isShutOut: true });
    },
  );
  socket.connect();
  addEventListener("pagehide", socket.close);
  addEventListener("pageshow", ({ persisted }) => persisted && socket.connect());
  return store;
}

/**
 * Once for each table, so that a player may look at the standings during their game. Any other page
 * that this tab then shows does the same, through `summons.js`.
 * @param {ClubStore} store
 * @param {string} club
 */
export function goWhenCalled(store, club) {
  remember("club", club, THIS_TAB);
  store.follow(
    ({ you }) => you?.table?.game,
    (game) => {
      const called = recall("called-to", /** @type {string[]} */ ([]), THIS_TAB);
      if (!game || called.includes(game)) return;
      remember("called-to", [...called.slice(-20), game], THIS_TAB);
      if (location.pathname !== `/games/${game}`) location.assign(`/games/${game}`);
    },
  );
  store.watch(() => store.state.isShutOut && remember("club", undefined, THIS_TAB));
}
