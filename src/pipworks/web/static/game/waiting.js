/** A table before its game: taking a seat, inviting friends, and filling the rest. */

import { call } from "../backend.js";
import { Button } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { LevelMenu, playerOf, preferredChoice, RatingField } from "../rating/level-fields.js";
import { carryOut } from "./actions.js";
import { choiceOf, choicesOf } from "./choices.js";
import { LinkBox } from "./link-box.js";
import { claimSeats, SITTING } from "./seating.js";
import { held, seatsOf } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Props } from "./page.js" */
/** @import { Session } from "./session.js" */

/** @param {Props} props */
export function WaitingRoom({ session, state, site }) {
  const [{ setup, table, invitation }, own] = [state, held(state)];
  const { name: game, scale } = setup;
  const [typed, setName] = useState(/** @type {string | undefined} */ (undefined));
  const [nickname, setNickname] = useState(() => recall("name", ""));
  const name = typed ?? nickname;
  useLayoutEffect(() => {
    if (site.isStatic || own.length) return;
    call("players/me", {}).then(
      (me) => me?.name && setNickname(me.name),
      () => {},
    );
  }, [own.length]);
  const [choice, setChoice] = useState(() => scale && preferredChoice(game, scale));
  const rating = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [mayJoin, mayFill] = [choiceOf(state, "sit"), choiceOf(state, "fill")];
  const isGuest =
    !own.length && !choiceOf(state, "cancel") && seatsOf(state, "person", "program").length > 0;
  const link = invitation ? `${site.address}#invite=${invitation}` : site.address;
  const level = { name: game, scale, choice, onChoice: setChoice };
  const linkBox = (/** @type {string} */ words) =>
    (table.public || invitation) &&
    mayJoin &&
    !isGuest &&
    html`<${LinkBox} id="invite" label=${tr("Invitation link")} link=${link} key=${link}><p>${words}</p><//>`;

  const row = (/** @type {string} */ seat) => {
    const [title, take] = [setup.titles[seat], own.length ? tr("Me too") : tr("Sit here")];
    const [sit, fill] = ["sit", "fill"].map((act) =>
      choicesOf(state).find((each) => each.act === act && each.seats[0] === seat),
    );
    const give = () =>
      fill && rating.current?.reportValidity() && carryOut(session, fill, playerOf(choice, scale));
    return html`<li key=${seat}>
      <span>${openSeat(state, seat)}</span>
      ${
        sit &&
        html`<${Button} class=${own.length ? "" : "primary"} kind=${SITTING} aria-label=${own.length ? tr("Me too: {seat}", { seat: title }) : tr("Sit here: {seat}", { seat: title })}
        onClick=${() => join(session, seat, name.trim())}>${take}<//>`
      }
      ${fill && html`<${Button} kind=${SITTING} aria-label=${tr("Computer: {seat}", { seat: title })} onClick=${give}>${tr("Computer")}<//>`}
    </li>`;
  };
  return html`<section id="waiting" class="waiting" aria-label=${tr("The seats")}>
    ${!mayJoin && !own.length && html`<p id="uninvited">${tr("This table is private. You can watch, or ask its host for the invitation link.")}</p>`}
    ${!table.rematch_of && linkBox(tr("Send this link to your friends, or let them scan it."))}
    ${table.rematch_of && own.length > 0 && html`<p>${tr("The others are being asked to join the rematch. Their seats are kept for them.")}</p>`}
    ${
      mayJoin &&
      !own.length &&
      html`<div id="joining" class="row">
      <label for="name">${tr("Your name")}</label>
      <input id="name" type="text" maxlength=${site.longestName} placeholder=${tr("optional")} autocomplete="nickname"
        value=${name} onInput=${(/** @type {Typed} */ event) => setName(event.currentTarget.value)} />
    </div>`
    }
    <ul id="open-seats" class="roster" aria-label=${tr("Open seats")}>${seatsOf(state, "open").map(row)}</ul>
    ${
      mayFill &&
      html`<div id="stand-in">
      <div class="row">
        <label for="stand-in-level">${tr("The computer's level")}</label>
        <${LevelMenu} id="stand-in-level" ...${level} />
      </div>
      <${RatingField} label=${tr("the rating for the computer")} field=${rating} ...${level} />
    </div>`
    }
    ${table.rematch_of && linkBox(tr("To give a seat to someone else, send them this link."))}
  </section>`;
}

/** @type {(state: Props["state"], seat: string) => string} */
function openSeat({ setup, table }, seat) {
  const [title, { name }] = [setup.titles[seat], table.occupants[seat]];
  const blanks = { seat: title, player: name };
  if (table.declined.includes(seat))
    return name ? tr("{seat}: {player} has declined", blanks) : tr("{seat}: declined", blanks);
  return name ? tr("{seat}, kept for {player}", blanks) : title;
}

/** @type {(session: Session, seat: string, name: string) => Promise<void>} */
async function join(session, seat, name) {
  const { table, invitation } = session.state;
  remember("name", name);
  const gained = await claimSeats(table, { [seat]: invitation }, name || undefined).catch(
    (error) => {
      session.sit([]).catch(() => {}); // If only the answer was lost, the seat is this browser's.
      throw error;
    },
  );
  await session.sit([...session.tokensOf(), ...Object.values(gained)]);
}
