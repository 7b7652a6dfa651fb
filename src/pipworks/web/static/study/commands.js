/**
 * The commands that PGN embeds in a comment, such as `[%clk 0:05:00]`. `[%csl]` marks places and
 * `[%cal]` draws arrows; the others are only kept. Nothing here touches the page.
 */

import { tr } from "../lib/language.js";

/** @typedef {{colour: string, from: string, to: string}} Shape An arrow, unless its ends are one. */

/** @type {Record<string, string>} */
export const COLOURS = { G: "green", R: "red", B: "blue", Y: "yellow" };

const COMMAND = /(\[%\w[^[\]]*\])\s?/g;
const DRAWING = /^\[%(csl|cal)\b([^\]]*)/i;

/** @param {string} comment */
const commandsOf = (comment) => [...comment.matchAll(COMMAND)].map(([, command]) => command);

/** @type {(commands: string[], words: string) => string} */
const joined = (commands, words) =>
  commands.length && words ? `${commands.join(" ")} ${words}` : commands.join(" ") + words;

/** @param {string} comment What is there to be read. */
export const wordsOf = (comment) => comment.replace(COMMAND, "");

/** @type {(comment: string, words: string) => string} */
export const withWords = (comment, words) => joined(commandsOf(comment), words);

/**
 * @param {string} comment
 * @param {"csl" | "cal"} kind
 */
function entriesOf(comment, kind) {
  return commandsOf(comment).flatMap((command) => {
    const [, name, list] = command.match(DRAWING) ?? [];
    return name?.toLowerCase() === kind ? list.split(/[\s,]+/).filter(Boolean) : [];
  });
}

/**
 * @param {string} comment
 * @param {string[]} places The board's. An entry that names any other is not drawn.
 * @returns {Shape[]}
 */
export function shapesOf(comment, places) {
  const known = new Map(places.map((place) => [place.toLowerCase(), place]));
  /** @type {(entry: string, from?: string, to?: string) => Shape[]} */
  const shape = (entry, from, to) => {
    const colour = entry[0].toUpperCase();
    return colour in COLOURS && from && to ? [{ colour, from, to }] : [];
  };
  const marks = entriesOf(comment, "csl").flatMap((entry) => {
    const place = known.get(entry.slice(1).toLowerCase());
    return shape(entry, place, place);
  });
  const arrows = entriesOf(comment, "cal").flatMap((entry) => {
    const ends = entry.slice(1).toLowerCase();
    return [...known].flatMap(([key, from]) =>
      ends.startsWith(key) ? shape(entry, from, known.get(ends.slice(key.length))) : [],
    );
  });
  return [...marks, ...arrows];
}

/**
 * Draws a shape in place of any between the same ends, or rubs it out if it is there.
 * @param {string} comment
 * @param {Shape} shape
 */
export function withShapeToggled(comment, { colour, from, to }) {
  const lists = { csl: entriesOf(comment, "csl"), cal: entriesOf(comment, "cal") };
  const kind = from === to ? "csl" : "cal";
  const ends = from === to ? from : from + to;
  const isRival = (/** @type {string} */ entry) =>
    entry.slice(1).toLowerCase() === ends.toLowerCase();
  const isThere = lists[kind].some((entry) => isRival(entry) && entry[0].toUpperCase() === colour);
  lists[kind] = lists[kind].filter((entry) => !isRival(entry)).concat(isThere ? [] : colour + ends);
  return withDrawing(comment, lists);
}

/** @param {string} comment */
export const withoutShapes = (comment) => withDrawing(comment, {});

/**
 * @param {string} comment
 * @param {Record<string, string[]>} lists The entries of each command that draws.
 */
function withDrawing(comment, lists) {
  const others = commandsOf(comment).filter((command) => !DRAWING.test(command));
  const drawn = Object.entries(lists).flatMap(([kind, entries]) =>
    entries.length ? `[%${kind} ${entries.join(",")}]` : [],
  );
  return joined([...others, ...drawn], wordsOf(comment));
}

/** @param {Shape} shape */
export function described({ colour, from, to }) {
  /** @type {Record<string, string[]>} */
  const words = {
    G: [tr("green mark on {from}", { from }), tr("green arrow from {from} to {to}", { from, to })],
    R: [tr("red mark on {from}", { from }), tr("red arrow from {from} to {to}", { from, to })],
    B: [tr("blue mark on {from}", { from }), tr("blue arrow from {from} to {to}", { from, to })],
    Y: [
      tr("yellow mark on {from}", { from }),
      tr("yellow arrow from {from} to {to}", { from, to }),
    ],
  };
  return words[colour][Number(from !== to)];
}
