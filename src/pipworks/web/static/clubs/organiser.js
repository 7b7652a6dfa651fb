/** An organiser's part of a tournament's page. */

import { call } from "../backend.js";
import { Button, Dialog } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr, trAs } from "../lib/language.js";
import { retrying } from "../lib/notices.js";
import { html, useAnswer, useState } from "../lib/ui.js";
import { ConfirmButton, NameForm } from "./parts.js";
import { isIn, unsettled } from "./state.js";
import { playersText, waitOf } from "./words.js";

/** @import { Member } from "../types.js" */
/** @import { Props } from "./tournament-page.js" */

/** @param {Props} props */
export function Organiser(props) {
  const { tournament, page, ask } = props;
  const [isEntering, setEntering] = useState(false);
  const { status, waiting_for: wait, entrants, round_count: count, format } = tournament;
  const done = tournament.rounds.length;
  const isOver = status === "finished";
  const callOff = () => ask("call-off").then(() => leaveFor(`/clubs/${page.club}`));
  const ending =
    wait === "results"
      ? tr("The standings will be final once this round's results are in.")
      : tr("The standings will be final as they are now.");
  return html`<section id="organiser" class="organiser" aria-label=${tr("For the organiser")}>
    ${
      !isOver &&
      html`<div class="next-round">
        ${done < count && html`<${Button} class="primary" disabled=${!!wait} onClick=${() => ask("pair", { number: done + 1 })}>${tr("Start round {number}", { number: done + 1 })}<//>`}
        <p role="status">${waitOf(tournament, unsettled(tournament).length) || playersText(entrants.length)}</p>
      </div>`
    }
    <div class="buttons">
      <a class="button" href="/tournaments/${page.id}/projector" target="_blank">${tr("Projector")}</a>
      ${!isOver && html`<${Button} onClick=${() => setEntering(true)}>${tr("Players")}<//>`}
      ${status === "open" && html`<${ConfirmButton} question=${tr("The tournament will be deleted, with its entries.")} onConfirm=${callOff}>${tr("Call it off")}<//>`}
      ${done > 0 && done < count && html`<${ConfirmButton} question=${ending} onConfirm=${() => ask("set-rounds", { rounds: done })}>${tr("End early")}<//>`}
      ${done >= count && format === "swiss" && count < tournament.standings.length - 1 && html`<${Button} onClick=${() => ask("set-rounds", { rounds: count + 1 })}>${tr("Add a round")}<//>`}
    </div>
    ${isEntering && html`<${Entries} onClose=${() => setEntering(false)} ...${props} />`}
  </section>`;
}

/** @param {Props & {onClose: () => void}} props */
function Entries({ tournament, page, ask, onClose }) {
  const own = { club_id: page.club };
  const club = useAnswer(
    () => retrying(() => call("clubs/get", own)),
    [tournament.entrants.length],
  );
  const add = (/** @type {string} */ name) =>
    call("clubs/add-guest", { ...own, name, tournament: page.id });
  const row = (/** @type {Member} */ { id: member, name, has_phone: hasPhone }) => {
    const isEntered = tournament.entrants.includes(member);
    const act = () => ask(isEntered ? "withdraw" : "enter", { member });
    const loses =
      isEntered && unsettled(tournament).some((each) => each.game && isIn(each, member));
    return html`<li key=${member} class=${isEntered && "here"}>
      <span><bdi>${name}</bdi><small>${[isEntered && trAs("in a tournament", "entered"), !hasPhone && tr("no phone")].filter(Boolean).join(" · ")}</small></span>
      ${
        loses
          ? html`<${ConfirmButton} question=${tr("{player} will lose the game that is under way.", { player: name })} onConfirm=${act}>${trAs("from a tournament, another", "Withdraw")}<//>`
          : html`<${Button} aria-label=${isEntered ? tr("Withdraw {player}", { player: name }) : tr("Enter {player}", { player: name })} onClick=${act}>${isEntered ? trAs("from a tournament, another", "Withdraw") : trAs("a tournament, another", "Enter")}<//>`
      }
    </li>`;
  };
  return html`<${Dialog} id="entries" title=${tr("Players")} onClose=${onClose}>
    <${NameForm} id="guest-name" label=${tr("Someone with no phone")} action=${tr("Add")} onName=${add} />
    <p class="quiet"><small>${tr("Their games are on a real board, and you enter the results.")}</small></p>
    <ul class="members">${club?.members.map(row)}</ul>
  <//>`;
}
