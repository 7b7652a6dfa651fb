/** A study: a tree of rolls and moves, in which every edit can be undone. It never touches the page. */

/** @import { ListedGame, Outcome, StudyNode } from "../types.js" */

/** @typedef {ListedGame & {isRough?: boolean}} Listed A rough record is as the page wrote it. */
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
/** @typedef {Study & {undos?: Patch[], redos?: Patch[], cursor?: number}} Kept */
/** @typedef {Pick<StudyNode, "kind" | "text" | "seat" | "position" | "result">} Played */
/** @typedef {"preface" | "comment" | "afterword"} Remark */

export const ROOT = 0;
/** Why a game ended whose last moves have become a side line. */
const AS_FIRST_PLAYED = "as first played";
const EDITS_KEPT = 500;

/** @type {(position: string) => StudyNode} */
export const rootAt = (position) => ({
  ...{ kind: "", text: "", seat: "", position, ply: 0, result: null },
  ...{ comment: "", preface: "", afterword: "", marks: [], parent: ROOT, children: [] },
});

export class Tree {
  /** Counts the edits, undoing included. */
  version = 0;

  /** @param {Kept} kept */
  constructor({ nodes, head, undos = [], redos = [], cursor = ROOT }) {
    /** @type {Study["nodes"]} */
    this.nodes = { ...nodes };
    this.cursor = nodes[cursor] ? cursor : ROOT;
    this.head = head;
    this.undos = undos;
    this.redos = redos;
  }

  /** @returns {Study} As it is now, whatever is done to it later. */
  get study() {
    return { nodes: { ...this.nodes }, head: this.head };
  }

  get here() {
    return this.nodes[this.cursor];
  }

  get hasMoves() {
    return this.nodes[ROOT].children.length > 0;
  }

  /** Whether the game on the board has a move, or a result. */
  get isPlayed() {
    return this.hasMoves || this.head.stoppage !== null;
  }

  /** The result that the record states, unless the main line comes to one by the rules. */
  get stoppage() {
    return this.nodes[this.endOf(ROOT)].result ? null : this.head.stoppage;
  }

  /** A stated result that the main line contradicts. The record keeps it as a comment. */
  get overruled() {
    const [{ stoppage }, { result }] = [this.head, this.nodes[this.endOf(ROOT)]];
    const agrees = stoppage?.reason === AS_FIRST_PLAYED && stoppage.winner === result?.winner;
    return result && !agrees ? stoppage : null;
  }

  /** @returns {Outcome | null} */
  get result() {
    return this.nodes[this.endOf(ROOT)].result ?? this.head.stoppage;
  }

  /** @param {number} id @returns {number[]} It, and the rest of its line. */
  lineFrom(id) {
    const line = [id];
    for (let next = this.nodes[id].children[0]; next; next = this.nodes[next].children[0])
      line.push(next);
    return line;
  }

  /** @param {number} id */
  endOf(id) {
    return this.lineFrom(id).at(-1) ?? id;
  }

  /** @param {number} id @returns {number[]} The first node of each variation that it is in, innermost first. */
  branchesTo(id) {
    const firsts = [];
    for (let at = id; at !== ROOT; at = this.nodes[at].parent)
      if (this.siblingsOf(at)[0] !== at) firsts.push(at);
    return firsts;
  }

  /** @param {number} id */
  siblingsOf(id) {
    return id === ROOT ? [] : this.nodes[this.nodes[id].parent].children;
  }

  /**
   * Goes on by a step, which becomes a variation if the line already goes another way.
   * @param {number} from
   * @param {Played} step
   */
  play(from, step) {
    const known = this.nodes[from].children.find((id) => this.nodes[id].position === step.position);
    if (known) return this.goTo(known);
    /** @type {Changes} */
    const changes = {};
    let id = Object.keys(this.nodes).reduce((most, key) => Math.max(most, Number(key)), ROOT);
    const append = (/** @type {number} */ parent, /** @type {typeof step} */ played) => {
      const above = changes[parent] ?? this.nodes[parent];
      const { kind, text, seat, position, result } = played;
      const ply = above.ply + Number(kind === "move");
      changes[++id] = { ...rootAt(position), kind, text, seat, ply, parent, result };
      changes[parent] = { ...above, children: [...above.children, id] };
      return id;
    };
    // Nothing may follow a resignation, so play goes on in a variation that repeats the last step.
    const isPastTheEnd = from !== ROOT && from === this.endOf(ROOT) && this.stoppage?.at === from;
    append(isPastTheEnd ? append(this.nodes[from].parent, this.nodes[from]) : from, step);
    const head = step.kind === "roll" && !isPastTheEnd ? this.#correct(from, id, changes) : {};
    this.#edit({ nodes: changes, head, cursor: id });
  }

  /**
   * A roll that has no move after it gives its place to the next one entered. If it has been
   * annotated, it stays as a side line.
   * @param {number} from
   * @param {number} roll
   * @param {Changes} changes Those that add the roll. More are added.
   * @returns {Partial<Head>}
   */
  #correct(from, roll, changes) {
    const [{ children }, { stoppage }] = [this.nodes[from], this.head];
    const isAnnotated = (/** @type {number} */ id) => {
      const { preface, comment, afterword, marks } = this.nodes[id];
      return Boolean(preface || comment || afterword || marks.length);
    };
    const wrong = children.find(
      (id, n) => !this.nodes[id].children.length && (n === 0 || !isAnnotated(id)),
    );
    if (!wrong) return {};
    const stays = isAnnotated(wrong);
    const order = children.map((id) => (id === wrong ? roll : id)).concat(stays ? [wrong] : []);
    changes[from] = { ...this.nodes[from], children: order };
    if (!stays) changes[wrong] = null;
    return stoppage?.at === wrong ? { stoppage: { ...stoppage, at: roll } } : {};
  }

  /** @param {number} id */
  goTo(id) {
    if (id !== this.cursor) delete this.undos.at(-1)?.kind;
    this.cursor = id;
  }

  /** @param {string} position The cursor stays if it is there already, or no step leads to it. */
  goToPosition(position) {
    const id = Object.keys(this.nodes).find((key) => this.nodes[Number(key)].position === position);
    if (id && this.here.position !== position) this.goTo(Number(id));
  }

  /**
   * @param {string} text
   * @param {Remark} [which]
   * @param {boolean} [isTyped] Typing on is one edit.
   */
  setComment(text, which = "comment", isTyped = true) {
    this.#alter(this.cursor, { [which]: text }, isTyped ? `${which}:${this.cursor}` : undefined);
  }

  /**
   * @param {string} mark
   * @param {string[]} rivals The marks that it replaces, itself among them.
   */
  toggleMark(mark, rivals) {
    const others = this.here.marks.filter((each) => !rivals.includes(each));
    const added = this.here.marks.includes(mark) ? [] : [mark];
    this.#alter(this.cursor, {
      marks: /[!?]/.test(mark) ? [...added, ...others] : [...others, ...added],
    });
  }

  /** Swaps the variation that the cursor is in with the line that it leaves. The result stays. */
  promote() {
    const [first] = this.branchesTo(this.cursor);
    if (!first) return;
    const others = this.siblingsOf(first).filter((id) => id !== first);
    const { parent } = this.nodes[first];
    const nodes = { [parent]: { ...this.nodes[parent], children: [first, ...others] } };
    const isMain = !this.branchesTo(parent).length;
    const head = isMain ? { stoppage: this.#stoppageOnceEndingAt(this.endOf(first)) } : {};
    this.#edit({ nodes, head, cursor: this.cursor });
  }

  /** @param {number} end That of the line which is to be the main one. */
  #stoppageOnceEndingAt(end) {
    const [{ stoppage, tags }, at] = [this.head, this.endOf(ROOT)];
    if (stoppage) return stoppage.at === end && this.nodes[end].result ? null : stoppage;
    const { result } = this.nodes[at];
    return result ? { ...result, reason: tags.Termination || AS_FIRST_PLAYED, at } : null;
  }

  /** Removes the step at the cursor, and all that follows from it. */
  remove() {
    if (this.cursor === ROOT) return;
    const { parent } = this.here;
    const children = this.siblingsOf(this.cursor).filter((id) => id !== this.cursor);
    /** @type {Changes} */
    const changes = { [parent]: { ...this.nodes[parent], children } };
    // What is said after a variation belongs to the line around it.
    const heir = children[Math.max(0, this.siblingsOf(this.cursor).indexOf(this.cursor) - 1)];
    if (heir && this.here.afterword) {
      const afterword = `${this.nodes[heir].afterword} ${this.here.afterword}`.trim();
      changes[heir] = { ...this.nodes[heir], afterword };
    }
    const gone = [this.cursor];
    for (const id of gone) {
      changes[id] = null;
      gone.push(...this.nodes[id].children);
    }
    const { stoppage } = this.head;
    const isEndGone = stoppage && gone.includes(stoppage.at ?? ROOT);
    const head = isEndGone ? { stoppage: { ...stoppage, at: null } } : {};
    this.#edit({ nodes: changes, head, cursor: parent });
  }

  /**
   * @param {Partial<Head>} changes
   * @param {string} [kind] Edits of one kind in a row are undone as one.
   */
  setHead(changes, kind) {
    this.#edit({ nodes: {}, head: changes, cursor: this.cursor, kind });
  }

  /**
   * Puts another game on the board, as one edit.
   * @param {Study} study
   * @param {number} [cursor] The main line's end, if not given.
   */
  replace({ nodes, head }, cursor) {
    const gone = Object.fromEntries(Object.keys(this.nodes).map((id) => [id, null]));
    const changed = Object.entries(head).filter(([key, to]) => to !== Reflect.get(this.head, key));
    this.#edit({
      nodes: Object.assign(gone, nodes),
      head: Object.fromEntries(changed),
      cursor: cursor ?? new Tree({ nodes, head }).endOf(ROOT),
    });
  }

  /** @param {Kept} kept In place of all that it holds. */
  restore(kept) {
    Object.assign(this, new Tree(kept), { version: this.version + 1 });
  }

  /** @param {Study} study As another tab has left it. What could be undone here no longer fits. */
  reset(study) {
    const [{ position }, { cursor }] = [this.here, this];
    this.replace(study, study.nodes[cursor] && cursor);
    this.goToPosition(position);
    this.undos = [];
  }

  undo() {
    const patch = this.undos.pop();
    if (patch) this.redos.push(this.#apply(patch));
  }

  redo() {
    const patch = this.redos.pop();
    if (patch) this.undos.push(this.#apply(patch));
  }

  /**
   * @param {number} id
   * @param {Partial<StudyNode>} changes
   * @param {string} [kind]
   */
  #alter(id, changes, kind) {
    this.#edit({ nodes: { [id]: { ...this.nodes[id], ...changes } }, cursor: this.cursor, kind });
  }

  /** @param {Patch} patch */
  #edit(patch) {
    const undoing = { ...this.#apply(patch), kind: patch.kind };
    const goesOn = patch.kind && patch.kind === this.undos.at(-1)?.kind && !this.redos.length;
    if (!goesOn) this.undos = [...this.undos.slice(1 - EDITS_KEPT), undoing];
    this.redos = [];
  }

  /** @param {Patch} patch @returns {Patch} Its opposite. */
  #apply({ nodes, head = {}, cursor }) {
    const before = Object.fromEntries(Object.entries(this.head).filter(([key]) => key in head));
    /** @type {Patch} */
    const opposite = { nodes: {}, head: before, cursor: this.cursor };
    for (const [key, node] of Object.entries(nodes)) {
      const id = Number(key);
      opposite.nodes[id] = this.nodes[id] ?? null;
      if (node) this.nodes[id] = node;
      else delete this.nodes[id];
    }
    [this.head, this.cursor] = [{ ...this.head, ...head }, cursor];
    this.version++;
    return opposite;
  }
}
