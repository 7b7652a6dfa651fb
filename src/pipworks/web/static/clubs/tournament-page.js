/** A tournament's page: what is next for this member, the pairings and the standings. */

import { call } from "../backend.js";
import { Button } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { retrying } from "../lib/notices.js";
import { html, useAnswer, useLayoutEffect, useState, useStore } from "../lib/ui.js";
import { myLevel } from "../rating/results.js";
import { Organiser } from "./organiser.js";
import { ConfirmButton, Gone } from "./parts.js";
import { GameActions, Pairings, Podium, ResultDialog, Standings } from "./results.js";
import { isGame, isIn, pairingsOf, situationOf, unsettled } from "./state.js";
import { nameOf, playersText, progressOf, termsOf, titleOf, waitOf } from "./words.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Scale, Tournament, You } from "../types.js" */
/** @import { ClubStore } from "./feed.js" */

/** @typedef {{id: string, club: string, publicUrl: string | null, scale: Scale | null, hasBook: boolean, downloads: Record<string, string>}} Page */
/** @typedef {(name: string, asked?: object) => Promise<any>} Ask One of the tournament's operations. */
/** @typedef {{tournament: Tournament, you: You, page: Page, ask: Ask}} Props */

const SITUATIONS = {
  table: tr("Your game is under way."),
  outside: tr("You have not entered. You can come in from the next round."),
  away: tr("You are sitting out. A round that you miss scores nothing."),
  ready: tr("You are in. Keep this page open: it takes you to your table when the round starts."),
  bye: tr("You have the bye this round, which scores 1. Keep this page open for the next."),
  next: tr("Keep this page open: it takes you to your table when the next round starts."),
  last: tr("This is the last round."),
};

/** @param {{store: ClubStore, page: Page}} props */
export function TournamentPage({ store, page }) {
  const { tournament, you, isShutOut } = useStore(store);
  if (isShutOut) return html`<${Gone} title=${tr("You are no longer in this club.")} />`;
  if (tournament === null)
    return html`<${Gone} title=${tr("This tournament has been called off.")} club=${page.club} />`;
  if (!tournament || !you) return null;
  /** @type {Props} */
  const props = {
    tournament,
    you,
    page,
    ask: (name, asked) => call(`tournaments/${name}`, { tournament_id: page.id, ...asked }),
  };
  const { status, standings, entrants } = tournament;
  return html`<main class="club tournament">
    <a class="up" href="/clubs/${page.club}"><bdi>${you.club_name}</bdi></a>
    <h1><bdi>${titleOf(tournament)}</bdi> <small id="progress">${progressOf(tournament)}</small></h1>
    <p class="quiet terms">${termsOf(tournament)}</p>
    ${status === "finished" ? html`<${Podium} tournament=${tournament} />` : html`<${Yours} ...${props} />`}
    ${you.invitation && html`<${Organiser} ...${props} />`}
    <div class="columns">
      <section aria-labelledby="standings-title">
        ${
          status === "open"
            ? html`<h2 id="standings-title">${trAs("of a tournament", "Entries")} <small>${playersText(entrants.length)}</small></h2>
                <ul class="entrants">${entrants.map((each) => html`<li class=${each === you.id && "own"}><bdi>${nameOf(tournament, each)}</bdi></li>`)}</ul>
                ${!standings.length && html`<p class="quiet">${tr("Nobody has entered yet.")}</p>`}`
            : html`<h2 id="standings-title">${tr("Standings")}</h2><${Standings} tournament=${tournament} you=${you.id} />`
        }
      </section>
      ${status !== "open" && html`<${Rounds} ...${props} />`}
    </div>
    <div class="buttons extras">
      ${
        status !== "open" &&
        html`<${Button} onClick=${() => print()}>${trAs("verb", "Print")}<//>
          <a class="button" href=${page.downloads.standings} download>${tr("Standings (CSV)")}</a>
          <a class="button" href=${page.downloads.games} download>${tr("All games (.pip)")}</a>`
      }
      ${status === "open" && html`<a class="button" href="/learn/${tournament.rules.name}">${tr("Learn the game")}</a>`}
      ${page.hasBook && html`<a class="button" href="/rules/${tournament.rules.name}?${new URLSearchParams({ game: tournament.game })}">${tr("Rules and a set to print")}</a>`}
    </div>
  </main>
  <${Paper} ...${props} />`;
}

/** @param {Props} props */
function Yours({ tournament, you, page, ask }) {
  const situation = situationOf(tournament, you.id);
  const game = unsettled(tournament).find((each) => isIn(each, you.id));
  const enter = () => ask("enter", { level: page.scale && myLevel(page.scale) });
  const isOpen = tournament.status === "open";
  const wait = you.invitation ? "" : waitOf(tournament, unsettled(tournament).length);
  let words =
    isOpen && situation === "outside"
      ? tr("You have not entered.")
      : SITUATIONS[/** @type {keyof SITUATIONS} */ (situation)];
  if (game && !game.game) {
    const opponent = nameOf(tournament, game.light === you.id ? game.dark : game.light);
    const where = { opponent, number: game.board };
    words =
      game.light === you.id
        ? tr(
            "Play {opponent} on real board {number}. You are Light. Tell the organiser the result.",
            where,
          )
        : tr(
            "Play {opponent} on real board {number}. You are Dark. Tell the organiser the result.",
            where,
          );
  }
  return html`<div id="yours" class="call" data-situation=${situation}>
    <p role="status">${words}<small>${wait}</small></p>
    ${game?.game && html`<a class="button primary" href="/games/${game.game}">${tr("Go to your table")}</a>`}
    ${game?.game && html`<${ConfirmButton} question=${tr("You will lose this game, and sit out until you come back.")} onConfirm=${() => ask("withdraw")}>${trAs("from a tournament, oneself", "Withdraw")}<//>`}
    ${["outside", "away"].includes(situation) && html`<${Button} class="primary" onClick=${enter}>${situation === "away" ? tr("I am back") : trAs("a tournament, oneself", "Enter")}<//>`}
    ${["ready", "bye", "next"].includes(situation) && html`<${Button} onClick=${() => ask("withdraw")}>${isOpen ? trAs("from a tournament, oneself", "Withdraw") : tr("Sit out")}<//>`}
  </div>`;
}

/** @param {Props} props The socket brings only the latest round. */
function Rounds({ tournament, you, ask }) {
  const [earlier, setEarlier] = useState(0);
  const [ruled, setRuled] = useState("");
  const latest = tournament.rounds.length;
  useLayoutEffect(() => setEarlier(0), [latest]);
  const whole = useAnswer(
    () => (earlier ? retrying(() => ask("get")) : undefined),
    [earlier, tournament],
  );
  const pairings = earlier ? pairingsOf(whole ?? tournament, earlier) : pairingsOf(tournament);
  const game = pairings.filter(isGame).find(({ id }) => id === ruled);
  const choose = (/** @type {Typed} */ { currentTarget }) =>
    setEarlier(Number(currentTarget.value) % latest);
  const actions = (/** @type {NonNullable<typeof game>} */ each) =>
    html`<${GameActions} about=${tournament} game=${each} rules=${tournament.rules} onRule=${you.invitation && (() => setRuled(each.id))} />`;
  return html`<section id="rounds" aria-labelledby="rounds-title">
    <div class="heading">
      <h2 id="rounds-title">${tr("Pairings")}</h2>
      <select aria-label=${trAs("of a tournament", "Round")} value=${earlier || latest} onChange=${choose}>
        ${tournament.rounds.map((_, at) => html`<option value=${at + 1}>${tr("Round {number}", { number: at + 1 })}</option>`)}
      </select>
    </div>
    <${Pairings} of=${tournament} pairings=${pairings} you=${you.id} actions=${actions} />
    ${game && html`<${ResultDialog} club=${tournament.club} of=${tournament} game=${game} onClose=${() => setRuled("")} />`}
  </section>`;
}

/** @param {Props} props What is printed: one page, in smaller type the more there are. */
function Paper({ tournament, you }) {
  const count = tournament.standings.length;
  return html`<div class="paper" data-size=${count > 100 ? "huge" : count > 48 ? "large" : count > 24 ? "medium" : "small"}>
    <h1><bdi>${you.club_name}</bdi> · <bdi>${titleOf(tournament)}</bdi></h1>
    <p>${termsOf(tournament)} · ${progressOf(tournament)}</p>
    <h2>${tr("Pairings of round {number}", { number: tournament.rounds.length })} <small>${tr("Light is named first")}</small></h2>
    <${Pairings} of=${tournament} pairings=${pairingsOf(tournament)} />
    <h2>${tr("Standings")} <small>${tr("Points and Buchholz")}</small></h2>
    <${Standings} tournament=${tournament} />
  </div>`;
}
