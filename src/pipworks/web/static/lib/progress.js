/**
 * Merging what two browsers remember.
 *
 * Results, mistakes, lessons, boards and notes of help come out the same in any order and any
 * number of times. A setting is taken only by a browser that has none of its own.
 */

import { everythingRemembered, remember } from "./preferences.js";

/** @typedef {Record<string, any>} Progress By the keys of `lib/preferences.js`. */
/** @typedef {{at: number} & Record<string, any>} Entry */

const MOST_LESSONS = 1000;

/** @type {(value: unknown) => any[]} */
const listOf = (value) => (Array.isArray(value) ? value : []);

/** @type {(one: any, other: any) => number} */
const ascending = (one, other) => Number(one > other) - Number(one < other);

/** @type {(one: Entry, other: Entry) => number} */
const byTime = (one, other) =>
  one.at - other.at || ascending(JSON.stringify(one), JSON.stringify(other));

/**
 * Release 0.2.0 noted no times. An entry's place in its list then stands for a time long ago.
 * @param {unknown[]} lists
 * @param {Record<string, string>} types Of the fields that are kept. An entry needs them all.
 * @param {Record<string, string>} [optional] Of those that are kept where an entry has them.
 * @returns {Entry[]} Oldest first.
 */
function entriesOf(lists, types, optional = {}) {
  const fields = Object.keys(types);
  const entries = lists.flatMap((list) =>
    listOf(list)
      .filter((each) => fields.every((field) => typeof each?.[field] === types[field]))
      .map((each, place) => ({
        ...Object.fromEntries(fields.map((field) => [field, each[field]])),
        ...Object.fromEntries(
          Object.entries(each).filter(([field, value]) => typeof value === optional[field]),
        ),
        at: Number.isFinite(each.at) ? each.at : place,
      })),
  );
  return entries.sort(byTime);
}

/** @param {unknown[]} lists A game or a puzzle counts once, as it first ended. */
function results(...lists) {
  const entries = entriesOf(lists, { id: "string", opponent: "number", score: "number" });
  return [...new Map(entries.reverse().map((each) => [each.id, each])).values()].sort(byTime);
}

/** @param {unknown[]} lists One that is mended anywhere is mended. */
function mistakes(...lists) {
  const keyOf = (/** @type {any} */ each) => JSON.stringify([each.game, each.position]);
  const all = lists.flatMap(listOf);
  const mended = new Set(all.filter((each) => each?.isMended).map(keyOf));
  const types = { game: "string", position: "string", played: "string", better: "string" };
  const latest = new Map(
    entriesOf(lists, types, { topic: "string", rating: "number" }).map((each) => [
      keyOf(each),
      each,
    ]),
  );
  return [...latest.values()]
    .sort(byTime)
    .map((each) => ({ ...each, isMended: mended.has(keyOf(each)) }));
}

/** @type {(type: string) => (...lists: unknown[]) => unknown[]} */
const unionOf =
  (type) =>
  (...lists) =>
    [...new Set(lists.flatMap(listOf))].filter((each) => typeof each === type).sort(ascending);

/** @param {unknown[]} lists A board's `id` is all of it, so one that was edited is another. */
function boards(...lists) {
  const all = entriesOf(lists, { id: "string", name: "string", updated: "number" });
  const byAge = all
    .map(({ id, name, updated }) => ({ id, name, updated, at: updated }))
    .sort(byTime);
  const latest = new Map(byAge.map((each) => [each.id, each]));
  return [...latest.values()].sort(byTime).map(({ at, ...board }) => board);
}

/** @param {unknown[]} lists A game that was reviewed twice counts as it last was. */
function habits(...lists) {
  const entries = entriesOf(lists, { id: "string", game: "string", costs: "object" });
  return [...new Map(entries.map((each) => [each.id, each])).values()].sort(byTime);
}

/** @param {any[]} notes */
function notesOnAGame(...notes) {
  const [isAtMyLevel, isHelped] = ["isAtMyLevel", "isHelped"].map((note) =>
    notes.some((each) => each?.[note]),
  );
  return { isAtMyLevel, isHelped };
}

/** @type {Map<string, (ours: unknown, theirs: unknown) => unknown>} By the first word of a key. */
const JOINS = new Map(
  Object.entries({
    results,
    puzzles: results,
    mistakes,
    habits,
    boards,
    lessons: unionOf("number"),
    awaited: unionOf("string"),
    rated: notesOnAGame,
  }),
);

/** @param {Progress} progress Release 0.1.0 kept only the number of the lesson reached. */
function withLessonsListed(progress) {
  const found = new Map(Object.entries(progress));
  for (const [key, reached] of found) {
    const name = key.match(/^lesson:(.*)/)?.[1];
    if (name === undefined) continue;
    const length = Math.min(Number(reached), MOST_LESSONS);
    const upToThere = Array.from({ length }, (_, index) => index + 1);
    found.set(`lessons:${name}`, found.get(`lessons:${name}`) ?? upToThere);
    found.delete(key);
  }
  return found;
}

/** @type {(ours: Progress, theirs: Progress) => Progress} */
export function mergedProgress(ours, theirs) {
  const [own, other] = [ours, theirs].map(withLessonsListed);
  const keys = [...new Set([...own.keys(), ...other.keys()])].sort();
  const merged = keys.map((key) => {
    const join = JOINS.get(key.split(":")[0]);
    return [key, join ? join(own.get(key), other.get(key)) : (own.get(key) ?? other.get(key))];
  });
  return Object.fromEntries(merged);
}

/** @type {(progress: Progress) => string[]} The ids of the games in which help was noted. */
export const helpedIn = (progress) =>
  Object.keys(progress).flatMap((key) =>
    key.startsWith("rated:") && progress[key]?.isHelped ? [key.slice("rated:".length)] : [],
  );

/**
 * Merges other browsers' progress into what this one remembers.
 * @param {Progress[]} exports
 * @returns {boolean[]} For each thing that has changed, whether it will outlast the page.
 */
export function addProgress(exports) {
  const ours = mergedProgress(everythingRemembered(), {});
  const stored = Object.entries(exports.reduce(mergedProgress, ours))
    .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(ours[key]))
    .map(([key, value]) => ({ key, isStored: remember(key, value) }));
  // An older file brings back games to await, which the page then finds to be over.
  return stored.filter(({ key }) => key !== "awaited").map(({ isStored }) => isStored);
}
