/** Games and their results: pairings, standings, the podium, and entering a result. */

import { call, link } from "../backend.js";
import { Button, Dialog } from "../lib/controls.js";
import { tr, trAs, trCount } from "../lib/language.js";
import { html } from "../lib/ui.js";
import { isGame, isIn, podiumOf } from "./state.js";
import { nameOf, namesIn, noteOn, pointsText, scoreOf } from "./words.js";

/** @import { Children } from "../lib/ui.js" */
/** @import { Bye, ClubGame, Rules, Standing, Tournament } from "../types.js" */
/** @import { Names } from "./words.js" */

/** @param {{tournament: Tournament, standings?: Standing[], you?: string, isBrief?: boolean}} props */
export function Standings({ tournament, standings = tournament.standings, you, isBrief }) {
  const isOut = (/** @type {string} */ player) =>
    tournament.status !== "finished" && !tournament.entrants.includes(player);
  return html`<table class="ranking standings">
    <thead>
      <tr>
        <th scope="col"><span class="unseen">${tr("Rank")}</span></th><th scope="col">${tr("Player")}</th><th scope="col">${tr("Points")}</th>
        ${!isBrief && html`<th scope="col" title=${tr("The sum of their opponents' points")}>${tr("Buchholz")}</th>`}
      </tr>
    </thead>
    <tbody>
      ${standings.map(
        ({
          player,
          rank,
          points,
          buchholz,
        }) => html`<tr key=${player} class=${player === you && "own"}>
          <td>${rank}</td>
          <th scope="row" class=${isOut(player) && "quiet"}>
            <bdi>${nameOf(tournament, player)}</bdi>${isOut(player) && html` <small>${tr("sitting out")}</small>`}
          </th>
          <td><strong>${pointsText(points)}</strong></td>
          ${!isBrief && html`<td class="quiet">${pointsText(buchholz)}</td>`}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {{of: Names, game: ClubGame}} props */
export function Sides({ of, game }) {
  const [light, dark] = namesIn(of, game);
  return html`<span class="side light ${game.result === "light" ? "won" : ""}"><bdi>${light}</bdi></span>
    <span class="side dark ${game.result === "dark" ? "won" : ""}"><bdi>${dark}</bdi></span>
    <span class="score">${scoreOf(game)}<small>${noteOn(game)}</small></span>`;
}

/** @param {{of: Names, pairings: (ClubGame | Bye)[], you?: string, actions?: (game: ClubGame) => Children}} props */
export function Pairings({ of, pairings, you = "", actions }) {
  return html`<ul class="pairings">
    ${pairings.map(
      (each) => html`<li key=${each.light} class=${isIn(each, you) && "own"}>
        ${
          isGame(each)
            ? html`<span class="board-number">${each.board}</span><${Sides} of=${of} game=${each} />${actions?.(each)}`
            : html`<span class="board-number" /><span class="side alone"><bdi>${nameOf(of, each.light)}</bdi></span>
                <span class="score">1<small>${trAs("a round with no opponent", "bye")}</small></span>`
        }
      </li>`,
    )}
  </ul>`;
}

/** @param {{game: ClubGame, rules: Rules, onRule?: (() => void) | null, about: Names}} props */
export function GameActions({ game, rules, onRule, about }) {
  const [light, dark] = namesIn(about, game);
  const review = link(`/analysis/${rules.name}`, { game: rules.game, review: game.game ?? "" });
  const wasPlayed = game.game && game.result && game.reason !== "no-show";
  return html`<span class="actions">
    ${game.game && !game.result && html`<a class="button" href="/games/${game.game}" aria-label=${tr("Watch {light} against {dark}", { light, dark })}>${tr("Watch")}</a>`}
    ${wasPlayed && html`<a class="button" href=${review} aria-label=${tr("Review {light} against {dark}", { light, dark })}>${trAs("verb", "Review")}</a>`}
    ${
      onRule &&
      html`<${Button} class=${!game.game && !game.result && "primary"} onClick=${onRule}
        aria-label=${tr("Result of {light} against {dark}", { light, dark })}>${tr("Result")}<//>`
    }
  </span>`;
}

/** @param {{club: string, of: Names, game: ClubGame, onClose: () => void}} props */
export function ResultDialog({ club, of, game, onClose }) {
  const [light, dark] = namesIn(of, game);
  const ask = (/** @type {string} */ name, more = {}) =>
    call(`clubs/${name}`, { club_id: club, pairing_id: game.id, ...more }).then(onClose);
  /** @type {(result: string, words: string, isNoShow?: boolean) => Children} */
  const choice = (result, words, isNoShow = false) => {
    const isSo = result === game.result && isNoShow === (game.reason === "no-show");
    return html`<${Button} kind="result" aria-pressed=${isSo}
      onClick=${() => (isSo ? onClose() : ask("rule", { result, no_show: isNoShow }))}>${words}<//>`;
  };
  const wins = (/** @type {string} */ player) => tr("{player} wins", { player });
  const absent = (/** @type {string} */ player) => tr("{player} did not come", { player });
  const isLive = game.game && !game.result;
  return html`<${Dialog} id="result" title=${game.result ? tr("Correct the result") : tr("Enter the result")} onClose=${onClose}>
    ${isLive && html`<p class="nudge">${tr("They have a table open. A result ends their game.")}</p>`}
    <div class="choices">
      ${choice("light", wins(light))}${choice("draw", trAs("result", "Draw"))}${choice("dark", wins(dark))}
    </div>
    <h3>${tr("Not played")}</h3>
    <div class="choices">
      ${game.round && [choice("dark", absent(light), true), choice("light", absent(dark), true), choice("void", tr("Neither came"), true)]}
      ${choice("void", tr("Strike the game out"))}
      ${isLive && game.round && !game.level && html`<${Button} kind="result" onClick=${() => ask("real-board")}>${tr("Move it to a real board")}<//>`}
    </div>
  <//>`;
}

/** @param {{tournament: Tournament}} props */
export function Podium({ tournament }) {
  return html`<ol class="podium" aria-label=${tr("The podium")}>
    ${podiumOf(tournament.standings).map(
      ({ rank, points, players }) => html`<li class="place-${rank}">
        <span class="winners">${players.map((each) => html`<bdi>${nameOf(tournament, each)}</bdi>`)}</span>
        <span class="step"><strong>${rank}</strong>${trCount("{points} point", "{points} points", Math.ceil(points), { points: pointsText(points) })}</span>
      </li>`,
    )}
  </ol>`;
}
