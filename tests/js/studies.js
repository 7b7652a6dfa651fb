/** Studies of a made-up game, in which a position is the steps that led to it. */

import { blankStudy, outlineOf } from "../../src/pipworks/web/static/study/games.js";
import * as trees from "../../src/pipworks/web/static/study/tree.js";

export const planted = () => trees.treeOf(blankStudy({ id: "1", name: "g", game: "g" }, ""));

/** Digits are a roll, and a team's name is a move that wins. */
export function play(tree, ...texts) {
  return texts.reduce((now, text) => {
    const kind = /^\d/.test(text) ? "roll" : "move";
    const result = ["light", "dark"].includes(text) ? { winner: text, reason: "home" } : null;
    const position = trees.here(now).position + text;
    return trees.play(now, now.cursor, { kind, text, seat: "L", position, result });
  }, tree);
}

export const resigned = (tree) =>
  trees.setHead(tree, {
    stoppage: { winner: "dark", reason: "resignation", at: trees.endOf(tree) },
  });

/** The steps that the back end is given, each after those that lead to it, in their order. */
export function paths(tree) {
  const { steps } = outlineOf(tree);
  const path = (n) => (n ? path(steps[n].parent) + steps[n].text : "");
  return steps
    .map((_, n) => path(n))
    .slice(1)
    .join(" ");
}
