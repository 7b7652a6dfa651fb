/** A table before its game: taking a seat, inviting friends, and filling the rest. */

import { FACTS, SCALE, SEATS, titleOf } from "../board/seats.js";
import { button, onClick } from "../lib/actions.js";
import { announce, byId, find, make } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { LevelChoice } from "../rating/level-choice.js";
import { claimSeats, forgetRandomness, SITTING } from "./seating.js";
import { showLink } from "./sharing.js";

/** @import { Session } from "./session.js" */

const nameField = find("#name", HTMLInputElement);
nameField.value = recall("name", "");
const { name: gameName = "" } = byId("table").dataset;
const standIn = SCALE && new LevelChoice(byId("stand-in"), gameName, SCALE);
let drawn = "";

/**
 * @param {Session} session
 * @param {(tokens: string[]) => Promise<void>} sitAgain For when a seat has been taken or left.
 */
export function showWaiting(session, sitAgain) {
  const { state, held, invitation } = session;
  const [room, isWaiting] = [byId("waiting"), state.status === "waiting"];
  if (!room.hidden && !isWaiting) {
    sound("notice");
    if (state.status === "playing") announce("All seats are taken, and the game begins.");
    scrollTo({ top: 0 });
  }
  room.hidden = !isWaiting;
  if (!isWaiting) byId("stand-up").hidden = true;
  byId("table").classList.toggle("is-waiting", isWaiting);
  const facts = JSON.stringify([state.seats, state.hosts, held, invitation]);
  if (!isWaiting || facts === drawn) return;
  drawn = facts;

  const mayJoin = state.public || invitation !== null;
  const mayFill = FACTS.has_computer && held.some((seat) => state.hosts.includes(seat));
  byId("joining").hidden = !mayJoin || held.length > 0;
  byId("uninvited").hidden = mayJoin || held.length > 0;
  byId("stand-in").hidden = !mayFill;
  const isGuest = !held.length && Object.values(state.seats).includes("human");
  byId("invite").hidden = !mayJoin || isGuest;
  byId("stand-up").hidden = !held.length;
  onClick(byId("stand-up"), () => standUp(session, sitAgain), SITTING);
  if (!byId("invite").hidden) showLink(byId("invite"), invitation ? `invite=${invitation}` : "");

  const rows = SEATS.filter((seat) => state.seats[seat] === "open").map((seat) => {
    const [row, title] = [make("li", ""), titleOf(seat)];
    const expected = state.names[seat] === "Open seat" ? "" : `, kept for ${state.names[seat]}`;
    row.append(make("span", title + expected));
    const take = () => join(session, seat, sitAgain);
    const give = () =>
      standIn.isValid() &&
      session.apply(session.table.handOver(session.tokensOf(), seat, standIn.player));
    if (mayJoin)
      row.append(
        about(
          title,
          button(held.length ? "Me too" : "Sit here", take, held.length ? "" : "primary", SITTING),
        ),
      );
    if (mayFill) row.append(about(title, button("Computer", give, "", SITTING)));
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
 * @param {(tokens: string[]) => Promise<void>} sitAgain
 */
async function join({ state, invitation, tokens }, seat, sitAgain) {
  const name = nameField.value.trim();
  remember("name", name);
  try {
    const gained = await claimSeats(state, { [seat]: invitation }, name || undefined);
    await sitAgain(Object.values({ ...tokens, ...gained }));
  } catch (error) {
    sitAgain([]).catch(() => {}); // If only the answer was lost, the seat is this browser's.
    throw error;
  }
}

/**
 * @param {Session} session
 * @param {(tokens: string[]) => Promise<void>} sitAgain
 */
async function standUp(session, sitAgain) {
  try {
    for (const seat of session.held) {
      await session.apply(session.table.leave(session.tokensOf([seat]), seat));
      forgetRandomness(session.state.id, seat);
    }
  } finally {
    await sitAgain(session.tokensOf());
  }
}
