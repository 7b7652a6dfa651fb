/** A table before its game: taking a seat, inviting friends, and filling the rest. */

import { FACTS, SEATS, titleOf } from "../board/seats.js";
import { announce, button, byId, find, make } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { claimSeats } from "./seating.js";
import { showLink } from "./sharing.js";

/** @import { Session } from "./session.js" */

const nameField = find("#name", HTMLInputElement);
nameField.value = recall("name", "");
let drawn = "";

/**
 * @param {Session} session
 * @param {() => Promise<void>} sitAgain For when the link has gained a seat.
 */
export function showWaiting(session, sitAgain) {
  const { state, held, invitation } = session;
  const [room, isWaiting] = [byId("waiting"), state.status === "waiting"];
  if (!room.hidden && !isWaiting) {
    sound("notice");
    announce("All seats are taken, and the game begins.");
    scrollTo({ top: 0 });
  }
  room.hidden = !isWaiting;
  byId("table").classList.toggle("is-waiting", isWaiting);
  const facts = JSON.stringify([state.seats, held, invitation]);
  if (!isWaiting || facts === drawn) return;
  drawn = facts;

  const mayJoin = state.public || invitation !== null;
  const mayFill = FACTS.has_computer && held.some((seat) => state.hosts.includes(seat));
  byId("joining").hidden = !mayJoin || held.length > 0;
  byId("uninvited").hidden = mayJoin || held.length > 0;
  byId("stand-in").hidden = !mayFill;
  byId("invite").hidden = !mayJoin || !held.length;
  if (!byId("invite").hidden) showLink(byId("invite"), invitation ? `invite=${invitation}` : "");

  const rows = SEATS.filter((seat) => state.seats[seat] === "open").map((seat) => {
    const [row, title] = [make("li", ""), titleOf(seat)];
    const expected = state.names[seat] === "Open seat" ? "" : `, kept for ${state.names[seat]}`;
    row.append(make("span", title + expected));
    const take = () => join(session, seat).then(sitAgain);
    const give = () => {
      const player = `bot:${find("#stand-in select", HTMLSelectElement).value}`;
      return session.apply(session.table.handOver(session.tokensOf(), seat, player));
    };
    if (mayJoin)
      row.append(
        about(
          title,
          button(held.length ? "Me too" : "Sit here", take, held.length ? "" : "primary"),
        ),
      );
    if (mayFill) row.append(about(title, button("Computer", give)));
    return row;
  });
  byId("open-seats").replaceChildren(...rows);
}

/**
 * @param {string} title
 * @param {HTMLElement} element
 */
function about(title, element) {
  element.ariaLabel = `${element.textContent}: ${title}`;
  return element;
}

/**
 * @param {Session} session
 * @param {string} seat
 */
async function join({ state, invitation, tokens }, seat) {
  const name = nameField.value.trim();
  remember("name", name);
  const gained = await claimSeats(state, { [seat]: invitation }, name || undefined);
  const secrets = Object.values({ ...tokens, ...gained });
  if (invitation) secrets.push(`invite=${invitation}`);
  history.replaceState(null, "", `#${secrets.join(",")}`);
}
