/** The form that chooses seats and options. */

import { tr } from "../lib/language.js";
import { optionsOf } from "../options/state.js";
import { afterChoice, hasMixedLevels } from "../rating/levels.js";

/** @import { Options } from "../options/state.js" */
/** @import { Choice, Seat } from "../rating/levels.js" */
/** @import { DescribedRules, RuleChoices } from "../types.js" */

/**
 * @typedef {object} Offer What the page opens with.
 * @property {RuleChoices} choices
 * @property {DescribedRules} rules
 * @property {string | null} position One to start from, which settles the options.
 * @property {{seat: string, title: string, team: string, isPerson: boolean}[]} seats
 * @property {boolean} isLocal Whether it is the static site, where a friend plays by links.
 * @property {string | null} server Where there are online tables.
 * @property {boolean} hasBook
 * @property {number} nameLength
 */
/**
 * @typedef {object} State
 * @property {Options} options
 * @property {DescribedRules} rules The last to have come.
 * @property {string} told The text that those were asked for by.
 * @property {Seat[]} levels For each seat. A person's level is empty.
 * @property {{isOpen: boolean, name: string}[]} people For each seat that is not the computer's.
 * @property {"" | "minutes" | "days"} clock
 * @property {Record<"minutes" | "increment" | "days", string>} times As they are typed.
 * @property {boolean} isPublic
 * @property {boolean} isAssisted
 */

/** @type {(offer: Offer, level: Choice, told: string) => State} */
export const opened = ({ choices, rules, seats }, level, told) => ({
  ...{ options: optionsOf(choices), rules, told },
  levels: seats.map(({ team, isPerson }) => ({
    team,
    choice: isPerson ? { ...level, level: "" } : level,
  })),
  people: seats.map(() => ({ isOpen: false, name: "" })),
  ...{ clock: "", times: { minutes: "10", increment: "5", days: "3" } },
  ...{ isPublic: false, isAssisted: false },
});

/** @type {(state: State, place: number) => string} "human", "open", or "bot:" and a level. */
export function holderOf({ levels, people }, place) {
  const { level } = levels[place].choice;
  if (level) return `bot:${level}`;
  return people[place].isOpen ? "open" : "human";
}

/** @type {(state: State, place: number, holder: string) => State} */
export function withHolder(state, place, holder) {
  const choice = { ...state.levels[place].choice, level: holder.split(":")[1] ?? "" };
  return withPerson(withLevel(state, place, choice), place, { isOpen: holder === "open" });
}

/** @type {(state: State, offer: Offer) => boolean} Whether the moves are to be sent as links. */
export const isByLink = ({ people }, { isLocal }) => isLocal && people.some(({ isOpen }) => isOpen);

/**
 * On the static site a friend takes a whole team, and the other team is at this screen.
 * @type {(state: State, place: number, holder: string) => State}
 */
export function withLocalHolder(state, place, holder) {
  const { levels, people } = state;
  if (holder !== "open" && !people.some(({ isOpen }) => isOpen))
    return withHolder(state, place, holder);
  const isFriends = (/** @type {number} */ n) =>
    holder === "open" && levels[n].team === levels[place].team;
  const seated = levels.reduce(
    (now, _, n) => withHolder(now, n, isFriends(n) ? "open" : "human"),
    state,
  );
  return withHolder(seated, place, holder);
}

/** @type {(state: State, place: number) => boolean} In a game by link, a team has one name. */
export const leadsTeam = ({ levels }, place) =>
  levels.findIndex(({ team }) => team === levels[place].team) === place;

/** @type {(state: State, offer: Offer) => Parameters<typeof import("./by-link.js").startByLink>[0]} */
export function linkTermsOf(state, { position }) {
  const { levels, people, rules } = state;
  const names = levels.flatMap(({ team }, n) =>
    leadsTeam(state, n) ? [[team, people[n].name]] : [],
  );
  const { team } = levels[people.findIndex(({ isOpen }) => !isOpen)];
  return {
    game: rules.game,
    position: position ?? undefined,
    team,
    names: Object.fromEntries(names),
  };
}

/** @type {(state: State, place: number, choice: Choice) => State} */
export const withLevel = (state, place, choice) => ({
  ...state,
  levels: afterChoice(state.levels, place, choice),
});

/** @type {(state: State, place: number, person: Partial<State["people"][0]>) => State} */
export const withPerson = (state, place, person) => ({
  ...state,
  people: state.people.with(place, { ...state.people[place], ...person }),
});

/** @type {(state: State) => boolean} Only then are hints and take-backs a matter of choice. */
export const isBetweenPeople = ({ levels }) =>
  new Set(levels.flatMap(({ team, choice }) => (choice.level ? [] : team))).size > 1;

/** @type {(state: State) => string} */
export function aboutPartners({ levels }) {
  if (hasMixedLevels(levels))
    return tr("Partners play at different levels, so this game will not be rated.");
  const follows = levels.some(({ isFollowing }) => isFollowing);
  return follows ? tr("The partner now has that level too. You may still give it another.") : "";
}

/**
 * What the table is opened with.
 * @param {State} state
 * @param {Offer} offer
 * @param {(choice: Choice) => string} computerAt
 */
export function termsOf(state, { seats, position }, computerAt) {
  const [{ levels, people, clock }, { minutes, increment, days }] = [state, state.times];
  const players = seats.map(({ seat }, n) => {
    const { choice } = levels[n];
    return [seat, choice.level ? computerAt(choice) : holderOf(state, n)];
  });
  const names = seats.flatMap(({ seat }, n) =>
    holderOf(state, n) === "human" && people[n].name.trim() ? [[seat, people[n].name]] : [],
  );
  const clocks = {
    "": null,
    minutes: { minutes: Number(minutes), increment: Number(increment) },
    days: { days: Number(days) },
  };
  return {
    ...{ game: state.rules.game, position: position ?? undefined, clock: clocks[clock] },
    ...{ seats: Object.fromEntries(players), names: Object.fromEntries(names) },
    ...{ public: state.isPublic, assistance: state.isAssisted || !isBetweenPeople(state) },
  };
}
