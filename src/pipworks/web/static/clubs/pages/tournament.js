/** A tournament, for the club's members. */

import { announce } from "../../lib/notices.js";
import { html, mount, pageData } from "../../lib/ui.js";
import { followClub, goWhenCalled } from "../feed.js";
import { TournamentPage } from "../tournament-page.js";
import { progressOf, titleOf } from "../words.js";

const page = pageData();
const store = followClub(page.club, { tournament: page.id });

mount(html`<${TournamentPage} store=${store} page=${page} />`);
goWhenCalled(store, page.club);
store.follow(
  ({ tournament }) => (tournament ? [progressOf(tournament), titleOf(tournament)] : []),
  ([progress, title]) => {
    if (!progress) return;
    document.title = `${title} · Pipworks`;
    announce(progress);
  },
);
