/** A club's ladders and past games. */

import { Button } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { retrying } from "../lib/notices.js";
import { html, useAnswer, useState } from "../lib/ui.js";
import { GameActions, ResultDialog, Sides } from "./results.js";
import { isIn } from "./state.js";
import { dayOf, nameOf, rulesText } from "./words.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { PastGames as Past } from "../types.js" */
/** @import { Props } from "./club-page.js" */

/** @param {Props} props */
export function Ladders({ club, you }) {
  const [chosen, choose] = useState("");
  const all = club.ladder_rules;
  const rules = all.find(({ game }) => game === chosen) ?? all[0];
  const rungs = club.ladders[rules?.game] ?? [];
  return html`<section id="ladder" aria-labelledby="ladder-title">
    <h2 id="ladder-title">${trAs("ranking", "Ladder")} <small>${tr("since {date}", { date: dayOf(club.term_began) })}</small></h2>
    ${
      all.length > 1
        ? html`<select aria-label=${tr("The ladder's rules")} value=${rules.game} onChange=${(/** @type {Typed} */ { currentTarget }) => choose(currentTarget.value)}>
            ${all.map((each) => html`<option value=${each.game}>${rulesText(each)}</option>`)}
          </select>`
        : html`<p class="quiet">${rules ? rulesText(rules) : tr("It begins with the first game between two members.")}</p>`
    }
    ${
      rungs.length > 0 &&
      html`<table class="ranking">
        <thead><tr><th scope="col"><span class="unseen">${tr("Rank")}</span></th><th scope="col">${tr("Player")}</th><th scope="col">${tr("Rating")}</th><th scope="col">${tr("Games")}</th></tr></thead>
        <tbody>
          ${rungs.map(
            (
              { player, rating, games, is_unsure: isUnsure },
              at,
            ) => html`<tr class=${player === you.id && "own"}>
              <td>${at + 1}</td><th scope="row"><bdi>${nameOf(club, player)}</bdi></th>
              <td><strong>${rating}</strong><span class="doubt">${isUnsure && "?"}</span></td><td class="quiet">${games}</td>
            </tr>`,
          )}
        </tbody>
      </table>`
    }
    ${rungs.some((each) => each.is_unsure) && html`<p class="quiet"><small>${tr("A rating with a ? is still unsure. It needs more games against equals.")}</small></p>`}
  </section>`;
}

/** @param {Props} props */
export function PastGames({ club, you, ask }) {
  const [page, setPage] = useState(1);
  const [member, setMember] = useState("");
  const [ruled, setRuled] = useState("");
  const news = JSON.stringify([club.playing.length, club.ladders, ruled]);
  /** @type {Past | undefined} */
  const past = useAnswer(
    () => retrying(() => ask("games", { page, member })),
    [page, member, news],
  );
  if (!past || !(past.games.length || member)) return null;
  const filter = (/** @type {Typed} */ { currentTarget }) => {
    setMember(currentTarget.value);
    setPage(1);
  };
  const game = past.games.find(({ id }) => id === ruled);
  const headings = past.games.map(({ at, rules }) => `${dayOf(at)} · ${rulesText(rules)}`);
  return html`<section id="past" aria-labelledby="past-title">
    <h2 id="past-title">${tr("Past games")}</h2>
    <select aria-label=${tr("Whose games")} value=${member} onChange=${filter}>
      <option value="">${tr("Everyone's")}</option>
      ${club.members.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
    </select>
    ${!past.games.length && html`<p class="quiet">${tr("There are none yet.")}</p>`}
    <ul class="pairings">
      ${past.games.map(
        (
          each,
          at,
        ) => html`${headings[at] !== headings[at - 1] && html`<li class="day">${headings[at]}</li>`}
          <li class=${isIn(each, you.id) && "own"}>
            <${Sides} of=${club} game=${each} />
            <${GameActions} about=${club} game=${each} rules=${each.rules} onRule=${you.invitation && (() => setRuled(each.id))} />
          </li>`,
      )}
    </ul>
    <div class="buttons" hidden=${past.pages < 2}>
      <${Button} disabled=${past.page < 2} onClick=${() => setPage(past.page - 1)}>${tr("Newer")}<//>
      <${Button} disabled=${past.page >= past.pages} onClick=${() => setPage(past.page + 1)}>${tr("Older")}<//>
    </div>
    ${game && html`<${ResultDialog} club=${club.id} of=${club} game=${game} onClose=${() => setRuled("")} />`}
  </section>`;
}
