/** Who is in the club and who is here: challenging them, and an organiser's say over them. */

import { LinkBox } from "../game/link-box.js";
import { Button, Dialog, GlyphButton } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { html, useState } from "../lib/ui.js";
import { ConfirmButton, linkTo, NameForm } from "./parts.js";
import { membersOf } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Member } from "../types.js" */
/** @import { Props } from "./club-page.js" */

const FIRST_SHOWN = 30;

/** @param {Props & {here: string[]}} props */
export function Members(props) {
  const { club, you, page, here, ask } = props;
  const [game, setGame] = useState(page.offers[0].usual);
  const [managed, setManaged] = useState("");
  const [isWhole, setWhole] = useState(false);
  const members = membersOf(club, [...here, you.id]);
  const present = members.filter(({ isHere }) => isHere).length;
  const shown = isWhole ? members : members.slice(0, Math.max(FIRST_SHOWN, present));
  const member = members.find(({ id }) => id === managed);
  const row = (/** @type {typeof members[0]} */ each) => {
    const notes = [
      each.id === you.id && tr("you"),
      each.is_organiser && tr("organiser"),
      each.isPlaying
        ? trAs("in a game now", "playing")
        : each.isHere
          ? trAs("present", "here")
          : !each.has_phone && tr("no phone"),
    ];
    const canPlay = each.isHere && !each.isPlaying && each.id !== you.id && !you.table;
    return html`<li key=${each.id} class=${each.isHere && "here"}>
      <span><bdi>${each.name}</bdi><small>${notes.filter(Boolean).join(" · ")}</small></span>
      ${canPlay && html`<${Button} aria-label=${tr("Challenge {player}", { player: each.name })} onClick=${() => ask("challenge", { member: each.id, game })}>${trAs("verb", "Challenge")}<//>`}
      ${you.invitation && html`<${GlyphButton} glyph="edit" label=${tr("Manage {player}", { player: each.name })} onClick=${() => setManaged(each.id)} />`}
    </li>`;
  };
  return html`<section aria-labelledby="members-title">
    <h2 id="members-title">${tr("Members")} <small>${tr("{present} of {total} here", { present, total: members.length })}</small></h2>
    <div class="row" hidden=${present < 2}>
      <label for="challenge-rules">${trAs("which game to challenge to", "Play")}</label>
      <select id="challenge-rules" value=${game} onChange=${(/** @type {Typed} */ { currentTarget }) => setGame(currentTarget.value)}>
        ${page.offers.flatMap(({ choices, sets }) => sets.map((set) => html`<option value=${set.game}>${choices.title} · ${set.title}</option>`))}
      </select>
    </div>
    <ul class="members">${shown.map(row)}</ul>
    ${shown.length < members.length && html`<${Button} onClick=${() => setWhole(true)}>${tr("Show all members")}<//>`}
    ${member && html`<${Managing} member=${member} onClose=${() => setManaged("")} ...${props} />`}
  </section>`;
}

/** @param {Props & {member: Member, onClose: () => void}} props */
function Managing({ club, you, page, ask, member, onClose }) {
  const [link, setLink] = useState("");
  const own = { member: member.id };
  const change = (/** @type {object} */ asked) =>
    ask("change-member", { ...own, ...asked }).then(onClose);
  const wayBack = async () => setLink(linkTo(page, club.id, `back=${await ask("way-back", own)}`));
  const removal = tr(
    "{player} will lose any club game under way, and cannot join again with the present invitation. Their results stay.",
    { player: member.name },
  );
  return html`<${Dialog} id="member" title=${member.name} onClose=${onClose}>
    ${
      link
        ? html`<${LinkBox} key=${link} id="way-back" label=${tr("The way back in")} link=${link}>
            <p>${tr("Show this to {player} alone. It moves their place in the club to the phone that opens it, once, within a day.", { player: member.name })}</p>
          <//>`
        : html`<${NameForm} id="member-name" label=${tr("Name in this club")} action=${tr("Rename")} initial=${member.name}
              onName=${(/** @type {string} */ name) => change({ name })} />
            <div class="choices">
              <${Button} onClick=${wayBack}>${member.has_phone ? tr("Lost phone: give a way back in") : tr("Got a phone: give a way in")}<//>
              ${member.has_phone && html`<${Button} onClick=${() => change({ is_organiser: !member.is_organiser })}>${member.is_organiser ? tr("Make an ordinary member") : tr("Make an organiser")}<//>`}
              ${member.id !== you.id && html`<${ConfirmButton} question=${removal} onConfirm=${() => ask("remove", own)}>${tr("Remove from the club")}<//>`}
            </div>`
    }
  <//>`;
}
