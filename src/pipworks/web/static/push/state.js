/** Whether notifications can be had, when they are worth offering, and what a table has for them. */

/** @import { Summary } from "../types.js" */

/** @typedef {"insecure" | "home-screen" | "unsupported" | "blocked"} Obstacle */
/** @typedef {Obstacle | "off" | "checking" | "on" | "failed"} Status */

/**
 * @typedef {object} Browser
 * @property {boolean} isSecure
 * @property {boolean} isAppleTab Whether it is on iOS, and not opened from the home screen.
 * @property {boolean} hasPush
 * @property {NotificationPermission} [permission]
 */

/** @type {(browser: Browser, isWanted: boolean | null) => Status} Before the server is asked. */
export function firstStatus({ isSecure, isAppleTab, hasPush, permission }, isWanted) {
  if (!isSecure) return "insecure";
  if (!hasPush) return isAppleTab ? "home-screen" : "unsupported";
  if (permission === "denied") return "blocked";
  return isWanted && permission === "granted" ? "checking" : "off";
}

/** @type {(table: Summary) => boolean} */
const isSlow = ({ clock }) => !clock?.minutes;

/** @type {(table: Summary, seats: string[]) => boolean} */
const isToMove = (table, seats) => table.status === "playing" && seats.includes(table.seat);

/**
 * What the holder of these seats is waiting for, if that may take long enough for them to leave.
 * @type {(table: Summary, seats: string[], present?: string[]) => "table" | "turn" | null}
 */
export function awaited(table, seats, present) {
  if (!seats.length) return null;
  if (table.status === "waiting") return "table";
  const isOthers = table.status === "playing" && !isToMove(table, seats);
  if (!isOthers || table.occupants[table.seat].kind !== "person") return null;
  const isAway = present !== undefined && !present.includes(table.seat);
  return table.clock?.days || (isSlow(table) && isAway) ? "turn" : null;
}

/** @type {(table: Summary, seats: string[]) => boolean} Whether the server may want to tell of it. */
export function mayBeNews(table, seats) {
  if (!seats.length || table.status !== "playing") return seats.length > 0 && !!table.rematch;
  const hasCompany = Object.entries(table.seats).some(
    ([seat, player]) => player === "human" && !seats.includes(seat),
  );
  const hasJustBegun = table.ply < Object.keys(table.seats).length;
  return isToMove(table, seats)
    ? hasCompany || !!(table.clock ?? table.tournament)
    : (hasCompany || !!table.tournament) && hasJustBegun;
}
