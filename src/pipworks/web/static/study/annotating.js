/** The controls that edit a study: its comments, marks and lines, its players and its result. */

import { ending, rowOf, SEATS, teamName, teamOf } from "../board/seats.js";
import { onClick } from "../lib/actions.js";
import { all, announce, byId, find, make, setText } from "../lib/dom.js";
import { withWords, wordsOf } from "./commands.js";
import { usualTitle } from "./games.js";
import { ROOT } from "./tree.js";

/** @import { Outcome } from "../types.js" */
/** @import { Remark, Tree } from "./tree.js" */

/** @type {Remark[]} */
const REMARKS = ["preface", "comment", "afterword"];
const remarkField = (/** @type {Remark} */ which) => find(`#${which}`, HTMLTextAreaElement);
const result = find("#result", HTMLSelectElement);
const title = find("#study-title", HTMLInputElement);
const TEAMS = ["Light", "Dark"];
const nameField = (/** @type {string} */ team) => find(`#player-${team}`, HTMLInputElement);

/**
 * @param {Tree} tree
 * @param {(news?: string) => unknown} onEdit
 */
export function listenForEdits(tree, onEdit) {
  /** @type {(act: () => unknown, done?: string) => () => unknown} */
  const edit = (act, done) => () => {
    act();
    if (done) announce(done);
    return onEdit();
  };
  /** @type {(act: () => unknown, done: string) => () => unknown} */
  const reshape = (act, done) => () => {
    const [before, end] = [tree.result, tree.endOf(ROOT)];
    act();
    announce(done);
    return onEdit(before && end !== tree.endOf(ROOT) ? fateOf(before, tree) : "");
  };
  onClick(
    byId("undo"),
    edit(() => tree.undo(), "Undone."),
  );
  onClick(
    byId("redo"),
    edit(() => tree.redo(), "Done again."),
  );
  onClick(
    byId("promote"),
    reshape(() => tree.promote(), "The line is promoted."),
  );
  onClick(
    byId("delete"),
    reshape(() => tree.remove(), "Deleted. Undo brings it back."),
  );
  for (const which of REMARKS) {
    const field = remarkField(which);
    const write = () => tree.setComment(withWords(tree.here[which], field.value), which);
    field.addEventListener("input", edit(write));
  }
  title.addEventListener(
    "input",
    edit(() => tree.setHead({ title: title.value }, "title")),
  );
  for (const control of all("[data-mark]")) {
    const rivals = all(`#${control.parentElement?.id} [data-mark]`).map(
      (each) => each.dataset.mark ?? "",
    );
    onClick(
      control,
      edit(() => tree.toggleMark(control.dataset.mark ?? "", rivals)),
    );
  }
  for (const team of TEAMS) {
    const rename = () => {
      const tags = { ...tree.head.tags, [team]: nameField(team).value };
      if (!tags[team]) delete tags[team];
      tree.setHead({ tags }, team);
    };
    nameField(team).addEventListener("input", edit(rename));
  }
  const settle = () => {
    const stated = JSON.parse(result.value || "null");
    tree.setHead({ stoppage: stated && { ...stated, at: tree.endOf(ROOT) } });
  };
  result.addEventListener("change", edit(settle));
  addEventListener("keydown", (event) => {
    const isTyping = document.activeElement?.closest("input, textarea, dialog");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    byId(event.shiftKey ? "redo" : "undo").click();
  });
}

/**
 * What has become of a result, now that the main line ends elsewhere.
 * @param {Outcome} before
 * @param {Tree} tree
 */
function fateOf(before, { stoppage, overruled, result }) {
  if (stoppage) return `The result stays: ${ending(stoppage)}. “Players and result” changes it.`;
  if (overruled)
    return `The main line now ends the game. The record keeps the earlier result as a comment: ${ending(overruled)}.`;
  if (result?.winner === before.winner) return "";
  return `The result was: ${ending(before)}. It went with its moves, and Undo brings both back.`;
}

/** @param {Tree} tree */
export function showAnnotations(tree) {
  const { here, head, stoppage } = tree;
  const isStart = tree.cursor === ROOT;
  const may = {
    undo: tree.undos.length,
    redo: tree.redos.length,
    promote: tree.branchesTo(tree.cursor).length,
    delete: !isStart,
  };
  for (const [id, isAllowed] of Object.entries(may)) byId(id).ariaDisabled = String(!isAllowed);
  for (const control of all("[data-mark]")) {
    control.ariaPressed = String(here.marks.includes(control.dataset.mark ?? ""));
    control.ariaDisabled = String(isStart);
  }
  setText(
    byId("comment-label"),
    isStart ? "Comment before the first move" : `Comment on ${here.text}`,
  );
  for (const which of REMARKS) {
    const [field, words] = [remarkField(which), wordsOf(here[which])];
    if (field.value !== words) field.value = words;
    const isWanted = which === "comment" || words !== "" || field === document.activeElement;
    field.hidden = byId(`${which}-label`).hidden = !isWanted;
  }
  if (title.value !== head.title) title.value = head.title;
  title.placeholder = tree.hasMoves ? usualTitle(tree) : "A name for it";
  for (const team of TEAMS) {
    const name = head.tags[team] ?? "";
    if (nameField(team).value !== name) nameField(team).value = name;
  }
  for (const seat of SEATS) setText(rowOf(seat, "name"), head.tags[teamName(teamOf(seat))] ?? "");
  const stated = stoppage
    ? JSON.stringify({ winner: stoppage.winner, reason: stoppage.reason })
    : "";
  if (stoppage && ![...result.options].some(({ value }) => value === stated))
    result.add(new Option(ending(stoppage), stated));
  result.value = stated;
  result.disabled = Boolean(tree.result) && !stoppage;
  const others = Object.entries(head.tags).filter(([name]) => !TEAMS.includes(name));
  byId("tags").replaceChildren(
    ...others.flatMap(([name, value]) => [make("dt", name), make("dd", value)]),
  );
}
