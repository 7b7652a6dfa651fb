/** What a seated player may do besides moving. */

import * as backend from "../backend.js";
import { download, leaveFor } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { createRef, focusOn } from "../lib/ui.js";
import { noteOffer } from "./concession.js";
import { askFirst } from "./confirmations.js";
import { noteHelp } from "./rated.js";
import { addressOf, claimSeats, tabTokens } from "./seating.js";
import { held, playing } from "./state.js";

/** @import { Session } from "./session.js" */

const STAND_IN = "bot:club";

/** The button that is left of the computer's offer to resign. */
export const concedeButton = createRef();

/** @satisfies {Record<string, (session: Session, seats: string[]) => unknown>} */
export const ACTIONS = {
  askToResign: ({ store }, seats) => store.update(askFirst, "resign", seats),
  resign: (at, seats) => at.apply(at.table.setResigning(at.tokensOf(seats), true)),
  playOn: (at, seats) => at.apply(at.table.setResigning(at.tokensOf(seats), false)),
  offerDraw: (at, seats) => at.apply(at.table.setDrawing(at.tokensOf(seats), true)),
  acceptDraw: (at, seats) => at.apply(at.table.acceptDraw(at.tokensOf(seats))),
  declineDraw: (at, seats) => at.apply(at.table.setDrawing(at.tokensOf(seats), false)),
  unseatBot: (at, seats) => at.apply(at.table.unseatBot(at.tokensOf(seats))),
  acceptResignation: (at) => at.apply(at.table.acceptResignation(at.tokensOf())),
  replace: (at, [seat]) =>
    at.apply(at.table.handOver(at.tokensOf(playing(at.state)), seat, STAND_IN)),

  declineResignation({ store }) {
    store.update(noteOffer, { isDeclined: true });
    focusOn(concedeButton);
  },

  async handOver(at, seats) {
    for (const seat of seats) await at.apply(at.table.handOver(at.tokensOf(), seat, STAND_IN));
  },

  async comeBack(at, seats) {
    for (const seat of seats) await at.apply(at.table.handOver(at.tokensOf([seat]), seat, "human"));
  },

  cancel(at) {
    const { invitation } = at.state;
    return at.apply(at.table.cancel([...at.tokensOf(), ...(invitation ? [invitation] : [])]));
  },
};

/** @param {Session} session */
export async function hint({ adviser, store }) {
  const [best] = await adviser.ask();
  if (!best) return;
  noteHelp(store);
  announce(`The best move is ${best.move}. ${best.why}`);
}

/** @param {Session} session */
export async function takeBack(session) {
  try {
    await session.apply(session.table.takeBack(session.tokensOf(), session.state.table.ply));
  } catch (error) {
    if (!(error instanceof backend.Refusal && error.isConflict)) throw error;
    throw new Error("the game had already changed, so nothing more is taken back");
  }
}

/** @param {Session} session */
export async function rematch(session) {
  const { state, table } = session;
  if (!held(state).length) return leaveFor(backend.link(`/games/${state.table.rematch}`));
  const next = await table.rematch(session.tokensOf());
  const open = Object.entries(next.invitations).filter(
    ([seat]) => next.occupants[seat].kind === "open",
  );
  const seated = Object.values(await claimSeats(next, Object.fromEntries(open)));
  return leaveFor(addressOf(next.id, [...tabTokens(next.id), ...seated]));
}

/** @param {Session} session */
export async function downloadRecord({ table, state }) {
  download(new Blob([await table.record()]), `${state.setup.name}-${state.table.id}.pip`);
}
