/** A study as a record's text, for the back end to check and to write out properly. */

import { ROOT } from "./tree.js";

/** @import { Tree } from "./tree.js" */

/** @type {(text: string, special: RegExp) => string} */
const escaped = (text, special) => text.replace(special, "\\$&");

/** A Game tag that opens a line would show that the comment was never closed. */
const IN_COMMENTS = /[\\{}]|(?<=\n)[[［](?=\s*game\s*["“”„‟«»″＂])/gi;

/** @type {(comment?: string) => string[]} */
const braced = (comment = "") => {
  const lines = comment.split("\n").map((line) => line.trim());
  return comment.trim() ? [`{${escaped(lines.join("\n"), IN_COMMENTS)}}`] : [];
};

/**
 * @param {Record<string, string>} tags Those with no value are left out.
 */
export function tagsText(tags) {
  const given = Object.entries(tags).filter(([, value]) => value.trim());
  return given
    .map(([name, value]) => `[${name} "${escaped(value.replace(/\s+/g, " "), /[\\"]/g)}"]\n`)
    .join("");
}

/**
 * @param {Tree} tree
 * @param {string} usualStart That of its game.
 * @param {string} [game] To play its moves under other rules.
 */
export function recordText(tree, usualStart, game = tree.head.game) {
  const [{ position, children }, { stoppage }] = [tree.nodes[ROOT], tree];
  const tags = {
    Game: game,
    Position: position === usualStart ? "" : position,
    ...tree.head.tags,
    ...(stoppage && { Termination: stoppage.reason, Result: stoppage.winner ?? "draw" }),
  };
  const moves = children.length ? lineText(tree, children[0]) : "";
  return `${tagsText(tags)}\n${stepText(tree, ROOT)} ${moves}\n`;
}

/** @type {(tree: Tree, id: number) => string} */
function stepText(tree, id) {
  const { preface, text, marks, comment } = tree.nodes[id];
  return [...braced(preface), text, ...marks, ...braced(comment)].join(" ");
}

/** @type {(tree: Tree, first: number) => string} */
function lineText(tree, first) {
  const words = tree.lineFrom(first).flatMap((id) => {
    const [main, ...others] = tree.siblingsOf(id);
    if (main !== id) return stepText(tree, id);
    const afterword = (/** @type {number} */ node) => braced(tree.nodes[node].afterword);
    const variations = others.flatMap((other) => [
      `(${lineText(tree, other)})`,
      ...afterword(other),
    ]);
    return [stepText(tree, id), ...afterword(id), ...variations];
  });
  return words.join(" ");
}
