/**
 * Everything that a button or a form does runs through here, so that one press is one action and a
 * failure is told. What is inside `data-repeats`, such as the stepper, may be pressed at any rate.
 */

import { report } from "./notices.js";

/** @type {Set<unknown>} */
const running = new Set();
/** @type {Set<Promise<unknown>>} */
const reading = new Set();

/**
 * @param {Event} event A click, or the submission of a form.
 * @param {() => unknown} act
 * @param {(isBusy: boolean) => void} showBusy
 * @param {unknown} [kind] Only one action of a kind runs at a time. Each control is its own kind.
 */
export async function runAction(event, act, showBusy, kind = event.currentTarget) {
  const isAlone = !(/** @type {Element} */ (event.currentTarget).closest("[data-repeats]"));
  if (event.type === "submit") event.preventDefault();
  if (running.has(kind)) return;
  if (isAlone) running.add(kind);
  showBusy(isAlone);
  report();
  try {
    // A file that is still being read is awaited, and if it is refused the form is not sent.
    if (event.type === "submit" && reading.size) await Promise.all(reading);
    await act();
  } catch (error) {
    report(error);
  }
  running.delete(kind);
  showBusy(false);
}

/**
 * @param {HTMLInputElement} field It is emptied, so that the same file may be chosen again.
 * @param {(file: File) => Promise<unknown>} act
 */
export async function takeFile(field, act) {
  const [file] = field.files ?? [];
  if (!file) return;
  report();
  const read = act(file);
  reading.add(read);
  await read.catch(report);
  reading.delete(read);
  field.value = "";
}

/**
 * For a button or a form that a template has drawn.
 * @param {HTMLElement} control
 * @param {() => unknown} act
 */
export function onPress(control, act) {
  control[control instanceof HTMLFormElement ? "onsubmit" : "onclick"] = (
    /** @type {Event} */ event,
  ) => runAction(event, act, (isBusy) => control.classList.toggle("busy", isBusy));
}
