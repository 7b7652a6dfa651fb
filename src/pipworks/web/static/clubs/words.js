/** A club's sentences. Nothing here touches the page. */

import { LOCALE, tr, trAs, trCount } from "../lib/language.js";
import { COMPUTER } from "./state.js";

/** @import { Clock, ClubGame, Rules, Tournament } from "../types.js" */

/** @typedef {{names: Record<string, string>}} Names */

export const FORMATS = {
  swiss: trAs("tournament format", "Swiss"),
  "round-robin": tr("Round robin"),
};
const SCORES = { light: "1–0", dark: "0–1", draw: "½–½", void: "0–0" };
/** @type {Record<string, string>} */
const REASONS = {
  "no-show": tr("no-show"),
  withdrawal: tr("withdrawn"),
  ruling: trAs("by an organiser", "ruling"),
  "real board": tr("real board"),
  elsewhere: tr("own table"),
};

/** @type {(of: Names, player: string, level?: number | null) => string} */
export function nameOf({ names }, player, level) {
  if (player === COMPUTER) return level ? tr("Computer ({level})", { level }) : tr("Computer");
  return names[player] ?? tr("Former member");
}

/** @type {(of: Names, game: ClubGame) => string[]} Light's and Dark's. */
export const namesIn = (of, { light, dark, level }) =>
  [light, dark].map((player) => nameOf(of, player, level));

/** @type {(points: number) => string} */
export const pointsText = (points) =>
  points % 1 ? `${Math.floor(points) || ""}½` : String(points);

/** @type {(game: ClubGame) => string} */
export const scoreOf = ({ result }) => (result ? SCORES[result] : "");

/** @type {(game: ClubGame) => string} What is out of the ordinary about it. */
export const noteOn = ({ game, result, reason }) =>
  result
    ? (REASONS[reason ?? ""] ?? "")
    : game
      ? trAs("in a game now", "playing")
      : REASONS["real board"];

/** @type {(rules: Rules) => string} */
export const rulesText = ({ title, variant }) => (variant ? `${title} · ${variant}` : title);

/** @type {(clock: Clock) => string} */
export function clockText({ minutes, increment, days }) {
  if (days) return trCount("{count} day a move", "{count} days a move", days);
  const said = tr("{minutes} min + {seconds} s", {
    minutes: minutes?.toLocaleString(LOCALE),
    seconds: increment,
  });
  return said.replaceAll(" ", "\u00a0");
}

/** @type {(tournament: Pick<Tournament, "name" | "format">) => string} */
export const titleOf = ({ name, format }) =>
  name ?? (format === "swiss" ? tr("Swiss tournament") : tr("Round robin"));

/** @type {(count: number) => string} */
export const roundsText = (count) => trCount("{count} round", "{count} rounds", count);

/** @type {(count: number) => string} */
export const playersText = (count) => trCount("{count} player", "{count} players", count);

/** @type {(tournament: Tournament) => string} */
export const termsOf = ({ rules, format, round_count: count, clock, real_boards: isReal }) =>
  [
    rulesText(rules),
    FORMATS[format],
    roundsText(count),
    isReal ? tr("Real boards") : clockText(clock),
  ].join(" · ");

/** @type {(tournament: Tournament) => string} */
export function progressOf({ status, rounds, round_count: count, waiting_for: wait }) {
  if (status === "open") return tr("Open for entries");
  if (status === "finished") return tr("Final standings");
  return wait === "results"
    ? tr("Round {number} of {total}", { number: rounds.length, total: count })
    : tr("After round {number} of {total}", { number: rounds.length, total: count });
}

/** @type {(tournament: Tournament, missing: number) => string} Why no round can be paired. */
export function waitOf({ waiting_for: wait }, missing) {
  if (wait === "players") return tr("Waiting for players: a round needs at least two.");
  if (wait === "opponents") return tr("Everyone who is here has met. Waiting for other players.");
  if (wait !== "results") return "";
  return trCount("Waiting for {count} result.", "Waiting for {count} results.", missing);
}

/** @type {(seconds: number) => string} */
export const dayOf = (seconds) =>
  new Date(1000 * seconds).toLocaleDateString(LOCALE, {
    dateStyle: "medium",
  });
