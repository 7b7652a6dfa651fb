/** A study as a record's text, for the back end to check and to write out properly. */

import { ROOT } from "./tree.js";

/** @import { Tree } from "./tree.js" */

/** A Game tag that opens a line would show that the comment was never closed. */
const GAME_TAG = /\n[[［](?=\s*game\s*["“”„‟«»″＂])/gi;

/** @param {Record<string, string>} tags */
export function tagsText(tags) {
  const escaped = (/** @type {string} */ value) => value.replace(/[\\"]/g, "\\$&");
  return Object.entries(tags)
    .map(([name, value]) => `[${name} "${escaped(value)}"]\n`)
    .join("");
}

/**
 * The game on the board.
 * @param {Tree} tree
 * @param {string} [usualStart] That of its game, which is then left unsaid.
 * @param {string} [game] To play its moves under other rules.
 */
export function recordText(tree, usualStart, game = tree.head.game) {
  const [{ position, children }, { stoppage, overruled }] = [tree.nodes[ROOT], tree];
  const tags = {
    Game: game,
    ...(position !== usualStart && { Position: position }),
    ...tree.head.tags,
    ...(stoppage && { Termination: stoppage.reason, Result: stoppage.winner ?? "draw" }),
  };

  const stepText = (/** @type {number} */ id) => {
    const { preface, text, marks, comment } = tree.nodes[id];
    const isEnd = overruled && id === (overruled.at ?? ROOT);
    const end = isEnd
      ? `The game's result: ${overruled.winner ?? "draw"} (${overruled.reason}).`
      : "";
    return [...braced(preface), text, ...marks, ...braced(comment), ...braced(end)].join(" ");
  };
  const afterword = (/** @type {number} */ id) => braced(tree.nodes[id].afterword);
  /** @type {(first: number) => string} */
  const lineText = (first) => {
    const words = tree.lineFrom(first).flatMap((id) => {
      const [main, ...others] = tree.siblingsOf(id);
      if (main !== id) return stepText(id);
      const variations = others.flatMap((other) => [`(${lineText(other)})`, ...afterword(other)]);
      return [stepText(id), ...afterword(id), ...variations];
    });
    return words.join(" ");
  };
  return `${tagsText(tags)}\n${stepText(ROOT)} ${children.length ? lineText(children[0]) : ""}\n`;
}

/** @param {string} comment */
function braced(comment) {
  const lines = comment.split("\n").map((line) => line.trim());
  const escaped = lines.join("\n").replace(/[\\{}]/g, "\\$&");
  return comment.trim() ? [`{${escaped.replace(GAME_TAG, (tag) => `\n\\${tag[1]}`)}}`] : [];
}
