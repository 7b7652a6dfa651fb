/** The controls that edit a study: its comments, marks and lines, its players and its result. */

import { Button, Dialog } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trAs } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { html, useEvent, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { withWords, wordsOf } from "../study/commands.js";
import { PLAYER_TAGS } from "../study/games.js";
import * as trees from "../study/tree.js";
import { ending, teamName } from "../table/setup.js";
import { edited, reshaped } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Remark, Tree } from "../study/tree.js" */
/** @import { Outcome } from "../types.js" */
/** @import { Props } from "./page.js" */

/** @type {[string, Record<string, string>][]} */
const MARKS = [
  [
    tr("Judgements"),
    {
      "!!": trAs("a move", "Brilliant"),
      "!": trAs("a move", "Good"),
      "!?": trAs("a move", "Interesting"),
      "?!": trAs("a move", "Dubious"),
      "?": tr("Mistake"),
      "??": tr("Blunder"),
    },
  ],
  [
    tr("Evaluations"),
    {
      "+-": tr("Light is winning"),
      "±": tr("Light is better"),
      "=": trAs("a position", "Equal"),
      "∞": trAs("a position", "Unclear"),
      "∓": tr("Dark is better"),
      "-+": tr("Dark is winning"),
    },
  ],
];

/** @param {Props} props */
export function Undoing({ analysis: { store }, state: { tree } }) {
  /** @type {(change: (tree: Tree) => Tree, done: string) => () => void} */
  const action = (change, done) => () => {
    if (change(store.state.tree) === store.state.tree) return;
    store.update(edited, change);
    announce(done);
  };
  const [undo, redo] = [action(trees.undo, tr("Undone.")), action(trees.redo, tr("Done again."))];
  useEvent("keydown", (event) => {
    const isTyping = document.activeElement?.closest("input, textarea, dialog");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    (event.shiftKey ? redo : undo)();
  });
  return html`
    <${Button} id="undo" disabled=${!tree.undos.length} onClick=${undo}><${Glyph} name="undo" />${tr("Undo")}<//>
    <${Button} id="redo" disabled=${!tree.redos.length} onClick=${redo}><${Glyph} name="redo" />${tr("Redo")}<//>`;
}

/** @param {Props} props */
export function Annotating({ analysis: { store, setup }, state: { tree, isAnnotating } }) {
  const [node, isStart, panel] = [trees.here(tree), tree.cursor === trees.ROOT, useRef(null)];
  const [focused, setFocused] = useState("");
  useLayoutEffect(() => {
    /** @type {HTMLElement | null} */ (panel.current)?.scrollIntoView({ block: "nearest" });
  }, [isAnnotating]);

  /** @type {(change: (tree: Tree) => Tree, done: string) => () => void} */
  const reshape = (change, done) => () => {
    store.update(reshaped, change, setup);
    announce(done);
  };
  /** @type {(group: [string, Record<string, string>]) => unknown} */
  const marksRow = ([label, marks]) => {
    const button = (/** @type {[string, string]} */ [mark, meaning]) =>
      html`<${Button} aria-label="${mark} ${meaning}" title=${meaning} disabled=${isStart}
        aria-pressed=${node.marks.includes(mark)}
        onClick=${() => store.update(edited, (now) => trees.toggleMark(now, mark, Object.keys(marks)))}>${mark}<//>`;
    return html`<div class="marks-row" role="group" aria-label=${label} data-repeats>${Object.entries(marks).map(button)}</div>`;
  };
  /** @type {(which: Remark, label: string) => unknown} Only the comment itself is always offered. */
  const field = (which, label) => {
    const words = wordsOf(node[which]);
    const write = (/** @type {Typed} */ { currentTarget: { value } }) =>
      store.update(edited, (now) =>
        trees.setComment(now, withWords(trees.here(now)[which], value), which),
      );
    if (which !== "comment" && !words && focused !== which) return null;
    return html`<label for=${which}>${label}</label>
      <textarea id=${which} rows=${which === "comment" ? 3 : 2} maxlength="10000" value=${words}
        onInput=${write} onFocus=${() => setFocused(which)} onBlur=${() => setFocused("")} />`;
  };

  return html`<div class="buttons lesser editing">
      <button type="button" aria-expanded=${isAnnotating} aria-controls="annotating"
        onClick=${() => store.set({ isAnnotating: !isAnnotating })}>${tr("Annotate")}</button>
      <${Button} id="promote" disabled=${!trees.branchesTo(tree, tree.cursor).length}
        onClick=${reshape(trees.promote, tr("The line is promoted."))}>${tr("Promote line")}<//>
      <${Button} id="delete" disabled=${isStart}
        onClick=${reshape(trees.remove, tr("Deleted. Undo brings it back."))}>${tr("Delete from here")}<//>
    </div>
    <section id="annotating" ref=${panel} class="panel paste" aria-label=${tr("Annotate")} hidden=${!isAnnotating}>
      ${MARKS.map(marksRow)}
      ${field("preface", tr("Comment before this line"))}
      ${field("comment", isStart ? tr("Comment before the first move") : tr("Comment on {move}", { move: node.text }))}
      ${field("afterword", tr("Comment after this line"))}
    </section>`;
}

/** @param {Props & {hasDraws: boolean}} props */
export function Details({ analysis: { store, setup }, state: { tree }, hasDraws }) {
  const [{ tags }, stoppage] = [tree.head, trees.stoppageOf(tree)];
  const name = (/** @type {[string, string]} */ [team, tag]) => {
    const rename = (/** @type {Typed} */ { currentTarget: { value } }) => {
      const { [tag]: _, ...others } = tags;
      const renamed = value ? { ...tags, [tag]: value } : others;
      store.update(edited, (now) => trees.setHead(now, { tags: renamed }, tag));
    };
    return html`<div class="field">
      <label for="player-${team}">${teamName(team)}</label>
      <input id="player-${team}" type="text" maxlength="200" placeholder=${tr("Name")} autocomplete="off"
        value=${tags[tag] ?? ""} onInput=${rename} />
    </div>`;
  };

  /** @type {Outcome[]} */
  const results = [
    { winner: "light", reason: "resignation" },
    { winner: "dark", reason: "resignation" },
    ...(hasDraws ? [{ winner: null, reason: "agreement" }] : []),
  ];
  const isStated = (/** @type {Outcome} */ { winner, reason }) =>
    winner === stoppage?.winner && reason === stoppage.reason;
  if (stoppage && !results.some(isStated)) results.push(stoppage);
  const settle = (/** @type {Typed} */ { currentTarget: { value } }) => {
    const [stated, at] = [results[Number(value)], trees.endOf(tree)];
    store.update(edited, (now) =>
      trees.setHead(now, { stoppage: stated ? { ...stated, at } : null }),
    );
  };
  const others = Object.entries(tags).filter(([tag]) => !Object.values(PLAYER_TAGS).includes(tag));

  return html`<${Dialog} id="details" title=${tr("Players and result")} onClose=${() => store.set({ dialog: undefined })}>
    ${Object.entries(PLAYER_TAGS).map(name)}
    <div class="field">
      <label for="result">${tr("Result")}</label>
      <select id="result" value=${results.findIndex(isStated)} onChange=${settle}
        disabled=${Boolean(trees.resultOf(tree)) && !stoppage}>
        <option value="-1">${tr("As the moves show")}</option>
        ${results.map((result, n) => html`<option value=${n}>${ending(setup, result)}</option>`)}
      </select>
    </div>
    <dl id="tags" class="tags">${others.map(([tag, value]) => html`<dt lang="en">${tag}</dt><dd>${value}</dd>`)}</dl>
  <//>`;
}
