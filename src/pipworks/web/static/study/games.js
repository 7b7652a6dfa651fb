/** A study as a file of games, one of which is on the board. Nothing here touches the page. */

import { recordText } from "./record.js";
import { ROOT, rootAt, Tree } from "./tree.js";

/** @import { LoadedStudy } from "../types.js" */
/** @import { Head, Listed, Study } from "./tree.js" */

/** @typedef {Pick<Head, "id" | "title" | "games" | "index">} Place Where in which study a game is. */

const TEAMS = ["Light", "Dark"];
const STEPS_IN_A_NAME = 4;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/**
 * @param {{id: string, name: string, game: string}} of
 * @param {string} position
 * @returns {Study}
 */
export function blankStudy(of, position) {
  const head = { ...of, title: "", tags: {}, stoppage: null, games: [], index: 0 };
  return { nodes: [rootAt(position)], head };
}

/**
 * @param {LoadedStudy} loaded A game that the back end has read.
 * @param {Place} place
 * @returns {Study}
 */
export function placed({ name, game, nodes, tags, stoppage }, { id, title, games, index }) {
  const head = { id, title, name, game, tags, stoppage: null, games, index };
  const at = new Tree({ nodes, head }).endOf(ROOT);
  return { nodes, head: { ...head, stoppage: stoppage && { ...stoppage, at } } };
}

/** @param {Tree} tree Whether it has anything but its start. */
export function hasContents(tree) {
  const { title, tags, games } = tree.head;
  const isNamed = Boolean(title) || Object.values(tags).some(Boolean);
  return tree.isPlayed || isNamed || games.length > 1 || tree.nodes[ROOT].comment !== "";
}

/** @param {Tree} tree */
function playersOf({ head }) {
  const names = TEAMS.map((team) => head.tags[team]?.trim()).filter(Boolean);
  return names.join(" – ").slice(0, 60);
}

/** @param {Tree} tree */
function openingOf(tree) {
  const steps = tree.lineFrom(ROOT).slice(1);
  const texts = steps.slice(0, STEPS_IN_A_NAME).map((id) => tree.nodes[id].text);
  return texts.join(" ") + (steps.length > STEPS_IN_A_NAME ? " …" : "");
}

/** @param {Tree} tree What a study is called until it is given a name. */
export function usualTitle(tree) {
  return playersOf(tree) || openingOf(tree) || "A position";
}

/** @param {Tree} tree @returns {string[]} One for each of its games. */
export function titlesOf(tree) {
  const { result, head } = tree;
  const ending = result ? `${result.winner ?? "draw"} (${result.reason})` : "unfinished";
  const titles = head.games.map(({ title }) => title);
  titles[head.index] = `${usualTitle(tree)}, ${ending}`;
  return titles;
}

/** @param {Tree} tree @returns {Listed[]} With the game on the board as it is now. */
export function gamesOf(tree) {
  const { games, index } = tree.head;
  const now = [...games];
  now[index] = { title: titlesOf(tree)[index], record: recordText(tree), fault: "", isRough: true };
  return now;
}

/** @param {Tree} tree @returns {Place} For one more game, after all that it has. */
export function placeAfter(tree) {
  const games = gamesOf(tree);
  const added = { title: "", record: "", fault: "" };
  return { ...tree.head, games: [...games, added], index: games.length };
}

/**
 * Whether another start would be another game. Moves, a result and a comment are of the start that
 * they have, and so is one of several games that has been on the board before or came in a file.
 * @param {Tree} tree
 */
export function isTiedToItsStart({ isPlayed, nodes, head: { games, index } }) {
  return isPlayed || nodes[ROOT].comment !== "" || (games.length > 1 && games[index].record !== "");
}

/**
 * @param {Tree} tree
 * @param {string} position
 * @returns {Study}
 */
export function startedFrom(tree, position) {
  const { head, nodes } = tree;
  if (!isTiedToItsStart(tree)) return { nodes: [{ ...nodes[ROOT], position, result: null }], head };
  const tags = Object.fromEntries(Object.entries(head.tags).filter(([tag]) => TEAMS.includes(tag)));
  return {
    nodes: [rootAt(position)],
    head: { ...head, ...placeAfter(tree), tags, stoppage: null },
  };
}

/** @param {Listed[]} games */
export function fileText(games) {
  const texts = games.map(({ record }) => record.trimEnd()).filter(Boolean);
  return `${texts.join("\n\n")}\n`;
}
