/** Checking the dice here in the browser, as docs/dice.md describes, so trusting no server. */

import { diceWitnessed, hex } from "../seating.js";
import { hmac, sha256 } from "./sha256.js";

/** @import { GameEvent, State } from "../types.js" */

const FAIR_BYTES = 252;
const bytesOf = (/** @type {string} */ text) => new TextEncoder().encode(text);

/**
 * @param {State} state
 * @param {GameEvent[]} events All of them, as this page received them.
 * @returns {{isSound: boolean, text: string}}
 */
export function checkDice({ id, dice }, events) {
  const fail = (/** @type {string} */ why) => ({
    isSound: false,
    text: `The check fails: ${why}.`,
  });
  if (!dice?.secret) {
    const text = "The secret behind the rolls is revealed when the game ends. Check them then.";
    return { isSound: true, text };
  }
  const { secret, randomness } = dice;
  const witnessed = diceWitnessed(id);
  const promises = [
    dice.commitment,
    events[0]?.commitment,
    witnessed?.commitment ?? dice.commitment,
  ];
  if (promises.some((promise) => promise !== hex(sha256(bytesOf(secret))))) {
    return fail("the secret is not the one that was promised before the game");
  }
  if (Object.entries(witnessed?.randomness ?? {}).some(([seat, own]) => randomness[seat] !== own)) {
    return fail("the randomness that this browser added has not been used");
  }
  const seats = Object.keys(randomness).sort();
  const pooled = seats.map((seat) => `${seat}=${randomness[seat]}`).join(",");
  const rolls = events.filter(({ type }) => type === "roll");
  let ply = 0;
  for (const { type, roll, ply: claimed } of events) {
    ply = type === "take_back" ? claimed : ply + Number(type === "move");
    const due = type === "roll" ? rollOf(faces(secret, pooled, ply)) : roll;
    if (roll !== due)
      return fail(`the roll before move ${ply + 1} was ${roll}, and should be ${due}`);
  }
  const share = witnessed
    ? "They depend on this browser's own randomness, so the server could not have chosen them."
    : "This browser added no randomness, so it relies on the players who did.";
  return { isSound: true, text: `All ${rolls.length} rolls are as promised. ${share}` };
}

/**
 * @param {string} secret
 * @param {string} randomness
 * @param {number} ply
 */
function* faces(secret, randomness, ply) {
  for (let block = 0; ; block++) {
    for (const byte of hmac(bytesOf(secret), bytesOf(`${randomness}:${ply}:${block}`))) {
      if (byte < FAIR_BYTES) yield (byte % 6) + 1;
    }
  }
}

/** @param {Iterable<number>} shown */
function rollOf([one, other, big]) {
  return `${Math.max(one, other)}${Math.min(one, other)}${one === other ? `x${big}` : ""}`;
}
