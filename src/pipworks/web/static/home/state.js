/** What the home page knows, and what it puts before a player. */

import { tr } from "../lib/language.js";
import { daily } from "../puzzles/choosing.js";
import { levelName, teamName, withoutNames } from "../table/setup.js";

/** @import { Result } from "../rating/estimate.js" */
/** @import { Choice } from "../rating/levels.js" */
/** @import { Card, Listed, ListedPuzzle, Lists, Scale } from "../types.js" */

/**
 * @typedef {object} Standing What this browser has kept of one scale.
 * @property {(Result & {id: string})[]} results Oldest first.
 * @property {number[]} ratings At the start, and after each of those.
 * @property {string[]} puzzles The ids of those tried.
 * @property {number} puzzleRating
 */

/**
 * @typedef {object} Progress What it has kept of one game.
 * @property {unknown} rules The name of those last chosen, which may no longer be offered.
 * @property {number[]} solved The lessons' numbers, from 1.
 * @property {Record<string, Standing>} standings By the scale's game.
 */

/**
 * @typedef {object} HomeState
 * @property {Lists} lists
 * @property {Record<string, Progress>} progress By the game's name.
 * @property {Record<string, Choice>} levels The computer's, by the game's name.
 * @property {Record<string, ListedPuzzle[]>} puzzles By the game's text, once they have come.
 * @property {{card: Card, scale: Scale}} [history] The rating that is on show in full.
 */

/** @type {(state: HomeState, card: Card) => Card["offers"][number]} */
export const offerOf = ({ progress }, { name, offers }) =>
  offers.find((each) => each.name === progress[name].rules) ?? offers[0];

/** @type {(state: HomeState, card: Card, scale: Scale) => Standing} */
export const standingOn = ({ progress }, { name }, { game }) => progress[name].standings[game];

/** @type {(state: HomeState, card: Card) => Scale[]} Those with a rated game or puzzle. */
export const ratedScales = (state, card) =>
  card.scales.filter((scale) => {
    const { results, puzzles } = standingOn(state, card, scale);
    return results.length + puzzles.length > 0;
  });

/**
 * The scale of the chosen rules if it has any results, or else the one that has most.
 * @type {(state: HomeState, card: Card, chosen: Scale) => Scale}
 */
export function scaleToShow(state, card, chosen) {
  const games = (/** @type {Scale} */ scale) => standingOn(state, card, scale).results.length;
  const [fullest] = [chosen, ...card.scales].sort((one, other) => games(other) - games(one));
  return games(chosen) ? chosen : fullest;
}

/**
 * A newcomer is led through the lessons. Anyone else is offered a game, and the day's puzzle.
 * @param {HomeState} state
 * @param {Card} card
 * @returns {{isLearning: boolean, lesson: number}} With the lesson to open: the first unsolved.
 */
export function nextSteps(state, card) {
  const { solved } = state.progress[card.name];
  const lesson = card.lessons.findIndex((_, index) => !solved.includes(index + 1)) + 1;
  const isTaught = !lesson || solved.includes(card.lessons.length);
  const hasPlayed = state.lists.played.includes(card.name) || ratedScales(state, card).length > 0;
  return { isLearning: !isTaught && !hasPlayed, lesson: lesson || 1 };
}

/** @type {(state: HomeState, card: Card, today: Date) => boolean} Not known without the list. */
export function hasTriedTodays(state, card, today) {
  const { game, scale } = offerOf(state, card);
  const puzzles = state.puzzles[game] ?? [];
  if (!scale || !puzzles.length) return false;
  return standingOn(state, card, scale).puzzles.includes(daily(puzzles, today).id);
}

/** @param {Listed} listed How it stands, in a word or two. */
export function standingOf({ is_due, sending, status, seat_name, result, stopped }) {
  if (is_due) return tr("Your turn");
  if (sending === "unsent")
    return status === "playing" ? tr("Send your move") : tr("Send the result");
  if (sending && status === "playing") return tr("Friend's turn");
  if (status === "playing") return tr("{seat} to play", { seat: seat_name });
  if (result)
    return result.winner ? tr("{team} won", { team: teamName(result.winner) }) : tr("Drawn");
  if (status === "waiting") return tr("Waiting");
  return stopped === "cancelled" ? tr("Cancelled") : tr("Stopped");
}

/**
 * One's own unnamed seat is "You" or, on a screen that both teams share, its team.
 * @type {(lists: Lists, listed: Listed, team: string) => string[]}
 */
export function namesOf({ blocked }, listed, team) {
  const { id, teams, held } = listed;
  const occupants = withoutNames(listed.occupants, blocked[id] ?? []);
  const isOwn = (/** @type {string} */ seat) =>
    held.includes(seat) && occupants[seat].kind === "person";
  const isShared = Object.values(teams).every((seats) => seats.some(isOwn));
  const names = teams[team].map((seat) => {
    const { kind, name, level, rating } = occupants[seat];
    if (kind === "program") return tr("Bot ({name})", { name });
    if (name) return name;
    if (kind === "computer")
      return tr("Computer ({level})", { level: level ? levelName(level) : rating });
    if (isOwn(seat)) return isShared ? teamName(team) : tr("You");
    return kind === "open" ? tr("Open seat") : tr("Player");
  });
  return [...new Set(names)];
}
