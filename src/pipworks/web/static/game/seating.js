/** Starting games and taking seats. */

import * as backend from "../backend.js";
import { recall, remember } from "../lib/preferences.js";

/** @import { Summary } from "../types.js" */

/** @typedef {{commitment: string, randomness: Record<string, string>}} Witnessed */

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
  const state = await backend.createTable({ ...plan, seats });
  const invitations = Object.fromEntries(own.map((seat) => [seat, state.invitation]));
  const secrets = Object.values(await claimSeats(state, invitations));
  if (!own.length && state.invitation) secrets.push(`invite=${state.invitation}`);
  location.assign(`/games/${state.id}#${secrets.join(",")}`);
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
