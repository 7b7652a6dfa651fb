/** A study: a tree of rolls and moves, in which every edit can be undone. It never touches the page. */

/** @import { ListedGame, Outcome, StudyNode } from "../types.js" */

/**
 * @typedef {object} Head
 * @property {string} name
 * @property {string} game
 * @property {Record<string, string>} tags
 * @property {(Outcome & {at: number}) | null} stoppage It holds while the main line ends `at` there.
 * @property {ListedGame[]} games Those of the file that it came from.
 * @property {number} index Its own among them.
 */
/** @typedef {Record<number, StudyNode | null>} Changes A node that is null is gone. */
/** @typedef {{nodes: Changes, head?: Head, cursor: number, kind?: string}} Patch */
/** @typedef {{nodes: Record<number, StudyNode>, head: Head, undos: Patch[], redos: Patch[]}} Kept */

export const ROOT = 0;
const EDITS_KEPT = 500;

/** @type {(position: string) => StudyNode} */
export const rootAt = (position) => ({
  ...{ kind: "", text: "", seat: "", position, ply: 0 },
  ...{ comment: "", preface: "", afterword: "", marks: [], parent: ROOT, children: [] },
});

export class Tree {
  cursor = ROOT;
  /** Counts the edits, undoing included. */
  version = 0;

  /** @param {Kept} kept */
  constructor({ nodes, head, undos, redos }) {
    this.nodes = nodes;
    this.head = head;
    this.undos = undos;
    this.redos = redos;
  }

  get here() {
    return this.nodes[this.cursor];
  }

  get hasMoves() {
    return this.nodes[ROOT].children.length > 0;
  }

  /** The result that the record states, if the main line still leads to it. */
  get stoppage() {
    const { stoppage } = this.head;
    return stoppage?.at === this.endOf(ROOT) ? stoppage : null;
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
   * @param {{kind: string, text: string, seat: string, position: string}} step
   */
  play(from, step) {
    const known = this.nodes[from].children.find((id) => this.nodes[id].position === step.position);
    if (known) return this.goTo(known);
    /** @type {Changes} */
    const changes = {};
    let id = Object.keys(this.nodes).reduce((most, key) => Math.max(most, Number(key)), ROOT);
    const append = (/** @type {number} */ parent, /** @type {typeof step} */ played) => {
      const above = changes[parent] ?? this.nodes[parent];
      const { kind, text, seat, position } = played;
      const ply = above.ply + Number(kind === "move");
      changes[++id] = { ...rootAt(position), kind, text, seat, ply, parent };
      changes[parent] = { ...above, children: [...above.children, id] };
      return id;
    };
    // Nothing may follow a resignation, so play goes on in a variation that repeats the last step.
    const isPastTheEnd = from !== ROOT && this.stoppage?.at === from;
    append(isPastTheEnd ? append(this.nodes[from].parent, this.nodes[from]) : from, step);
    this.#edit({ nodes: changes, cursor: id });
  }

  /** @param {number} id */
  goTo(id) {
    if (id !== this.cursor) delete this.undos.at(-1)?.kind;
    this.cursor = id;
  }

  /** @param {string} comment Typing on is one edit. */
  setComment(comment) {
    this.#alter(this.cursor, { comment }, `comment:${this.cursor}`);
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

  /** Swaps the variation that the cursor is in with the line that it leaves. */
  promote() {
    const [first] = this.branchesTo(this.cursor);
    if (!first) return;
    const others = this.siblingsOf(first).filter((id) => id !== first);
    this.#alter(this.nodes[first].parent, { children: [first, ...others] });
  }

  /** Removes the step at the cursor, and all that follows from it. */
  remove() {
    if (this.cursor === ROOT) return;
    const { parent } = this.here;
    const children = this.siblingsOf(this.cursor).filter((id) => id !== this.cursor);
    /** @type {Changes} */
    const changes = { [parent]: { ...this.nodes[parent], children } };
    const gone = [this.cursor];
    for (const id of gone) {
      changes[id] = null;
      gone.push(...this.nodes[id].children);
    }
    const isEndGone = gone.includes(this.head.stoppage?.at ?? ROOT);
    const head = isEndGone ? { ...this.head, stoppage: null } : undefined;
    this.#edit({ nodes: changes, head, cursor: parent });
  }

  /**
   * @param {Partial<Head>} changes
   * @param {string} [kind] Edits of one kind in a row are undone as one.
   */
  setHead(changes, kind) {
    this.#edit({ nodes: {}, head: { ...this.head, ...changes }, cursor: this.cursor, kind });
  }

  /**
   * @param {StudyNode[]} nodes
   * @param {Omit<Head, "stoppage">} head
   * @param {Outcome | null} [stoppage]
   */
  replace(nodes, head, stoppage = null) {
    const gone = Object.fromEntries(Object.keys(this.nodes).map((id) => [id, null]));
    let at = ROOT;
    while (nodes[at].children.length) at = nodes[at].children[0];
    const whole = { ...head, stoppage: stoppage && { ...stoppage, at } };
    this.#edit({ nodes: Object.assign(gone, nodes), head: whole, cursor: at });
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
  #apply({ nodes, head, cursor }) {
    /** @type {Patch} */
    const opposite = { nodes: {}, head: head && this.head, cursor: this.cursor };
    for (const [key, node] of Object.entries(nodes)) {
      const id = Number(key);
      opposite.nodes[id] = this.nodes[id] ?? null;
      if (node) this.nodes[id] = node;
      else delete this.nodes[id];
    }
    [this.head, this.cursor] = [head ?? this.head, cursor];
    this.version++;
    return opposite;
  }
}
