/** The analysis board, laid out. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr } from "../lib/language.js";
import { percent } from "../lib/text.js";
import { classes, focusOn, html, useRef, useStore } from "../lib/ui.js";
import { beginReview } from "../review/coaching.js";
import { ReviewPanel } from "../review/panel.js";
import { isAsking } from "../review/state.js";
import { MyStudies, TROUBLES } from "../studies/list.js";
import { shelf } from "../studies/shelf.js";
import { playerOfTeam } from "../study/games.js";
import { branchesTo, endOf, here, ROOT, siblingsOf } from "../study/tree.js";
import { Hints } from "../table/advice.js";
import { Table, TypedMove } from "../table/layout.js";
import { Seats } from "../table/seats.js";
import { ending, teamName } from "../table/setup.js";
import { Stepper } from "../table/stepping.js";
import { Annotating, Details, Undoing } from "./annotating.js";
import { Colours, DrawSwitch } from "./drawing.js";
import { Editor } from "./editor.js";
import { blankTree } from "./keeping.js";
import { Moves } from "./moves.js";
import { goTo, step } from "./playing.js";
import { Opening, OtherRules, RecordPanel } from "./record.js";
import { Rolling } from "./rolling.js";
import { inMode, opened, resultShown, viewOf } from "./state.js";

/** @import { RuleChoices } from "../types.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Analysis } from "./playing.js" */
/** @import { State, Tool } from "./state.js" */

/** @typedef {{analysis: Analysis, state: State}} Props */
/** @typedef {{currentTarget: HTMLInputElement}} Typed An event of a field's. */

/**
 * @param {object} props
 * @param {Analysis} props.analysis
 * @param {{tools: Tool[], advice: string} | null} props.editor
 * @param {RuleChoices} props.choices
 * @param {Record<string, string>} props.titles Of every game, by its name.
 * @param {boolean} props.hasDice
 * @param {boolean} props.hasDraws
 */
export function Page({ analysis, editor, choices, titles, hasDice, hasDraws }) {
  const { setup, store, board, inTurn } = analysis;
  const [state, { trouble }] = [useOwnState(analysis), useStore(shelf)];
  const [{ tree, mode, review, shown }, result] = [state, resultShown(state)];
  const props = { analysis, state };
  const [editButton, reviewButton] = [useRef(null), useRef(null)];
  const note = useRef(/** @type {HTMLElement | null} */ (null));

  const switchTo = (/** @type {State["mode"]} */ to) => inTurn(() => store.update(inMode, to));
  const endEditing = () => switchTo("play").then(() => focusOn(editButton));
  const endReview = () => {
    store.set({ review: undefined });
    focusOn(reviewButton);
  };
  const go = (/** @type {(tree: State["tree"]) => number} */ to) => () =>
    goTo(analysis, to(store.state.tree));
  const play = (/** @type {string} */ text) => step(analysis, text);
  const forget = (/** @type {string} */ id) =>
    id === store.state.tree.head.id && store.update(opened, blankTree(setup));
  const playerAt = (/** @type {string} */ seat) => ({
    name: playerOfTeam(tree, setup.teams[seat]),
  });
  const branch = branchesTo(tree, tree.cursor).at(-1);
  const isReviewed = tree.nodes[endOf(tree)].ply <= (review?.cursors.length ?? 0);
  const place = { game: setup.game, position: here(tree).position };
  const look = classes(
    "is-analysis",
    mode === "edit" && "is-editing",
    mode === "draw" && "is-drawing",
    review && "is-reviewing",
    review?.moment && "is-moment",
    isAsking(review?.moment) && "is-asking",
  );

  return html`<${Table} board=${board} class=${look} data-position=${viewOf(state)?.position}
    top=${html`<${Seats} board=${board} isGoing=${!result} playerAt=${playerAt} />`}
    lead=${
      review &&
      html`<${ReviewPanel} ...${props} review=${review} hasDice=${hasDice}
      onClose=${endReview} onWritten=${() => note.current?.scrollIntoView({ block: "nearest" })} />`
    }
    status=${statusOf(state, setup)} statusClass=${result && mode !== "edit" ? "over" : ""}
    tools=${html`
      <span class="tools" data-repeats><${Undoing} ...${props} /><${DrawSwitch} ...${props} /></span>
      <${Button} id="edit" ref=${editButton} hidden=${!editor} onClick=${() => switchTo("edit")}><${Glyph} name="edit" />${tr("Edit position")}<//>`}
    dock=${html`
      ${mode === "edit" && html`<${Editor} ...${props} ...${editor} onDone=${endEditing} />`}
      ${mode === "draw" && html`<${Colours} ...${props} />`}
      <${Rolling} ...${props} />
      <p id="unsaved" class="notice" role="alert" hidden=${!trouble}>${trouble && TROUBLES[trouble]}</p>
      <p id="note" ref=${note} class="nudge" role="status" tabindex="0">${state.note || null}</p>
      <p id="last-step">${shown?.view.step?.words}</p>`}
    moves=${html`<${Moves} ...${props} />`}
    stepper=${html`<${Stepper} first=${go(() => ROOT)} previous=${go((now) => here(now).parent)}
      next=${go((now) => here(now).children[0] ?? now.cursor)} last=${go((now) => endOf(now, now.cursor))} />`}>
    <${Annotating} ...${props} />
    <${Button} id="return" class="minor" hidden=${!branch}
      onClick=${go((now) => siblingsOf(now, branch ?? ROOT)[0])}>${tr("Back to the main line")}<//>
    ${setup.facts.has_computer && html`<${Engine} ...${props} />`}
    <${TypedMove} setup=${setup} onMove=${play} />
    <div class="buttons lesser">
      <${Button} id="begin-review" ref=${reviewButton} hidden=${isReviewed || !setup.facts.has_computer}
        onClick=${() => beginReview(analysis)}>${tr("Review this game")}<//>
      <a id="play-on" class="button" hidden=${Boolean(shown?.view.result)} href=${backend.link(`/new/${setup.name}`, place)}>${tr("Play from here")}</a>
      <${Button} hidden=${!choices.fields.length} onClick=${() => store.set({ dialog: "rules" })}>${tr("Board and rules")}<//>
    </div>
    <${RecordPanel} ...${props} />
    <${Opening} ...${props} />
    <${MyStudies} titles=${titles} current=${tree.head.id} onDeleted=${forget} />
    ${state.dialog === "details" && html`<${Details} ...${props} hasDraws=${hasDraws} />`}
    ${state.dialog === "rules" && html`<${OtherRules} ...${props} choices=${choices} />`}
  <//>`;
}

/** @param {Analysis} analysis A study of another game is left for its own page to draw. */
function useOwnState({ store, setup }) {
  const [state, drawn] = [useStore(store), useRef(store.state)];
  if (state.tree.head.game === setup.game) drawn.current = state;
  return drawn.current;
}

/** @type {(state: State, setup: Setup) => string} */
function statusOf(state, setup) {
  const [view, result] = [state.shown?.view, resultShown(state)];
  if (state.mode === "edit") return tr("Set up the position");
  if (!view) return tr("Setting up the table…");
  if (result) return ending(setup, result);
  const seat = setup.titles[view.seat];
  return view.rolls.length ? tr("{seat} to roll", { seat }) : tr("{seat} to play", { seat });
}

/** @param {Props} props */
function Engine({ analysis, state }) {
  const [best] = useStore(analysis.adviser.store).hints ?? [];
  const team = teamName(viewOf(state)?.team ?? "");
  const toggle = () => analysis.store.set({ isEngineOn: !state.isEngineOn });
  return html`<section class="panel engine" aria-label=${tr("The engine")}>
    <div class="panel-head">
      <label class="check"><input id="engine-on" type="checkbox" checked=${state.isEngineOn} onChange=${toggle} /> ${tr("Engine lines")}</label>
      <strong id="chances">${best && tr("{team} wins {chance}", { team, chance: percent(best.chance) })}</strong>
    </div>
    <${Hints} adviser=${analysis.adviser} onPlay=${(/** @type {string} */ move) => step(analysis, move)} />
  </section>`;
}
