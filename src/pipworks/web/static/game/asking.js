/** Putting a question to the player: beside the board, or first in a dialog. */

import { Button, Modal } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { announce, report } from "../lib/notices.js";
import { sound } from "../lib/sounds.js";
import { duration } from "../lib/text.js";
import { classes, createRef, focusOn, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { carryOut, choose } from "./actions.js";
import { choiceOf, doubt } from "./choices.js";
import { isAnswered, noteOffer, offerStands } from "./concession.js";
import { confirmationOf, isOutdated } from "./confirmations.js";
import { questions } from "./questions.js";
import { isDue, isEndShown, isOver } from "./state.js";

/** @import { Children } from "../lib/ui.js" */
/** @import { SeatChoice } from "../types.js" */
/** @import { Props } from "./page.js" */
/** @import { Session } from "./session.js" */

const TICK_MS = 200;

/** The button that is left of the computer's offer to resign. */
export const concedeButton = createRef();

/** @param {Session} session */
export const acceptResignation = (session) =>
  session.apply(session.table.acceptResignation(session.tokensOf()));

/** @param {Props} props */
export function Questions(props) {
  const { session, state } = props;
  const asked = isOver(state) && !isEndShown(state) ? [] : questions(state);
  const isConceding = isDue(state) && offerStands(state) && !isAnswered(state);
  const playOn = () => {
    session.store.update(noteOffer, { isDeclined: true });
    focusOn(concedeButton);
  };
  if (!asked.length && !isConceding) return null;
  return html`<div id="question">
    ${asked.map(
      ({
        text,
        answers,
      }) => html`<${Question} key=${text} text=${text} isPatient=${answers[0].choice.act === "replace"}>
        ${answers.map((answer) => html`<${Answer} ...${props} ...${answer} />`)}
      <//>`,
    )}
    ${
      isConceding &&
      html`<${Question} text=${tr("The computer offers to resign.")}>
      <${Button} kind=${Question} onClick=${() => acceptResignation(session)}>${tr("Accept")}<//>
      <${Button} kind=${Question} onClick=${playOn}>${tr("Play on")}<//>
    <//>`
    }
  </div>`;
}

/** @param {{text: string, isPatient?: boolean, children: Children}} props */
function Question({ text, isPatient, children }) {
  const own = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    announce(text);
    sound("notice");
    // A phone has room for only the first under the board.
    const [, ...others] = own.current?.parentElement?.children ?? [];
    others.at(-1)?.scrollIntoView({ block: "nearest" });
  }, []);
  return html`<div ref=${own} class=${classes("question", isPatient && "patient")}><p>${text}</p><div class="answers">${children}</div></div>`;
}

/**
 * One that has a wait counts it down, and then asks again, since an outage starts the wait afresh.
 * @param {Props & {choice: SeatChoice, label: string}} props
 */
function Answer({ session, state, choice, label }) {
  const [, tick] = useState(0);
  const end = (state.choices?.heardAt ?? 0) + 1000 * choice.wait;
  const seconds = Math.ceil((end - performance.now()) / 1000);
  useLayoutEffect(() => {
    if (!choice.wait) return;
    const ticking = setInterval(() => tick(performance.now()), TICK_MS);
    const ending = setTimeout(() => session.store.update(doubt), end - performance.now());
    return () => {
      clearInterval(ticking);
      clearTimeout(ending);
    };
  }, [choice]);
  return html`<${Button} kind=${Question} class=${choice.act === "join_rematch" && choiceOf(state, "decline_rematch") && "primary"}
    disabled=${choice.wait > 0} onClick=${() => choose(session, choice)}>
    ${label}${seconds > 0 && html`<span class="countdown"> (${duration(seconds)})</span>`}
  <//>`;
}

/**
 * A question that no longer holds is withdrawn. If the game is over, the status says why.
 * @param {Props} props
 */
export function Confirmation({ session, state }) {
  const [choice, isGone] = [state.confirming, isOutdated(state)];
  const asked = choice && confirmationOf(state, choice);
  const close = () => session.store.set({ confirming: undefined });
  useLayoutEffect(() => {
    if (!isGone) return;
    close();
    if (!isOver(state))
      report(new Error(tr("the table changed while you were deciding, so nothing was done")));
  }, [isGone]);
  if (!choice || !asked || isGone) return null;
  const confirm = () => {
    close();
    return carryOut(session, choice);
  };
  return html`<${Modal} id="confirm" aria-labelledby="confirm-text" onClose=${close}>
    <div class="sheet">
      <p id="confirm-text">${asked.text}</p>
      <div class="buttons">
        <${Button} onClick=${close}>${asked.no}<//>
        <${Button} id="confirm-yes" class="danger" onClick=${confirm}>${asked.yes}<//>
      </div>
    </div>
  <//>`;
}
