/** What a seated player may do besides moving. */

import * as backend from "../backend.js";
import { download, leaveFor } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { doubt } from "./choices.js";
import { confirmationOf } from "./confirmations.js";
import { noteHelp } from "./rated.js";
import { addressOf, claimSeats } from "./seating.js";
import { playersAt } from "./tutor.js";

/** @import { SeatChoice } from "../types.js" */
/** @import { Session } from "./session.js" */

/**
 * What every button for one of the player's choices does.
 * @type {(session: Session, choice: SeatChoice) => unknown}
 */
export function choose(session, choice) {
  if (confirmationOf(session.state, choice)) return session.store.set({ confirming: choice });
  return carryOut(session, choice);
}

/**
 * @param {Session} session
 * @param {SeatChoice} choice
 * @param {string} [player] The computer, if it is to play at a level that was chosen.
 */
export async function carryOut(session, choice, player) {
  const { store, table, state } = session;
  try {
    if (choice.act === "watch_rematch")
      return await leaveFor(backend.link(`/games/${state.table.rematch}`));
    if (["offer_rematch", "join_rematch", "go_to_rematch"].includes(choice.act))
      return await rematch(session, choice.act !== "offer_rematch");
    await session.apply(table.act(session.secrets, choice, player));
  } finally {
    store.update(doubt);
  }
}

/** @param {Session} session */
export async function hint({ adviser, store }) {
  const [best] = await adviser.ask(playersAt(store.state));
  if (!best) return;
  noteHelp(store);
  announce(`${tr("The best move is {move}.", { move: best.move })} ${best.why}`);
}

/** @param {Session} session */
export async function takeBack(session) {
  try {
    await session.apply(session.table.takeBack(session.tokensOf(), session.state.table.ply));
  } catch (error) {
    session.store.update(doubt);
    if (!(error instanceof backend.Refusal && error.isConflict)) throw error;
    throw new Error(tr("the game had already changed, so nothing more is taken back"));
  }
}

/** @type {(session: Session, accepting: boolean) => Promise<void>} */
async function rematch(session, accepting) {
  const next = await session.table.rematch(session.tokensOf(), accepting);
  const open = Object.entries(next.invitations).filter(
    ([seat]) => next.occupants[seat].kind === "open",
  );
  // If a claim fails, the next table shows why, or has the seat waiting.
  const claimed = await claimSeats(next, Object.fromEntries(open)).catch(() => ({}));
  return leaveFor(addressOf(next.id, Object.values({ ...next.tokens, ...claimed })));
}

/** @param {Session} session */
export async function downloadRecord({ table, state }) {
  download(new Blob([await table.record()]), `${state.setup.name}-${state.table.id}.pip`);
}
