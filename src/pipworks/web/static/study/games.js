/** A study as a file of games, one of which is on the board. */

import { tr } from "../lib/language.js";
import { levelName } from "../table/setup.js";
import {
  endOf,
  hasMoves,
  lineFrom,
  overruledOf,
  ROOT,
  resultOf,
  rootAt,
  stoppageOf,
} from "./tree.js";

/** @import { LoadedStudy, Outcome } from "../types.js" */
/** @import { Head, Listed, Study } from "./tree.js" */

/** @typedef {Pick<Head, "id" | "title" | "games" | "index">} Place Where in which study a game is. */

/** @type {Record<string, string>} The tag that names each team's player. */
export const PLAYER_TAGS = { light: "Light", dark: "Dark" };
const PLAYERS = Object.values(PLAYER_TAGS);
const STEPS_IN_A_NAME = 4;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

/** @type {(of: {id: string, name: string, game: string}, position: string) => Study} */
export function blankStudy(of, position) {
  const head = { ...of, title: "", tags: {}, stoppage: null, games: [], index: 0 };
  return { nodes: { [ROOT]: rootAt(position) }, head };
}

/** @type {(loaded: LoadedStudy, place: Place) => Study} A game that the back end has read. */
export function placed({ name, game, nodes, tags, stoppage }, { id, title, games, index }) {
  const head = { id, title, name, game, tags, stoppage: null, games, index };
  const at = endOf({ nodes, head });
  return { nodes: { ...nodes }, head: { ...head, stoppage: stoppage && { ...stoppage, at } } };
}

/** @type {(study: Study) => boolean} Whether the game has a move, a result or a comment. */
const isBegun = (study) =>
  hasMoves(study) || study.head.stoppage !== null || study.nodes[ROOT].comment !== "";

/** @type {(study: Study) => boolean} Whether it has anything but its start. */
export function hasContents(study) {
  const { title, tags, games } = study.head;
  return isBegun(study) || Boolean(title) || Object.values(tags).some(Boolean) || games.length > 1;
}

/** @type {(name: string) => string} A record's own words for who has no name are English. */
function translated(name) {
  const level = /^Computer \((\w+)\)$/.exec(name)?.[1];
  if (level) return tr("Computer ({level})", { level: levelName(level) });
  return name === "Player" ? tr("Player") : name;
}

/** @type {(study: Study, team: string) => string} As it is shown. */
export const playerOfTeam = ({ head }, team) =>
  (head.tags[PLAYER_TAGS[team]] ?? "").trim().split(" & ").map(translated).join(" & ");

/** @type {(study: Study) => string} What a study is called until it is given a name. */
export function usualTitle(study) {
  const names = Object.keys(PLAYER_TAGS)
    .map((team) => playerOfTeam(study, team))
    .filter(Boolean);
  const steps = lineFrom(study).slice(1);
  const texts = steps.slice(0, STEPS_IN_A_NAME).map((id) => study.nodes[id].text);
  const opening = texts.join(" ") + (steps.length > STEPS_IN_A_NAME ? " …" : "");
  return names.join(" – ").slice(0, 60) || opening || tr("A position");
}

/** @type {(title: string, result: Outcome | null) => string} */
function withResult(title, result) {
  if (!result) return tr("{title}, unfinished", { title });
  if (!result.winner) return tr("{title}, drawn", { title });
  if (result.winner === "light") return tr("{title}, Light won", { title });
  return tr("{title}, Dark won", { title });
}

/** @type {(study: Study) => string[]} One for each of its games. */
export function titlesOf(study) {
  const [result, { games, index }] = [resultOf(study), study.head];
  const titles = games.map(({ title }) => title);
  titles[index] = withResult(usualTitle(study), result);
  return titles;
}

/**
 * The game on the board, as the back end takes it to write its record.
 * @param {Study} study
 */
export function outlineOf(study) {
  const [{ nodes, head }, overruled] = [study, overruledOf(study)];
  const ids = [ROOT];
  for (const id of ids) ids.push(...nodes[id].children);
  const places = new Map(ids.map((id, place) => [id, place]));
  /** @type {(result: Head["stoppage"]) => object | null} */
  const outcome = (result) => result && { winner: result.winner, reason: result.reason };
  const steps = ids.map((id) => {
    const { text, parent, marks, preface, comment, afterword, after_move } = nodes[id];
    const stated = id === (overruled?.at ?? ROOT) && outcome(overruled);
    const notes = { marks: marks.length && marks, preface, comment, afterword, after_move };
    const given = Object.entries({ ...notes, overruled: stated }).filter(([, note]) => note);
    return { text, parent: places.get(parent), ...Object.fromEntries(given) };
  });
  const [start, stoppage] = [nodes[ROOT].position, outcome(stoppageOf(study))];
  return { game: head.game, start, steps, tags: head.tags, stoppage };
}

/** @type {(study: Study, record: string) => Listed[]} `record` is the game on the board. */
export function gamesOf(study, record) {
  const { games, index } = study.head;
  const now = [...games];
  now[index] = { title: titlesOf(study)[index], record, fault: "" };
  return now;
}

/** @type {(study: Study, record: string) => Place} For one more game, after all that it has. */
export function placeAfter(study, record) {
  const games = gamesOf(study, record);
  const added = { title: "", record: "", fault: "" };
  return { ...study.head, games: [...games, added], index: games.length };
}

/**
 * Whether another start would be another game. Moves, a result and a comment are of the start that
 * they have, and so is one of several games that has been on the board before or came in a file.
 * @type {(study: Study) => boolean}
 */
export function isTiedToItsStart(study) {
  const { games, index } = study.head;
  return isBegun(study) || (games.length > 1 && games[index].record !== "");
}

/** @type {(study: Study, position: string) => Study} For a game that is not tied to its start. */
export const startedFrom = ({ nodes, head }, position) => ({
  nodes: { [ROOT]: { ...nodes[ROOT], position, result: null } },
  head,
});

/** @type {(study: Study, record: string, position: string) => Study} By the same players. */
export function withAnotherGame(study, record, position) {
  const names = Object.entries(study.head.tags).filter(([tag]) => PLAYERS.includes(tag));
  const head = { ...study.head, ...placeAfter(study, record), stoppage: null };
  return {
    nodes: { [ROOT]: rootAt(position) },
    head: { ...head, tags: Object.fromEntries(names) },
  };
}

/** @type {(games: Listed[]) => string} */
export function fileText(games) {
  const texts = games.map(({ record }) => record.trimEnd()).filter(Boolean);
  return `${texts.join("\n\n")}\n`;
}
