/** The home page: one click starts a game, and the lists keep themselves fresh. */

import * as backend from "../backend.js";
import { GameCard } from "../home/card.js";
import { Lobby, MyGames, WayBack } from "../home/lists.js";
import { readProgress } from "../home/progress.js";
import { RatingHistory } from "../home/ratings.js";
import { offerOf, standingOn } from "../home/state.js";
import { tr } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { Store } from "../lib/store.js";
import { html, mount, pageData } from "../lib/ui.js";
import { preferredChoice } from "../rating/level-fields.js";
import { settleAll } from "../rating/results.js";

/** @import { About } from "../home/card.js" */
/** @import { HomeState } from "../home/state.js" */
/** @import { Lists } from "../types.js" */

/** @type {{games: About[], lists: Lists, isStatic: boolean}} */
const { games, lists, isStatic } = pageData();
const [cards, title] = [games.map(({ card }) => card), document.title];
const levels = cards.flatMap(({ name, offers: [{ scale }] }) =>
  scale ? [[name, preferredChoice(name, scale)]] : [],
);
/** @type {Store<HomeState>} */
const store = new Store({
  lists,
  progress: readProgress(cards),
  levels: Object.fromEntries(levels),
  puzzles: {},
});
const reread = () => store.set({ progress: readProgress(cards) });

for (const about of games)
  mount(
    html`<${GameCard} store=${store} isStatic=${isStatic} ...${about} />`,
    `${about.card.name}-card`,
  );
mount(html`<${WayBack} store=${store} />`, "resume");
mount(
  html`<${MyGames} store=${store} isStatic=${isStatic} /><${RatingHistory} store=${store} />`,
  "under-way",
);
if (!isStatic) mount(html`<${Lobby} store=${store} />`, "public-tables");

store.follow(
  ({ lists }) => lists.under_way.filter(({ is_due }) => is_due).length,
  (due) => (document.title = due ? `(${due}) ${tr("Your turn")} · ${title}` : title),
);
store.follow(
  ({ lists }) => lists.own.map(({ id, status }) => `${id} ${status}`),
  () => settleAll().then(reread),
  report,
);
for (const card of cards)
  store.follow(
    (state) => {
      const { game, scale } = offerOf(state, card);
      return scale && standingOn(state, card, scale).puzzles.length > 0 && game;
    },
    async (game) => {
      if (!game || store.state.puzzles[game]) return;
      const listed = await backend.askPuzzles("list", { game });
      store.set({ puzzles: { ...store.state.puzzles, [game]: listed } });
    },
    () => {}, // Without its list, the day's puzzle is offered as if it were new.
  );

const page = Number.parseInt(new URLSearchParams(location.search).get("page") ?? "", 10);
backend.watchLists(page > 0 ? page : 1, (lists) => store.set({ lists }));
addEventListener("storage", reread);
addEventListener("pageshow", (event) => event.persisted && location.reload());
