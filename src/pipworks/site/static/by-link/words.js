/** What is said of a game by link. Nothing here touches the page. */

import { tr } from "../lib/language.js";

/**
 * @typedef {object} LinkState `links/operations.py` has it.
 * @property {number} event
 * @property {"light" | "dark"} team
 * @property {Record<string, string>} names
 * @property {string} link
 * @property {"move" | "offer_draw" | "accept_draw" | "resign"} act
 * @property {"unsent" | "sent" | null} sending
 * @property {boolean} is_settled
 * @property {boolean} has_friend_switched
 */
/** @typedef {{id: string, outcome: string, ply: number, text: string}} Opened */
/** @typedef {{title: string, text: string, anyway?: string}} Verdict */

/** @type {(state: LinkState) => "light" | "dark"} */
export const friendsTeam = ({ team }) => (team === "light" ? "dark" : "light");

/**
 * @param {LinkState} state
 * @param {{hasMoved: boolean, isOver: boolean}} game
 * @returns {[button: string, message: string]} The message goes with the link.
 */
export function sendingOf({ act }, { hasMoved, isOver }) {
  if (act === "resign") return [tr("Send your resignation"), tr("I resign.")];
  if (act === "accept_draw") return [tr("Send your answer"), tr("I accept the draw.")];
  if (isOver) return [tr("Send this move"), tr("Here is the last move of our game.")];
  if (!hasMoved) return [tr("Send the invitation"), tr("Play a game with me. Your move.")];
  if (act === "offer_draw") return [tr("Send this move"), tr("Your move, and I offer a draw.")];
  return [tr("Send this move"), tr("Your move.")];
}

/**
 * Beside the board.
 * @param {LinkState} state
 * @param {{isOffering: boolean, isOver: boolean}} game
 */
export function noteOf(state, { isOffering, isOver }) {
  const [{ sending }, friend] = [state, state.names[friendsTeam(state)]];
  if (isOver)
    return sending === "unsent" ? tr("Your friend learns of the end from this link.") : "";
  if (isOffering && sending !== "sent") return tr("Your offer of a draw goes with the link.");
  if (isOffering) return tr("You have offered a draw. Open the answer when it comes.");
  if (sending === "unsent") return "";
  if (sending)
    return friend
      ? tr("When {friend} answers, open their link.", { friend })
      : tr("When your friend answers, open their link.");
  if (state.has_friend_switched)
    return tr("Your friend changed browsers, so these rolls had no promise behind them.");
  if (state.is_settled) return "";
  return friend
    ? tr("{friend} sent you this game. Play your turn, then send a link back.", { friend })
    : tr("A friend sent you this game. Play your turn, then send a link back.");
}

const TWO_WAYS = tr("Keep it as a separate game");

/** @type {(opened: Opened, seats: number) => Verdict | undefined} For a link that changed nothing. */
export function verdictOn({ outcome, ply }, seats) {
  /** @type {Record<string, Verdict>} */
  const verdicts = {
    own: {
      title: tr("This is your own link"),
      text: tr(
        "It is for your friend to open. Nothing has changed, and this is the game as it stands.",
      ),
    },
    stale: {
      title: tr("This link is out of date"),
      text: tr(
        "The game has gone on since it was sent. Nothing has changed, and this is the game as it stands.",
      ),
    },
    over: {
      title: tr("The game had already ended"),
      text: tr(
        "This link crossed with the end of the game, so nothing has changed. If your friend does not know, send them your last link.",
      ),
    },
    elsewhere: {
      title: tr("Did you play on another device?"),
      text: tr(
        "This link holds play of yours that was not made in this browser. Nothing has changed yet. If you did not play it, ask your friend.",
      ),
      anyway: tr("Yes, go on from this link"),
    },
    dice: {
      title: tr("This link changes the dice"),
      text: tr(
        "Its rolls do not follow from the link that this browser made, so nothing has changed. If you sent your last move from another browser, that explains it.",
      ),
      anyway: TWO_WAYS,
    },
    rewritten: {
      title: tr("This link rewrites earlier moves"),
      text: tr(
        "From move {number} on, it differs from the game in this browser, so nothing has changed. One of you may have played that turn twice, in two browsers.",
        { number: Math.floor(ply / seats) + 1 },
      ),
      anyway: TWO_WAYS,
    },
  };
  return verdicts[outcome];
}

/** @type {(code: string) => string} For a link that could not be opened, by the refusal's code. */
export function adviceOn(code) {
  if (code === "newer")
    return tr(
      "Nothing has changed. Stay online for a moment, so that this browser gets that version, and then reload this page.",
    );
  return ["cut_off", "damaged"].includes(code)
    ? tr(
        "Nothing has changed. Copy the whole message and paste it here, or ask your friend to send it again.",
      )
    : "";
}
