/** What a club's pages know, and what follows from it. Nothing here touches the page. */

import { LOCALE } from "../lib/language.js";

/** @import { Bye, Club, ClubGame, LiveBoard, Standing, Tournament, You } from "../types.js" */

/**
 * @typedef {object} State Each of the first parts comes over the socket, when it has changed.
 * @property {You} [you]
 * @property {Club} [club]
 * @property {string[]} [here]
 * @property {Tournament | null} [tournament] It is null once it has been called off.
 * @property {LiveBoard[]} [boards]
 * @property {boolean} [isShutOut]
 */

export const COMPUTER = "computer";

/** @type {(pairing: ClubGame | Bye) => pairing is ClubGame} */
export const isGame = (pairing) => "dark" in pairing;

/** @type {(pairing: ClubGame | Bye, player: string) => boolean} */
export const isIn = (pairing, player) =>
  pairing.light === player || (isGame(pairing) && pairing.dark === player);

/** @type {(tournament: Tournament, round?: number) => (ClubGame | Bye)[]} By board, void ones too. */
export function pairingsOf({ rounds, void: struck }, round = rounds.length) {
  const board = (/** @type {ClubGame | Bye} */ each) => (isGame(each) ? (each.board ?? 0) : 1e6);
  const all = [...(rounds[round - 1] ?? []), ...struck.filter((each) => each.round === round)];
  return all.sort((one, other) => board(one) - board(other));
}

/** @type {(tournament: Tournament) => ClubGame[]} */
export const unsettled = (tournament) =>
  pairingsOf(tournament)
    .filter(isGame)
    .filter(({ result }) => !result);

/** @typedef {"over" | "table" | "real board" | "outside" | "away" | "ready" | "last" | "bye" | "next"} Situation */

/** @type {(tournament: Tournament, player: string) => Situation} */
export function situationOf(tournament, player) {
  const { status, entrants, standings, rounds, round_count: count } = tournament;
  const own = pairingsOf(tournament).find((each) => isIn(each, player));
  if (status === "finished") return "over";
  if (own && isGame(own) && !own.result) return own.game ? "table" : "real board";
  if (rounds.length >= count) return "last";
  if (!entrants.includes(player))
    return standings.some((each) => each.player === player) ? "away" : "outside";
  if (status === "open") return "ready";
  return own && !isGame(own) ? "bye" : "next";
}

/** @type {(standings: Standing[]) => {rank: number, points: number, players: string[]}[]} */
export function podiumOf(standings) {
  const steps = [1, 2, 3].map((rank) =>
    standings.filter((each) => each.rank === rank && each.points),
  );
  return steps
    .filter((step) => step.length)
    .map((step) => ({ ...step[0], players: step.map(({ player }) => player) }));
}

/** @type {<T>(items: T[], size: number, turn: number) => T[]} For a screen that shows them in turns. */
export function pageOf(items, size, turn) {
  const pages = Math.ceil(items.length / size) || 1;
  const each = Math.ceil(items.length / pages);
  return items.slice((turn % pages) * each, ((turn % pages) + 1) * each);
}

/** @type {(club: Club, here: string[]) => (Club["members"][0] & {isHere: boolean, isPlaying: boolean})[]} */
export function membersOf({ members, playing }, here) {
  const busy = new Set(playing.flatMap(({ light, dark }) => [light, dark]));
  const present = new Set([...here, ...busy]);
  return members
    .map((each) => ({ ...each, isHere: present.has(each.id), isPlaying: busy.has(each.id) }))
    .sort(
      (one, other) => +other.isHere - +one.isHere || one.name.localeCompare(other.name, LOCALE),
    );
}

/** @type {(fragment: string) => {invitation?: string, wayBack?: string}} What follows a link's #. */
export function secretsIn(fragment) {
  const [, kind, secret] = /^#?(back=)?([0-9a-z]+)/i.exec(fragment) ?? [];
  return kind ? { wayBack: secret } : { invitation: secret };
}
