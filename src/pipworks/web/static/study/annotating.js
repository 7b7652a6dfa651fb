/** The controls that edit a study: its comments, marks and lines, its players and its result. */

import { ending, rowOf, SEATS, teamName, teamOf } from "../board/seats.js";
import { onClick } from "../lib/actions.js";
import { all, announce, byId, find, make, setText } from "../lib/dom.js";
import { ROOT } from "./tree.js";

/** @import { Tree } from "./tree.js" */

const comment = find("#comment", HTMLTextAreaElement);
const result = find("#result", HTMLSelectElement);
const TEAMS = ["Light", "Dark"];
const nameField = (/** @type {string} */ team) => find(`#player-${team}`, HTMLInputElement);

/**
 * @param {Tree} tree
 * @param {() => unknown} onEdit
 */
export function listenForEdits(tree, onEdit) {
  /** @type {(act: () => unknown, done?: string) => () => unknown} */
  const edit = (act, done) => () => {
    act();
    if (done) announce(done);
    return onEdit();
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
    edit(() => tree.promote(), "The line is promoted."),
  );
  onClick(
    byId("delete"),
    edit(() => tree.remove(), "Deleted. Undo brings it back."),
  );
  comment.addEventListener(
    "input",
    edit(() => tree.setComment(comment.value)),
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
    const rename = () =>
      tree.setHead({ tags: { ...tree.head.tags, [team]: nameField(team).value } }, team);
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
  if (comment.value !== here.comment) comment.value = here.comment;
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
  const others = Object.entries(head.tags).filter(([name]) => !TEAMS.includes(name));
  byId("tags").replaceChildren(
    ...others.flatMap(([name, value]) => [make("dt", name), make("dd", value)]),
  );
}
