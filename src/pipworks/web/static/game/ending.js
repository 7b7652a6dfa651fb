/** Where a player can go once the game is over. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { html, useLayoutEffect, useState, useStore } from "../lib/ui.js";
import { choose } from "./actions.js";
import { choiceOf } from "./choices.js";
import { leadsOn, startNext } from "./rated.js";
import { held } from "./state.js";
import { rematchNews } from "./words.js";

/** @import { Props } from "./page.js" */

const STANDINGS_MS = 5000;
/** @type {Record<string, string>} */
const REMATCH = {
  offer_rematch: tr("Rematch"),
  go_to_rematch: tr("Go to the rematch"),
  watch_rematch: tr("Watch the rematch"),
};

/** @type {(path: string, label: string, look?: string) => unknown} */
const way = (path, label, look = "") =>
  html`<a class="button ${look}" href=${backend.link(path)}>${label}</a>`;

/** @param {Props} props */
export function Ending({ session, state }) {
  const { setup, table, standing } = state;
  const sides = [...new Set(held(state).map((seat) => setup.teams[seat]))];
  const flipped = String(useStore(session.board.store).isFlipped);
  const review = {
    game: table.game,
    review: table.id,
    flipped,
    ...(sides.length === 1 && { side: sides[0] }),
  };
  const toClub = table.club && !table.tournament && `/clubs/${table.club}`;
  if (table.stopped === "cancelled" && !table.tournament)
    return html`<div id="ending" class="buttons">
      ${toClub ? way(toClub, tr("Back to the club"), "primary") : way("/", tr("Go to the home page"), "primary")}
      ${table.rematch_of && way(`/games/${table.rematch_of}`, tr("Back to the last game"))}
    </div>`;
  const rematch = choiceOf(state, "offer_rematch", "go_to_rematch", "watch_rematch");
  const next = leadsOn(state) && standing?.game;
  const onward = () => (next ? startNext(state, next) : rematch && choose(session, rematch));
  return html`<div id="ending" class="buttons">
      ${table.tournament && way(`/tournaments/${table.tournament}`, tr("Back to the standings"), "primary")}
      ${rematch && html`<${Button} id="rematch" class="primary" onClick=${onward}>${next ? tr("Next game") : REMATCH[rematch.act]}<//>`}
      <a class="button" href=${backend.link(`/analysis/${setup.name}`, review)}>
        ${setup.facts.has_computer ? tr("Review the game") : tr("Step through the game")}
      </a>
      ${table.dice && html`<${Button} onClick=${() => session.store.set({ dialog: "dice" })}>${tr("Check the dice")}<//>`}
    </div>
    <p id="rematch-news" role="status">${rematchNews(state)}</p>
    ${toClub && way(toClub, tr("Back to the club"))}
    ${table.tournament && table.event > state.arrival && html`<${Leaving} id=${table.tournament} isHeard=${!state.lostAt} />`}`;
}

/**
 * A game that was seen to end leads back to its tournament, unless the player does anything.
 * It waits out an outage, since the browser's own error page would never call them to the next round.
 * @param {{id: string, isHeard: boolean}} props
 */
function Leaving({ id, isHeard }) {
  const [isStaying, setStaying] = useState(false);
  const words = tr("Going to the standings in a moment. Press anywhere to stay.");
  const isGoing = isHeard && !isStaying;
  useLayoutEffect(() => {
    if (!isGoing) return;
    announce(words);
    const timer = setTimeout(() => leaveFor(backend.link(`/tournaments/${id}`)), STANDINGS_MS);
    const listening = new AbortController();
    for (const press of ["pointerdown", "keydown"])
      addEventListener(press, () => setStaying(true), { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [isGoing]);
  return isGoing && html`<p id="leaving" class="quiet">${words}</p>`;
}
