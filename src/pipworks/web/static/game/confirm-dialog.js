/** Asking before a step that is hard to undo. A question that no longer holds is withdrawn. */

import { report } from "../lib/actions.js";
import { byId, find, setText } from "../lib/dom.js";

/** @import { Confirmation } from "./confirmations.js" */

const dialog = find("#confirm", HTMLDialogElement);
/** @type {(() => boolean) | undefined} Whether the open question still holds. */
let holds;

/**
 * @param {() => Confirmation | undefined} ask The question as the game stands at that moment.
 * @returns {Promise<boolean>}
 */
export async function isConfirmed(ask) {
  const asked = ask();
  if (!asked) return false;
  setText(byId("confirm-text"), asked.text);
  setText(byId("confirm-yes"), asked.yes);
  setText(byId("confirm-no"), asked.no);
  holds = () => ask()?.text === asked.text;
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  holds = undefined;
  return dialog.returnValue === "yes";
}

/** @param {boolean} isOver Then the status says why. */
export function withdrawIfOutdated(isOver) {
  if (!dialog.open || holds?.()) return;
  dialog.close();
  if (!isOver) report(new Error("the table changed while you were deciding, so nothing was done"));
}
