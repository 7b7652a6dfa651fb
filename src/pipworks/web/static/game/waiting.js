/** A table before its game: taking a seat, inviting friends, and filling the rest. */

import { Button } from "../lib/controls.js";
import { recall, remember } from "../lib/preferences.js";
import { html, useRef, useState } from "../lib/ui.js";
import { LevelMenu, playerOf, preferredChoice, RatingField } from "../rating/level-fields.js";
import { LinkBox } from "./link-box.js";
import { claimSeats, forgetRandomness, SITTING } from "./seating.js";
import { held, seatsOf } from "./state.js";

/** @import { Props } from "./page.js" */
/** @import { Session } from "./session.js" */

/** @param {Props} props */
export function WaitingRoom({ session, state, site }) {
  const [{ setup, table, invitation }, own] = [state, held(state)];
  const { name: game, scale } = setup;
  const [name, setName] = useState(() => recall("name", ""));
  const [choice, setChoice] = useState(() => scale && preferredChoice(game, scale));
  const rating = useRef(/** @type {HTMLInputElement | null} */ (null));
  const mayJoin = table.public || invitation !== null;
  const mayFill = setup.facts.has_computer && own.some((seat) => table.hosts.includes(seat));
  const isGuest = !own.length && seatsOf(state, "person", "program").length > 0;
  const link = invitation ? `${site.address}#invite=${invitation}` : site.address;
  const level = { name: game, scale, choice, onChoice: setChoice };

  const row = (/** @type {string} */ seat) => {
    const [title, expected] = [setup.titles[seat], table.occupants[seat].name];
    const take = own.length ? "Me too" : "Sit here";
    const give = () =>
      rating.current?.reportValidity() &&
      session.apply(session.table.handOver(session.tokensOf(), seat, playerOf(choice, scale)));
    return html`<li key=${seat}>
      <span>${expected ? `${title}, kept for ${expected}` : title}</span>
      ${
        mayJoin &&
        html`<${Button} class=${own.length ? "" : "primary"} kind=${SITTING} aria-label="${take}: ${title}"
        onClick=${() => join(session, seat, name.trim())}>${take}<//>`
      }
      ${mayFill && html`<${Button} kind=${SITTING} aria-label="Computer: ${title}" onClick=${give}>Computer<//>`}
    </li>`;
  };
  return html`<section id="waiting" class="waiting" aria-label="The seats">
    ${!mayJoin && !own.length && html`<p id="uninvited">This table is private. You can watch, or ask its host for the invitation link.</p>`}
    ${
      mayJoin &&
      !isGuest &&
      html`<${LinkBox} id="invite" label="Invitation link" link=${link} key=${link}>
      <p>Send this link to your friends, or let them scan it.</p>
    <//>`
    }
    ${
      mayJoin &&
      !own.length &&
      html`<div id="joining" class="row">
      <label for="name">Your name</label>
      <input id="name" type="text" maxlength=${site.longestName} placeholder="optional" autocomplete="nickname"
        value=${name} onInput=${(/** @type {{target: HTMLInputElement}} */ { target }) => setName(target.value)} />
    </div>`
    }
    <ul id="open-seats" class="open-seats" aria-label="Open seats">${seatsOf(state, "open").map(row)}</ul>
    ${
      mayFill &&
      html`<div id="stand-in">
      <div class="row">
        <label for="stand-in-level">The computer's level</label>
        <${LevelMenu} id="stand-in-level" ...${level} />
      </div>
      <${RatingField} label="the rating for the computer" field=${rating} ...${level} />
    </div>`
    }
  </section>`;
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

/** @param {Session} session */
export async function standUp(session) {
  try {
    for (const [seat, token] of Object.entries(session.state.tokens ?? {})) {
      await session.apply(session.table.leave([token], seat));
      forgetRandomness(session.state.table.id, seat);
    }
  } finally {
    await session.sit(session.tokensOf());
  }
}
