/** Starting games and taking seats. */

import * as backend from "../backend.js";
import { leaveFor } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";

/** @import { Summary } from "../types.js" */

/** @typedef {{commitment: string, randomness: Record<string, string>}} Witnessed */

/** The kind of every action that takes a seat, so that no two do at once. */
export const SITTING = "sitting";
const WATCHED_MOVE_SECONDS = 1.8;

/**
 * Creates a game and goes to it, holding every seat that is for a person.
 *
 * Those seats start open and are then claimed, so that this browser has seen the server's
 * commitment to the dice before it adds its own randomness.
 * @param {{game: string, seats: Record<string, string>} & Record<string, unknown>} plan
 */
export async function startGame(plan) {
  const own = Object.keys(plan.seats).filter((seat) => plan.seats[seat] === "human");
  const seats = { ...plan.seats, ...Object.fromEntries(own.map((seat) => [seat, "open"])) };
  const pace = WATCHED_MOVE_SECONDS * chosenPace();
  const state = await backend.createTable({ ...plan, seats, clock_waits: true, pace });
  const invitations = Object.fromEntries(own.map((seat) => [seat, state.invitation]));
  // The table exists by now. If a claim fails, the seat can be taken there.
  const tokens = Object.values(await claimSeats(state, invitations).catch(() => ({})));
  return leaveFor(addressOf(state.id, tokens, tokens.length ? null : state.invitation));
}

/** Whatever follows the `#` of a seat's link or an invitation. */
export function secretsInAddress() {
  const parts = location.hash.slice(1).split(/,|%2C/i);
  const tokens = parts.flatMap((part) => part.match(/^[0-9a-z]+$/i) ?? []);
  return { tokens, invitation: location.hash.match(/invite=([0-9a-z]+)/i)?.[1] ?? null };
}

/** @type {(id: string) => string[]} */
export const tabTokens = (id) => recall(`seats:${id}`, [], THIS_TAB);

/**
 * A table's address, fit to be sent to a friend: this tab keeps the tokens. They stay in the
 * address only where the browser keeps nothing, as the seats would otherwise be lost.
 * @param {string} id
 * @param {string[]} tokens
 * @param {string | null} [invitation]
 */
export function addressOf(id, tokens, invitation) {
  const secrets = remember(`seats:${id}`, tokens, THIS_TAB) ? [] : [...tokens];
  if (invitation) secrets.push(`invite=${invitation}`);
  return backend.link(`/games/${id}`) + (secrets.length ? `#${secrets.join(",")}` : "");
}

/**
 * @param {Summary} state
 * @param {Record<string, string | null>} invitations For each seat wanted.
 * @param {string} [name]
 * @returns {Promise<Record<string, string>>} The token of each seat.
 */
export async function claimSeats({ id, dice }, invitations, name) {
  /** @type {Record<string, string>} */
  const tokens = {};
  for (const [seat, invitation] of Object.entries(invitations)) {
    const randomness = hex(crypto.getRandomValues(new Uint8Array(16)));
    const seated = await new backend.RemoteTable(id).claim(seat, { invitation, name, randomness });
    Object.assign(tokens, seated.tokens);
    if (dice) {
      const added = { ...diceWitnessed(id)?.randomness, [seat]: randomness };
      remember(`dice:${id}`, { commitment: dice.commitment, randomness: added });
    }
  }
  return tokens;
}

/**
 * What this browser saw and added before a game's first roll.
 * @param {string} id
 * @returns {Witnessed | null}
 */
export function diceWitnessed(id) {
  return recall(`dice:${id}`, null);
}

/** @param {Uint8Array} bytes */
function hex(bytes) {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
