/** A club's page: what is on now, and then its members, ladders and games. */

import { call } from "../backend.js";
import { LinkBox } from "../game/link-box.js";
import { Button } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr, trAs, trParts } from "../lib/language.js";
import { html, useState, useStore } from "../lib/ui.js";
import { myLevel } from "../rating/results.js";
import { Ladders, PastGames } from "./history.js";
import { Members } from "./members.js";
import { NewTournament } from "./new-tournament.js";
import { ConfirmButton, Gone, linkTo, NameForm } from "./parts.js";
import { GameActions, Sides } from "./results.js";
import { clockText, dayOf, nameOf, playersText, rulesText, titleOf } from "./words.js";

/** @import { Club, RuleChoices, You } from "../types.js" */
/** @import { ClubStore } from "./feed.js" */

/** @typedef {{choices: RuleChoices, hasComputer: boolean, sets: {title: string, game: string}[], usual: string}} Offer */
/** @typedef {{id: string, publicUrl: string | null, offers: Offer[]}} Page */
/** @typedef {(name: string, asked?: object) => Promise<any>} Ask One of the club's operations. */
/** @typedef {{club: Club, you: You, page: Page, ask: Ask}} Props */

/** @param {{store: ClubStore, page: Page, wayBack?: {name: string, secret: string}}} props */
export function ClubPage({ store, page, wayBack }) {
  const { club, you, here = [], isShutOut } = useStore(store);
  if (isShutOut) return html`<${Gone} title=${tr("You are no longer in this club.")} />`;
  if (!club || !you) return null;
  /** @type {Props} */
  const props = {
    club,
    you,
    page,
    ask: (name, asked) => call(`clubs/${name}`, { club_id: club.id, ...asked }),
  };
  const comeBack = () => props.ask("come-back", wayBack).then(() => location.reload());
  return html`<main class="club">
    <h1><bdi>${club.name}</bdi></h1>
    ${
      wayBack &&
      html`<div class="call">
        <p>${tr("This link is the way back in for {player}. Only go on if that is you.", { player: wayBack.name })}</p>
        <${Button} class="primary" onClick=${comeBack}>${tr("Go on here")}<//>
      </div>`
    }
    <${Calls} ...${props} />
    <div class="columns">
      <div>
        <${Tournaments} ...${props} />
        <${InPlay} ...${props} />
        <${Members} here=${here} ...${props} />
      </div>
      <div>
        ${you.invitation && html`<${Invitation} ...${props} />`}
        <${Ladders} ...${props} />
        <${PastGames} ...${props} />
        <${Membership} ...${props} />
      </div>
    </div>
  </main>`;
}

/** @param {Props} props */
function Calls({ club, you, ask }) {
  const own = club.challenges.filter((each) => [each.challenger, each.challenged].includes(you.id));
  return html`<div class="calls">
    ${you.table && html`<div class="call"><p>${tr("Your game is under way.")}</p><a class="button primary" href="/games/${you.table.game}">${tr("Go to your table")}</a></div>`}
    ${own.map(({ challenger: member, challenged, rules, clock }) => {
      const isOwn = member === you.id;
      const player = html`<bdi>${nameOf(club, isOwn ? challenged : member)}</bdi>`;
      return html`<div class="call" key=${member}>
        <p>
          <strong>${isOwn ? trParts("Waiting for {player} to answer.", { player }) : trParts("{player} challenges you.", { player })}</strong>
          <small>${rulesText(rules)} · ${clockText(clock)}</small>
        </p>
        ${!isOwn && html`<${Button} class="primary" onClick=${() => ask("accept", { member })}>${tr("Accept")}<//>`}
        <${Button} onClick=${() => ask("decline", { member })}>${isOwn ? trAs("a challenge", "Withdraw") : tr("Decline")}<//>
      </div>`;
    })}
  </div>`;
}

/** @param {Props} props */
function Invitation({ club, you, page, ask }) {
  const link = linkTo(page, club.id, you.invitation ?? "");
  return html`<section aria-labelledby="invite-title">
    <h2 id="invite-title">${tr("Let people in")}</h2>
    <${LinkBox} key=${link} id="invitation" label=${tr("The club's invitation")} link=${link}>
      <p class="quiet">${tr("Whoever scans this code or opens the link can join, with only a nickname.")}</p>
    <//>
    <${ConfirmButton} question=${tr("The old code and link will stop working. Members stay in.")} onConfirm=${() => ask("renew")}>${tr("Renew the invitation")}<//>
  </section>`;
}

/** @param {Props} props */
function Tournaments({ club, you, page }) {
  const [isMaking, setMaking] = useState(false);
  const isOn = (/** @type {Club["tournaments"][0]} */ { status }) =>
    status && status !== "finished";
  const [current, over] = [
    club.tournaments.filter(isOn),
    club.tournaments.filter((each) => !isOn(each)),
  ];
  const enter = async (/** @type {Club["tournaments"][0]} */ { id, rules }) => {
    const { scale } = await call("board/rules", rules);
    await call("tournaments/enter", { tournament_id: id, level: scale && myLevel(scale) });
    await leaveFor(`/tournaments/${id}`);
  };
  if (!club.tournaments.length && !you.invitation) return null;
  return html`<section aria-labelledby="tournaments-title">
    <h2 id="tournaments-title">${tr("Tournaments")}</h2>
    ${current.map(
      (each) => html`<div class="call" key=${each.id}>
        <p>
          <a href="/tournaments/${each.id}"><strong><bdi>${titleOf(each)}</bdi></strong></a>
          <small>${rulesText(each.rules)} · ${each.status === "open" ? tr("Open for entries") : tr("Under way")} · ${playersText(each.entrants.length)}</small>
        </p>
        ${
          each.entrants.includes(you.id)
            ? html`<a class="button primary" href="/tournaments/${each.id}">${trAs("verb", "Open")}</a>`
            : html`<${Button} class="primary" onClick=${() => enter(each)}>${trAs("a tournament, oneself", "Enter")}<//>`
        }
      </div>`,
    )}
    ${you.invitation && html`<${Button} class=${!current.length && "primary"} onClick=${() => setMaking(true)}>${tr("New tournament")}<//>`}
    ${
      over.length > 0 &&
      html`<details open=${over.length < 4}>
        <summary>${tr("Earlier tournaments")}</summary>
        <ul class="plain-list">
          ${over.map((each) => html`<li><a href="/tournaments/${each.id}"><bdi>${titleOf(each)}</bdi></a><small>${each.rules.title} · ${dayOf(each.created_at)}</small></li>`)}
        </ul>
      </details>`
    }
    ${isMaking && html`<${NewTournament} club=${club.id} offers=${page.offers} onClose=${() => setMaking(false)} />`}
  </section>`;
}

/** @param {Props} props */
function InPlay({ club }) {
  if (!club.playing.length) return null;
  return html`<section aria-labelledby="playing-title">
    <h2 id="playing-title">${tr("In play")}</h2>
    <ul class="pairings">
      ${club.playing.map(
        (each) => html`<li key=${each.id}>
          <${Sides} of=${club} game=${each} /><${GameActions} about=${club} game=${each} rules=${each.rules} />
        </li>`,
      )}
    </ul>
  </section>`;
}

/** @param {Props} props */
function Membership({ club, you, ask }) {
  const end = (/** @type {string} */ name) =>
    ask(name, { member: you.id }).then(() => leaveFor("/"));
  return html`<details id="upkeep">
    <summary>${you.invitation ? tr("Manage the club") : tr("Your membership")}</summary>
    ${you.invitation && html`<${NameForm} id="club-name" label=${tr("The club's name")} action=${tr("Rename")} initial=${club.name} onName=${(/** @type {string} */ name) => ask("change", { name })} />`}
    <div class="buttons">
      <${ConfirmButton} question=${tr("You will lose any club game that you are playing. Your results stay.")} onConfirm=${() => end("remove")}>${tr("Leave the club")}<//>
      ${
        you.invitation &&
        html`<${ConfirmButton} question=${tr("The ladders will start afresh. Past games and tournaments stay.")} onConfirm=${() => ask("change", { new_term: true })}>${tr("Start a new term")}<//>
          <${ConfirmButton} question=${tr("The club will be gone for everyone, with its games, tournaments and ladders. This cannot be undone.")} onConfirm=${() => end("delete")}>${tr("Delete the club")}<//>`
      }
    </div>
  </details>`;
}
