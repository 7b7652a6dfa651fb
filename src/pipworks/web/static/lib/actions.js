/**
 * Everything that a button or a form does runs through here, so that one tap is one action and a
 * failure is told. What is inside `data-repeats`, such as the stepper, may be pressed at any rate.
 */

import { byId, make } from "./dom.js";
import { report } from "./notices.js";

export { leaveFor } from "./dom.js";
export { report, retrying as insist } from "./notices.js";

/** @type {Set<unknown>} */
const running = new Set();
/** @type {Set<Promise<unknown>>} */
const reading = new Set();

/** @type {(control: Element | null) => Element | null | undefined} */
const repeatingGroupOf = (control) => control?.closest("[data-repeats]");

/**
 * @param {HTMLElement} control
 * @param {() => unknown} act
 * @param {unknown} kind
 */
async function run(control, act, kind) {
  if (running.has(kind) || control.getAttribute("aria-disabled") === "true") return;
  const isAlone = !repeatingGroupOf(control);
  if (isAlone) running.add(kind);
  control.classList.toggle("busy", isAlone);
  report();
  try {
    await act();
  } catch (error) {
    report(error);
  }
  running.delete(kind);
  control.classList.remove("busy");
}

/**
 * @param {HTMLElement} control
 * @param {(event: MouseEvent) => unknown} act
 * @param {unknown} [kind] Only one action of a kind runs at a time.
 */
export function onClick(control, act, kind = control) {
  control.onclick = (event) => run(control, () => act(event), kind);
}

/**
 * A file that is still being read is awaited, and if it is refused the form is not sent.
 * @param {string} id A form's.
 * @param {() => unknown} act
 */
export function onSubmit(id, act) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    run(byId(id), () => Promise.all(reading).then(act), id);
  });
}

/**
 * @param {HTMLInputElement} field
 * @param {(file: File) => Promise<unknown>} act It runs again if the same file is chosen again.
 */
export function onFile(field, act) {
  const take = async () => {
    const [file] = field.files ?? [];
    if (!file) return;
    const read = act(file);
    reading.add(read);
    await run(field, () => read, file);
    reading.delete(read);
    field.value = "";
  };
  field.addEventListener("change", take);
  take(); // On a slow network a file may be chosen before this script has come.
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} act
 * @param {string} [className]
 * @param {unknown} [kind]
 */
export function button(label, act, className, kind) {
  const element = make("button", label, className);
  element.type = "button";
  onClick(element, act, kind);
  return element;
}
