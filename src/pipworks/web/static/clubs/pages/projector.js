/** A tournament on the wall. Lists that are too long for it are shown in turns. */

import { QrCode } from "../../game/link-box.js";
import { isLoopback } from "../../lib/dom.js";
import { tr, trParts } from "../../lib/language.js";
import { html, mount, pageData, useLayoutEffect, useState, useStore } from "../../lib/ui.js";
import { followClub } from "../feed.js";
import { Gone, linkTo } from "../parts.js";
import { Pairings, Podium, Standings } from "../results.js";
import { pageOf, pairingsOf, unsettled } from "../state.js";
import { nameOf, namesIn, playersText, progressOf, termsOf, titleOf, waitOf } from "../words.js";

/** @import { LiveBoard, Tournament } from "../../types.js" */

const [TURN_MS, ROWS, PAIRINGS, BOARDS, NAMES] = [8000, 10, 6, 4, 20];
const page = pageData();
const store = followClub(page.club, { tournament: page.id, boards: "true" });

/** @param {{link: string}} props */
function Invitation({ link }) {
  return html`<figure class="code">
    <${QrCode} link=${link} aria-label=${tr("The club's invitation as a QR code")} />
    <figcaption>${tr("Scan to join")}${isLoopback(link) && html`<small>${trParts("Phones cannot reach this server. Start it with {command}.", { command: html`<code dir="ltr">pipworks serve --lan</code>` })}</small>`}</figcaption>
  </figure>`;
}

/** @param {{tournament: Tournament, boards: LiveBoard[], turn: number}} props */
function Boards({ tournament, boards, turn }) {
  const live = unsettled(tournament).flatMap((game) =>
    boards.filter(({ id }) => id === game.game).map(({ position }) => ({ game, position })),
  );
  const shown = pageOf(live, BOARDS, turn);
  if (!shown.length) return null;
  return html`<section class="boards" aria-label=${tr("Live boards")} data-count=${shown.length}>
    ${shown.map(({ game, position }) => {
      const [light, dark] = namesIn(tournament, game);
      return html`<figure key=${game.id}>
        <img src=${pictureOf(tournament.game, position)} alt=${tr("Board {number}", { number: game.board })} />
        <figcaption><bdi>${light}</bdi><span>–</span><bdi>${dark}</bdi></figcaption>
      </figure>`;
    })}
  </section>`;
}

/** @type {(game: string, position: string) => string} */
const pictureOf = (game, position) => `${page.picture}?${new URLSearchParams({ game, position })}`;

/** @type {(pages: number, turn: number) => unknown} Which of a list's pages this is. */
const pageMark = (pages, turn) =>
  pages > 1 && html`<small>${(turn % Math.ceil(pages)) + 1}/${Math.ceil(pages)}</small>`;

function Projector() {
  const { tournament, you, boards = [], isShutOut } = useStore(store);
  const [turn, setTurn] = useState(0);
  useLayoutEffect(() => void setInterval(() => setTurn((now) => now + 1), TURN_MS), []);
  if (isShutOut || tournament === null)
    return html`<${Gone} title=${tr("This tournament is no longer on.")} />`;
  if (!tournament || !you) return null;
  const { status, entrants, standings, waiting_for: wait } = tournament;
  const code =
    you.invitation && html`<${Invitation} link=${linkTo(page, page.club, you.invitation)} />`;
  const ranking = html`<section>
    <h2>${tr("Standings")}${pageMark(standings.length / ROWS, turn)}</h2>
    <${Standings} isBrief tournament=${tournament} standings=${pageOf(standings, ROWS, turn)} />
  </section>`;
  const parts = {
    open: () => html`${code}
      <section>
        <h2>${playersText(entrants.length)}</h2>
        <ul class="entrants">${pageOf(entrants, NAMES, turn).map((each) => html`<li><bdi>${nameOf(tournament, each)}</bdi></li>`)}</ul>
      </section>`,
    playing: () => html`<section>
        <h2>${tr("Pairings")}${pageMark(pairingsOf(tournament).length / PAIRINGS, turn)}</h2>
        <${Pairings} of=${tournament} pairings=${pageOf(pairingsOf(tournament), PAIRINGS, turn)} />
      </section>
      <${Boards} tournament=${tournament} boards=${boards} turn=${turn} />${ranking}`,
    finished: () => html`<${Podium} tournament=${tournament} />${ranking}`,
  };
  const isStuck = status === "playing" && wait && wait !== "results";
  return html`<main class="projector" data-status=${status}>
    <header>
      <div>
        <h1><bdi>${tournament.name ?? you.club_name}</bdi> <span id="progress">${progressOf(tournament)}</span></h1>
        <p>${isStuck ? waitOf(tournament, 0) : termsOf(tournament)}</p>
      </div>
      ${status === "playing" && code}
    </header>
    <div class="wall">${parts[status]()}</div>
  </main>`;
}

mount(html`<${Projector} />`);
store.follow(
  ({ tournament }) => (tournament ? `${tr("Projector")} · ${titleOf(tournament)}` : "Pipworks"),
  (title) => (document.title = title),
);
navigator.wakeLock?.request().catch(() => {}); // Where that is not allowed, the screen may sleep.
