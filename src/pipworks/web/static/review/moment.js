/** One moment of a review on the board: the move played, a try at a better one, and the answer. */

import { atMoment, withTry } from "../analysis/state.js";
import { SITTING, startGame } from "../game/seating.js";
import { Button, GlyphButton, unbroken } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { turnNumber } from "../lib/text.js";
import { focusOn, html, useLayoutEffect, useRef } from "../lib/ui.js";
import { playerOf, preferredChoice } from "../rating/level-fields.js";
import { here } from "../study/tree.js";
import { COMPILING } from "../table/advice.js";
import { PlanLink } from "../table/coach.js";
import { teamName } from "../table/setup.js";
import { LineStepper } from "../table/stepping.js";
import { seatsToRetry } from "./retry.js";
import { isAsking, LABELS, points, toldOf } from "./state.js";

/** @import { Props } from "../analysis/page.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Finding } from "../types.js" */
/** @import { Moment } from "./state.js" */

/** @param {{setup: Setup, turn: Finding, kind: string}} props Such as "12… Dark c1-c2 mistake −15". */
export function Headline({ setup: { seats, titles }, turn, kind }) {
  const { number, seat, roll, move, label, verdict, loss, luck } = turn;
  const tag =
    kind === "roll"
      ? html`<span class="tag">${tr("luck {points}", { points: points(luck) })}</span>`
      : html`<span class="tag ${label}">${LABELS[label ?? "slip"]}${verdict && ` ${points(-loss)}`}</span>`;
  return html`<strong>${turnNumber(number - 1, seats.length)} ${titles[seat]}</strong> <code>${kind === "roll" ? roll : move}</code> ${tag}`;
}

/** @param {Props & {moment: Moment, turn: Finding, onLeave: () => void}} props */
export function MomentPanel({ analysis, state: { tree, isCompiling }, moment, turn, onLeave }) {
  const [{ setup, store, board }, [item, ...later]] = [analysis, moment.items];
  const [{ before, words, after, look, topic, lines }, { position }] = [
    toldOf(moment, turn),
    here(tree),
  ];
  const [title, onward] = [useRef(null), useRef(null)];
  useLayoutEffect(() => {
    scrollTo({ top: 0 });
    focusOn(title);
  }, [moment.items]);

  const found = "merit" in moment.tried ? moment.tried : undefined;
  const reveal = async () => {
    const fresh = store.since(({ review }) => review?.moment?.items);
    const { step } = await fresh(board.views.of(position, turn.better ?? turn.move));
    const told = tr("Better: {sentence}", { sentence: step?.words });
    // A short reason says as much itself.
    store.update(withTry, { kind: "shown", told: turn.topic in setup.facts.plans ? "" : told });
    focusOn(onward);
  };
  const playOn = () => {
    const usual = playerOf(preferredChoice(setup.name, setup.scale), setup.scale);
    const seats = seatsToRetry(setup, turn.team, usual, tree.head.tags.Seats);
    return startGame({ game: setup.game, position: found?.position ?? position, seats });
  };
  const line = (/** @type {(typeof lines)[0]} */ { label, steps, isGood, opensAt }) =>
    html`<span class=${isGood ? "good" : "bad"}>${label}</span>
      <${LineStepper} key=${label} board=${board} start=${position} steps=${steps} label=${label} opensAt=${opensAt} />`;
  const said = isCompiling && moment.tried.kind === "checking" ? COMPILING : words;

  return html`<div id="moment" class="moment">
    <div class="moment-head">
      <${GlyphButton} glyph="previous" label=${tr("Back to the review")} onClick=${onLeave} />
      <h3 id="moment-title" ref=${title} tabindex="-1"><${Headline} setup=${setup} turn=${turn} kind=${item.kind} /></h3>
      <${Button} id="moment-next" ref=${onward} class=${isAsking(moment) ? "" : "primary"}
        onClick=${later.length ? () => store.update(atMoment, later) : onLeave}>${later.length ? trAs("moment", "Next") : tr("Done")}<//>
    </div>
    <p id="moment-words" role="status" class=${look}>
      ${before && html`<strong>${before}</strong> `}<${PlanLink} setup=${setup} topic=${topic} />
      <span>${unbroken(said)}</span> <strong>${unbroken(after ?? "")}</strong>
    </p>
    <div id="moment-lines" class="named-lines">${lines.map(line)}</div>
    <div class="buttons">
      <${Button} class="primary" hidden=${!isAsking(moment)} onClick=${reveal}>${tr("Show me")}<//>
      <${Button} kind=${SITTING} hidden=${found?.isOver} onClick=${playOn}
        aria-label=${tr("Play on from here as {team}", { team: teamName(turn.team) })}>${tr("Play on from here")}<//>
    </div>
  </div>`;
}
