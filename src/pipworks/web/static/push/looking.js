/**
 * Telling the server that the player sees the table, so that none of their devices is notified.
 * An open socket does not show that: its tab may be hidden, or its owner gone from the screen.
 */

import { call } from "../backend.js";
import { device, dismissOwn } from "./device.js";
import { mayBeNews } from "./state.js";

/** @import { GameState } from "../game/state.js" */
/** @import { Store } from "../lib/store.js" */

const CLOCK_MS = 10_000;
const UNATTENDED_MS = 10 * 60_000;
/** After hearing that the player has no subscription on any device. */
const REST_MS = 60_000;

/** @param {Store<GameState>} store */
export function followLooking(store) {
  let [activeAt, restsUntil] = [Date.now(), 0];
  const seats = () => Object.keys(store.state.tokens ?? {});
  const isUnattended = () => Date.now() - activeAt > UNATTENDED_MS;

  async function look() {
    const { table } = store.state;
    if (document.hidden || isUnattended()) return;
    dismissOwn().catch(() => {});
    const isResting = Date.now() < restsUntil && device.state.status !== "on";
    if (isResting || !mayBeNews(table, seats())) return;
    const hasAny = await call("push/looking", { game_id: table.id }).catch(() => true);
    if (!hasAny) restsUntil = Date.now() + REST_MS;
  }

  function stir() {
    const wasUnattended = isUnattended();
    activeAt = Date.now();
    if (wasUnattended) look();
  }

  for (const input of ["pointermove", "pointerdown", "keydown", "focusin"])
    addEventListener(input, stir, { passive: true });
  document.addEventListener("visibilitychange", () => {
    activeAt = Date.now();
    look();
  });
  store.follow(({ table, tokens }) => [table.event, tokens], look);
  device.watch(look);
  setInterval(() => {
    const { clock, seat, status } = store.state.table;
    if (clock && status === "playing" && seats().includes(seat)) look();
  }, CLOCK_MS);
}
