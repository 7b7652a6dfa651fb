/** Putting a question to the player: beside the board, or first in a dialog. */

import { Button, Modal } from "../lib/controls.js";
import { sleep } from "../lib/dom.js";
import { announce, report, retrying } from "../lib/notices.js";
import { sound } from "../lib/sounds.js";
import { duration } from "../lib/text.js";
import { classes, html, useLayoutEffect, useState } from "../lib/ui.js";
import { ACTIONS } from "./actions.js";
import { isOutdated } from "./confirmations.js";
import { question } from "./questions.js";
import { isOver } from "./state.js";

/** @import { Props } from "./page.js" */
/** @import { Session } from "./session.js" */

const TICK_MS = 200;

/** @param {Props} props */
export function Question({ session, state }) {
  const asked = question(state);
  useLayoutEffect(() => {
    if (!asked) return;
    announce(asked.text);
    sound("notice");
  }, [asked?.text]);
  if (!asked) return null;
  const names = /** @type {(keyof ACTIONS)[]} */ (Object.keys(asked.answers));
  const answer = (/** @type {keyof ACTIONS} */ name) =>
    html`<${name === "replace" ? AfterAbsence : Button} kind=${Question} table=${name === "replace" ? session.table : undefined}
      onClick=${() => ACTIONS[name](session, asked.seats)}>${asked.answers[name]}<//>`;
  return html`<div id="question" key=${asked.text} class=${classes("question", asked.answers.replace && "patient")}>
    <p>${asked.text}</p>${names.map(answer)}
  </div>`;
}

/**
 * A button that waits until the absent player has had their time. The back end is asked again when
 * that is up, since an outage starts the wait afresh.
 * @param {{table: Session["table"], children: string}} props
 */
function AfterAbsence({ table, children, ...rest }) {
  const [seconds, setSeconds] = useState(/** @type {number | undefined} */ (undefined));
  useLayoutEffect(() => {
    let isDrawn = true;
    const countDown = async () => {
      const end = Date.now() + 1000 * (await retrying(table.secondsToWait).catch(() => 0));
      if (end <= Date.now()) return setSeconds(0);
      for (; isDrawn && Date.now() < end; await sleep(TICK_MS))
        setSeconds(Math.ceil((end - Date.now()) / 1000));
      if (isDrawn) countDown();
    };
    countDown();
    return () => (isDrawn = false);
  }, []);
  return html`<${Button} disabled=${seconds !== 0} ...${rest}>
    ${children}${Boolean(seconds) && html`<span class="countdown"> in ${duration(seconds ?? 0)}</span>`}
  <//>`;
}

/**
 * A question that no longer holds is withdrawn. If the game is over, the status says why.
 * @param {Props} props
 */
export function Confirmation({ session, state }) {
  const [asked, isGone] = [state.confirming, isOutdated(state)];
  const close = () => session.store.set({ confirming: undefined });
  useLayoutEffect(() => {
    if (!isGone) return;
    close();
    if (!isOver(state))
      report(new Error("the table changed while you were deciding, so nothing was done"));
  }, [isGone]);
  if (!asked || isGone) return null;
  const confirm = () => {
    close();
    return ACTIONS[asked.step](session, asked.seats);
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
