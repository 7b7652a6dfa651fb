/** Checking the dice here in the browser, as docs/dice.md describes, so trusting no server. */

// Browsers offer SHA-256 only on https and localhost, and a phone on a room's network has neither.
import { tr, trCount } from "../lib/language.js";
import { hmac } from "../vendor/noble-hashes/hmac.js";
import { sha256 } from "../vendor/noble-hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "../vendor/noble-hashes/utils.js";

/** @import { Dice, Update } from "../types.js" */
/** @import { Witnessed } from "./seating.js" */

const FAIR_BYTES = 252;

/**
 * @param {Dice | null} dice
 * @param {Update["events"]} events All of them, as this page received them.
 * @param {Witnessed | null} witnessed
 * @param {Record<string, string>} rolls The roll that each run of faces makes.
 * @returns {{isSound: boolean, text: string}}
 */
export function checkDice(dice, events, witnessed, rolls) {
  const fail = (/** @type {string} */ text) => ({ isSound: false, text });
  if (!dice?.secret) {
    const text = tr("The secret behind the rolls is revealed when the game ends. Check them then.");
    return { isSound: true, text };
  }
  const { secret, randomness } = dice;
  const logged = events.find((event) => event.type === "created")?.commitment;
  const promises = [dice.commitment, logged, witnessed?.commitment ?? dice.commitment];
  if (promises.some((promise) => promise !== bytesToHex(sha256(utf8ToBytes(secret))))) {
    return fail(
      tr("The check fails: the secret is not the one that was promised before the game."),
    );
  }
  const added = Object.entries(witnessed?.randomness ?? {});
  const staying = added.filter(([seat, own]) => !wasTakenAway(events, seat, own));
  if (staying.some(([seat, own]) => randomness[seat] !== own)) {
    return fail(tr("The check fails: the randomness that this browser added has not been used."));
  }
  const seats = Object.keys(randomness).sort();
  const pooled = seats.map((seat) => `${seat}=${randomness[seat]}`).join(",");
  let [ply, checked] = [0, 0];
  for (const event of events) {
    ply = event.type === "take_back" ? event.ply : ply + Number(event.type === "move");
    if (event.type !== "roll") continue;
    const due = rollOf(secret, `${pooled}:${ply}`, rolls);
    if (event.roll !== due)
      return fail(
        tr("The check fails: the roll before move {number} was {roll}, and should be {due}.", {
          number: ply + 1,
          roll: event.roll,
          due,
        }),
      );
    checked++;
  }
  const all = trCount(
    "{count} roll was made, and it is as promised.",
    "All {count} rolls are as promised.",
    checked,
  );
  if (staying.length) {
    const share = tr(
      "They depend on this browser's own randomness, so the server could not have chosen them.",
    );
    return { isSound: true, text: `${all} ${share}` };
  }
  const reliance = !seats.length
    ? tr("No player added randomness, so they were fixed beforehand by the server alone.")
    : added.length
      ? tr(
          "The seat that this browser took was left before the game, and its randomness went with it. So it relies on the players who added theirs.",
        )
      : tr("This browser added no randomness, so it relies on the players who did.");
  return { isSound: true, text: `${all} ${reliance}` };
}

/**
 * Whether a seat was claimed with this randomness and then left, perhaps on another device.
 * @type {(events: Update["events"], seat: string, own: string) => boolean}
 */
function wasTakenAway(events, seat, own) {
  const seatings = events.filter((event) => event.type === "seated");
  const claim = seatings.findIndex(({ randomness }) => randomness?.[seat] === own);
  return claim >= 0 && seatings.slice(claim).some(({ players }) => players[seat] === "open");
}

/**
 * @param {string} secret
 * @param {string} turn The seats' randomness, and the ply.
 * @param {Record<string, string>} rolls
 */
function rollOf(secret, turn, rolls) {
  for (let block = 0, faces = ""; ; block++) {
    for (const byte of hmac(sha256, utf8ToBytes(secret), utf8ToBytes(`${turn}:${block}`))) {
      if (byte < FAIR_BYTES) faces += (byte % 6) + 1;
      if (faces in rolls) return rolls[faces];
    }
  }
}
