/** The seats' clocks. They only show the time: the back end decides when it is up. */

import { trCount } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { sound } from "../lib/sounds.js";
import { duration } from "../lib/text.js";
import { classes, html, useLayoutEffect, useState } from "../lib/ui.js";
import { held, isOver } from "./state.js";

/** @import { Session } from "./session.js" */
/** @import { GameState } from "./state.js" */

const TICK_MS = 200;
const LOW_SECONDS = 20;
/** A server stops its clocks in an outage, and a sleeping device stops its own. */
const READING_MS = 15_000;

/**
 * @param {GameState} state
 * @param {string} seat
 * @param {number} now
 */
export function clockOf({ table, heardAt, lostAt }, seat, now) {
  const isWaiting = table.status === "waiting" || table.awaited.length > 0;
  const isDue = table.status === "playing" && seat === table.seat && !isWaiting;
  const spent = isDue ? ((lostAt ?? now) - heardAt) / 1000 : 0;
  const left = Math.max(0, (table.clocks?.[seat] ?? 0) - spent);
  const [isRunning, isPaused] = [isDue && !lostAt, isWaiting || (isDue && Boolean(lostAt))];
  const isLow = isRunning && left < LOW_SECONDS;
  return { left, seconds: Math.ceil(left), isPaused, isRunning, isLow };
}

/** @param {boolean} isRunning While it is, the component is drawn again and again. */
export function useTicking(isRunning) {
  const [, tick] = useState(0);
  useLayoutEffect(() => {
    const timer = isRunning ? setInterval(() => tick(performance.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);
}

/** @param {{state: GameState, seat: string}} props */
export function Clock({ state, seat }) {
  const { seconds, isPaused, isRunning, isLow } = clockOf(state, seat, performance.now());
  useTicking(isRunning);
  useLayoutEffect(() => {
    if (!isLow || !held(state).includes(seat)) return;
    sound("notice");
    announce(
      trCount("{seat} has {count} second left.", "{seat} has {count} seconds left.", seconds, {
        seat: state.setup.titles[seat],
      }),
    );
  }, [isLow]);
  return html`<span class=${classes("clock", isLow && "low", isPaused && "paused")} role="timer">${duration(seconds)}</span>`;
}

/**
 * The clocks wait until each player has seen the full table, and are then read now and again.
 * @param {Session} session
 */
export function followClocks(session) {
  const isAwaited = (/** @type {GameState} */ state) =>
    Boolean(state.shown) && held(state).some((seat) => state.table.awaited.includes(seat));
  const arrive = () =>
    isAwaited(session.state) &&
    !document.hidden &&
    session.apply(retrying(() => session.table.arrive(session.tokensOf()))).catch(report);
  const read = () => isOver(session.state) || document.hidden || session.refresh();
  session.store.follow(isAwaited, arrive);
  setInterval(
    () => performance.now() - session.state.heardAt > READING_MS && read(),
    READING_MS / 3,
  );
  document.addEventListener("visibilitychange", () => arrive() || read());
}
