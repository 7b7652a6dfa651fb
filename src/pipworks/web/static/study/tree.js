/** A study as plain data: a tree of rolls and moves, in which every edit can be undone. */

/** @import { ListedGame, Outcome, StudyNode } from "../types.js" */

/** @typedef {ListedGame & {isRough?: boolean}} Listed A rough record is stored without numbers. */
/**
 * @typedef {object} Head
 * @property {string} id What the study is kept under.
 * @property {string} title Its name, if it was given one.
 * @property {string} name
 * @property {string} game
 * @property {Record<string, string>} tags
 * @property {(Outcome & {at: number | null}) | null} stoppage A result that the main line does not
 *   show, and the step after which it came, while that is there.
 * @property {Listed[]} games All of the study's. The one on the board is as it was last left.
 * @property {number} index That one's place among them.
 */
/** @typedef {{nodes: Record<number, StudyNode>, head: Head}} Study */
/** @typedef {Record<number, StudyNode | null>} Changes A node that is null is gone. */
/** @typedef {{nodes: Changes, head?: Partial<Head>, cursor: number, kind?: string}} Patch */
/** @typedef {Study & {undos: Patch[], redos: Patch[], cursor: number}} Tree */
/** @typedef {Study & Partial<Tree>} Kept */
/** @typedef {Pick<StudyNode, "kind" | "text" | "seat" | "position" | "result">} Played */
/** @typedef {"preface" | "comment" | "afterword"} Remark */

export const ROOT = 0;
/** Why a game ended whose last moves have become a side line. */
const AS_FIRST_PLAYED = "as first played";
const EDITS_KEPT = 500;

/** @type {(position: string) => StudyNode} */
export const rootAt = (position) => ({
  ...{ kind: "", text: "", seat: "", position, ply: 0, result: null },
  ...{ comment: "", preface: "", afterword: "", after_move: 0, marks: [] },
  ...{ parent: ROOT, children: [] },
});

/** @type {(kept: Kept) => Tree} */
export function treeOf({ nodes, head, undos = [], redos = [], cursor = ROOT }) {
  return { nodes: { ...nodes }, head, undos, redos, cursor: nodes[cursor] ? cursor : ROOT };
}

/** @type {(one: Study, other: Study) => boolean} Whether no edit has come between them. */
export const isUnedited = (one, other) => one.nodes === other.nodes && one.head === other.head;

/** @type {(tree: Tree) => StudyNode} */
export const here = ({ nodes, cursor }) => nodes[cursor];

/** @type {(study: Study) => boolean} */
export const hasMoves = ({ nodes }) => nodes[ROOT].children.length > 0;

/** @type {(study: Study, id?: number) => number[]} A node, and the rest of its line. */
export function lineFrom({ nodes }, id = ROOT) {
  const line = [id];
  for (let next = nodes[id].children[0]; next; next = nodes[next].children[0]) line.push(next);
  return line;
}

/** @type {(study: Study, id?: number) => number} */
export const endOf = (study, id = ROOT) => lineFrom(study, id).at(-1) ?? id;

/** @type {(study: Study, id: number) => number[]} */
export const siblingsOf = ({ nodes }, id) => (id === ROOT ? [] : nodes[nodes[id].parent].children);

/** @type {(study: Study, id: number) => number[]} Where its variations begin, innermost first. */
export function branchesTo(study, id) {
  const firsts = [];
  for (let at = id; at !== ROOT; at = study.nodes[at].parent)
    if (siblingsOf(study, at)[0] !== at) firsts.push(at);
  return firsts;
}

/** @type {(study: Study) => Outcome | null} */
export const resultOf = (study) => study.nodes[endOf(study)].result ?? study.head.stoppage;

/** @type {(study: Study) => Head["stoppage"]} The stated result, unless the rules give one. */
export const stoppageOf = (study) =>
  study.nodes[endOf(study)].result ? null : study.head.stoppage;

/** @type {(study: Study) => Head["stoppage"]} A stated result that the main line contradicts. */
export function overruledOf(study) {
  const [{ stoppage }, { result }] = [study.head, study.nodes[endOf(study)]];
  const agrees = stoppage?.reason === AS_FIRST_PLAYED && stoppage.winner === result?.winner;
  return result && !agrees ? stoppage : null;
}

/** @type {(tree: Tree, cursor: number) => Tree} Typing here later is another edit. */
export function goTo(tree, cursor) {
  if (cursor === tree.cursor) return tree;
  const last = tree.undos.at(-1);
  const undos = last?.kind ? tree.undos.with(-1, { ...last, kind: undefined }) : tree.undos;
  return { ...tree, undos, cursor };
}

/** @type {(tree: Tree, position: string) => Tree} It stays if it is there, or nothing leads there. */
export function goToPosition(tree, position) {
  const [id] = Object.entries(tree.nodes).find(([, node]) => node.position === position) ?? [];
  return id && here(tree).position !== position ? goTo(tree, Number(id)) : tree;
}

/**
 * Goes on by a step, which becomes a variation if the line already goes another way.
 * @type {(tree: Tree, from: number, step: Played) => Tree}
 */
export function play(tree, from, step) {
  const { nodes } = tree;
  const known = nodes[from].children.find((id) => nodes[id].position === step.position);
  if (known) return goTo(tree, known);
  /** @type {Changes} */
  const changes = {};
  let id = Object.keys(nodes).reduce((most, key) => Math.max(most, Number(key)), ROOT);
  /** @type {(parent: number, played: Played) => number} */
  const append = (parent, { kind, text, seat, position, result }) => {
    const above = changes[parent] ?? nodes[parent];
    const ply = above.ply + Number(kind === "move");
    changes[++id] = { ...rootAt(position), kind, text, seat, ply, parent, result };
    changes[parent] = { ...above, children: [...above.children, id] };
    return id;
  };
  // Nothing may follow a resignation, so play goes on in a variation that repeats the last step.
  const isPastTheEnd = from !== ROOT && from === endOf(tree) && stoppageOf(tree)?.at === from;
  append(isPastTheEnd ? append(nodes[from].parent, nodes[from]) : from, step);
  const mend = step.kind === "roll" && !isPastTheEnd ? correction(tree, from, id) : { nodes: {} };
  return edit(tree, { ...mend, nodes: { ...changes, ...mend.nodes }, cursor: id });
}

/**
 * A roll that has no move after it gives its place to the next one entered. If it has been
 * annotated, it stays as a side line.
 * @type {(study: Study, from: number, roll: number) => Omit<Patch, "cursor">}
 */
function correction({ nodes, head: { stoppage } }, from, roll) {
  const { children } = nodes[from];
  const isAnnotated = (/** @type {number} */ id) => {
    const { preface, comment, afterword, marks } = nodes[id];
    return Boolean(preface || comment || afterword || marks.length);
  };
  const wrong = children.find((id, n) => !nodes[id].children.length && (!n || !isAnnotated(id)));
  if (!wrong) return { nodes: {} };
  const stays = isAnnotated(wrong);
  const order = children.map((id) => (id === wrong ? roll : id)).concat(stays ? [wrong] : []);
  return {
    nodes: { [from]: { ...nodes[from], children: order }, ...(!stays && { [wrong]: null }) },
    head: stoppage?.at === wrong ? { stoppage: { ...stoppage, at: roll } } : {},
  };
}

/** @type {(tree: Tree, text: string, which?: Remark, isTyped?: boolean) => Tree} */
export const setComment = (tree, text, which = "comment", isTyped = true) =>
  alter(tree, { [which]: text }, isTyped ? `${which}:${tree.cursor}` : undefined);

/** @type {(tree: Tree, mark: string, rivals: string[]) => Tree} It replaces any of its rivals. */
export function toggleMark(tree, mark, rivals) {
  const { marks } = here(tree);
  const others = marks.filter((each) => !rivals.includes(each));
  const added = marks.includes(mark) ? [] : [mark];
  return alter(tree, { marks: /[!?]/.test(mark) ? [...added, ...others] : [...others, ...added] });
}

/**
 * Swaps the variation that the cursor is in with the line that it leaves. The result stays.
 * @type {(tree: Tree) => Tree}
 */
export function promote(tree) {
  const [first, outer] = branchesTo(tree, tree.cursor);
  if (!first) return tree;
  const others = siblingsOf(tree, first).filter((id) => id !== first);
  const { parent } = tree.nodes[first];
  const nodes = { [parent]: { ...tree.nodes[parent], children: [first, ...others] } };
  const head = outer ? {} : { stoppage: stoppageOnceEndingAt(tree, endOf(tree, first)) };
  return edit(tree, { nodes, head, cursor: tree.cursor });
}

/** @type {(study: Study, end: number) => Head["stoppage"]} */
function stoppageOnceEndingAt(study, end) {
  const [{ stoppage, tags }, at] = [study.head, endOf(study)];
  if (stoppage) return stoppage.at === end && study.nodes[end].result ? null : stoppage;
  const { result } = study.nodes[at];
  return result ? { ...result, reason: tags.Termination || AS_FIRST_PLAYED, at } : null;
}

/** @type {(tree: Tree) => Tree} Without the step at the cursor, and all that follows from it. */
export function remove(tree) {
  const { nodes, cursor } = tree;
  if (cursor === ROOT) return tree;
  const [{ parent, afterword }, siblings] = [here(tree), siblingsOf(tree, cursor)];
  const children = siblings.filter((id) => id !== cursor);
  /** @type {Changes} */
  const changes = { [parent]: { ...nodes[parent], children } };
  // What is said after a variation belongs to the line around it.
  const heir = children[Math.max(0, siblings.indexOf(cursor) - 1)];
  if (heir && afterword)
    changes[heir] = { ...nodes[heir], afterword: `${nodes[heir].afterword} ${afterword}`.trim() };
  const gone = [cursor];
  for (const id of gone) {
    changes[id] = null;
    gone.push(...nodes[id].children);
  }
  const { stoppage } = tree.head;
  const isEndGone = stoppage && gone.includes(stoppage.at ?? ROOT);
  const head = isEndGone ? { stoppage: { ...stoppage, at: null } } : {};
  return edit(tree, { nodes: changes, head, cursor: parent });
}

/** @type {(tree: Tree, head: Partial<Head>, kind?: string) => Tree} */
export const setHead = (tree, head, kind) =>
  edit(tree, { nodes: {}, head, cursor: tree.cursor, kind });

/** @type {(tree: Tree, study: Study, cursor?: number) => Tree} With another game, as one edit. */
export function replace(tree, study, cursor = endOf(study)) {
  const gone = Object.fromEntries(Object.keys(tree.nodes).map((id) => [id, null]));
  const head = Object.entries(study.head).filter(([key, to]) => to !== Reflect.get(tree.head, key));
  return edit(tree, { nodes: { ...gone, ...study.nodes }, head: Object.fromEntries(head), cursor });
}

/** @type {(tree: Tree, study: Study) => Tree} As another tab left it, where no undoing fits. */
export function reset(tree, { nodes, head }) {
  const cursor = nodes[tree.cursor] ? tree.cursor : endOf({ nodes, head });
  return goToPosition(treeOf({ nodes, head, cursor }), here(tree).position);
}

/** @type {(from: "undos" | "redos", to: "undos" | "redos") => (tree: Tree) => Tree} */
const shift = (from, to) => (tree) => {
  const patch = tree[from].at(-1);
  if (!patch) return tree;
  const [changed, opposite] = apply(tree, patch);
  return { ...changed, [from]: tree[from].slice(0, -1), [to]: [...tree[to], opposite] };
};

export const [undo, redo] = [shift("undos", "redos"), shift("redos", "undos")];

/** @type {(tree: Tree, changes: Partial<StudyNode>, kind?: string) => Tree} */
function alter(tree, changes, kind) {
  const { cursor } = tree;
  return edit(tree, { nodes: { [cursor]: { ...here(tree), ...changes } }, cursor, kind });
}

/** @type {(tree: Tree, patch: Patch) => Tree} Edits of one kind in a row are undone as one. */
function edit(tree, patch) {
  const [[changed, opposite], { kind }] = [apply(tree, patch), patch];
  const goesOn = kind && kind === tree.undos.at(-1)?.kind && !tree.redos.length;
  const undos = goesOn ? tree.undos : [...tree.undos.slice(1 - EDITS_KEPT), { ...opposite, kind }];
  return { ...changed, undos, redos: [] };
}

/** @type {(tree: Tree, patch: Patch) => [changed: Tree, opposite: Patch]} */
function apply(tree, { nodes: changes, head = {}, cursor }) {
  const before = Object.fromEntries(Object.entries(tree.head).filter(([key]) => key in head));
  /** @type {Patch} */
  const opposite = { nodes: {}, head: before, cursor: tree.cursor };
  const nodes = { ...tree.nodes };
  for (const [key, node] of Object.entries(changes)) {
    const id = Number(key);
    opposite.nodes[id] = nodes[id] ?? null;
    if (node) nodes[id] = node;
    else delete nodes[id];
  }
  return [{ ...tree, nodes, head: { ...tree.head, ...head }, cursor }, opposite];
}
