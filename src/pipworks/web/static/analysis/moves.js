/** A study's move list: the main line, with comments, and variations set in beneath their moves. */

import { tr, trParts } from "../lib/language.js";
import { turnNumber } from "../lib/text.js";
import { html, useMemo, useStore } from "../lib/ui.js";
import { LABELS, turnsByNode } from "../review/state.js";
import { linkTo, shelf } from "../studies/shelf.js";
import { wordsOf } from "../study/commands.js";
import { here, lineFrom, ROOT, siblingsOf, stoppageOf } from "../study/tree.js";
import { Icon } from "../table/seats.js";
import { ending } from "../table/setup.js";
import { useMoveList } from "../table/stepping.js";
import { goTo } from "./playing.js";

/** @import { Children } from "../lib/ui.js" */
/** @import { Props } from "./page.js" */

/** @type {(tag: "p" | "span", ...comments: string[]) => Children[]} Commands are not shown. */
function remarks(tag, ...comments) {
  const texts = comments.map((comment) => wordsOf(comment).trim()).filter(Boolean);
  return texts.map((text) => html`<${tag} class="remark">${text}<//>`);
}

/** @param {Props} props */
export function Moves({ analysis, state }) {
  const { tree, review } = state;
  const [[latest], list] = [useStore(shelf).rows, useMoveList(here(tree))];
  const contents = useMemo(() => listed({ analysis, state }), [tree, review?.turns]);
  const steer = (/** @type {KeyboardEvent} */ event) => {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const siblings = siblingsOf(tree, tree.cursor);
    if (!way || siblings.length < 2) return;
    event.preventDefault();
    goTo(analysis, siblings.at((siblings.indexOf(tree.cursor) + way) % siblings.length) ?? ROOT);
  };
  const onward =
    latest &&
    latest.id !== tree.head.id &&
    html`<span id="latest-study">${trParts("Or go on with {study}.", { study: html`<a dir="auto" href=${linkTo(latest)}>${latest.title}</a>` })}</span>`;
  return html`<section class="moves" aria-label=${tr("The study's moves")}>
    <p id="history-empty" class="quiet" hidden=${contents.length > 0}>
      ${tr("Play for any side, or open a record below. A different move starts a side line.")} ${onward}
    </p>
    <div id="history" class="history tree" dir="ltr" ref=${list} data-repeats onKeyDown=${steer}>${contents}</div>
  </section>`;
}

/** @type {(props: Props) => Children[]} */
function listed({ analysis, state: { tree, review } }) {
  const [{ setup }, { nodes, cursor }, stoppage] = [analysis, tree, stoppageOf(tree)];
  const turns = review && turnsByNode(review, tree);
  const [first] = nodes[ROOT].children;

  /** @type {(id: number, round: string) => Children} */
  const button = (id, round) => {
    const [{ kind, text, seat, marks }, label] = [nodes[id], turns?.get(id)?.label ?? undefined];
    const mark = (/** @type {string} */ sign) =>
      /[!?]/.test(sign)
        ? html`<span class="mark judgement">${sign}</span>`
        : html`<span class="mark"> ${sign}</span>`;
    return html`<button type="button" class=${label} aria-description=${label && LABELS[label]} title=${setup.titles[seat]}
      aria-current=${id === cursor ? "step" : undefined} tabindex=${id === (cursor || first) ? 0 : -1}
      onClick=${() => goTo(analysis, id)}>
      ${round && html`<span class="round">${round} </span>`}
      ${kind === "roll" && html`<${Icon} setup=${setup} symbol=${setup.symbols[seat]} />`}
      <span class="unseen">${setup.titles[seat]}: </span><span class=${kind}>${text}</span>${marks.map(mark)}
    </button>`;
  };

  /** @type {(start: number) => Children[]} */
  const line = (start) => {
    /** @type {Children[]} */
    const parts = [];
    /** @type {Children[]} The steps that stay on one line: a move, and its roll before it. */
    let whole = [];
    const add = (/** @type {Children[]} */ after) => {
      if (whole.length) parts.push(html`<span class="whole">${whole}</span>`);
      whole = [];
      parts.push(...after);
    };
    let isResumed = true;
    for (const id of lineFrom(tree, start)) {
      const { preface, comment, afterword, parent } = nodes[id];
      const [[main, ...others], { ply, kind }] = [siblingsOf(tree, id), nodes[parent]];
      const before = remarks("span", preface);
      if (before.length || kind !== "roll") add(before);
      const opensRound = ply % setup.seats.length === 0 && kind !== "roll";
      whole.push(button(id, opensRound || isResumed ? turnNumber(ply, setup.seats.length) : ""));
      isResumed = main === id && others.length > 0;
      const variations = (isResumed ? others : []).flatMap((other) => [
        html`<div class="variation">${line(other)}</div>`,
        ...remarks("span", nodes[other].afterword),
      ]);
      const after = [...remarks("span", comment, main === id ? afterword : ""), ...variations];
      if (after.length) add(after);
    }
    add([]);
    return parts;
  };

  return [
    ...remarks("p", nodes[ROOT].comment),
    ...(first ? line(first) : []),
    ...(stoppage ? [html`<p class="result">${ending(setup, stoppage)}</p>`] : []),
  ];
}
