/**
 * Everything that a button or a form does runs through here, so that one tap is one action and a
 * failure is told. What is inside `data-repeats`, such as the stepper, may be pressed at any rate.
 */

import { byId, make, sleep } from "./dom.js";
import { complaint } from "./text.js";

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;
const RETRY_MS = [300, 600, 1000];

/** @type {Set<unknown>} */
const running = new Set();
/** @type {Set<Promise<unknown>>} */
const reading = new Set();
/** @type {{control: Element, event: MouseEvent} | undefined} */
let lastPress;

/** @type {(control: Element | null) => Element | null | undefined} */
const repeatingGroupOf = (control) => control?.closest("[data-repeats]");

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  if (!event.isTrusted || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, a");
  if (lastPress && event.timeStamp - lastPress.event.timeStamp < DOUBLE_TAP_MS) {
    const { screenX, screenY } = lastPress.event;
    // By place, since something else may have slid under the finger. A key has no place.
    const isNear = Math.hypot(event.screenX - screenX, event.screenY - screenY) < DOUBLE_TAP_PX;
    const isAgain = event.detail ? isNear : control === lastPress.control;
    const group = repeatingGroupOf(control);
    if (isAgain && !(group && group === repeatingGroupOf(lastPress.control))) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
  }
  lastPress = control ? { control, event } : undefined;
}

addEventListener("click", dropSecondTap, true);
addEventListener("input", () => {
  lastPress = undefined;
});
for (const recovery of ["online", "answered"])
  addEventListener(recovery, () => byId("problem").dataset.passing && report());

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

/**
 * Ends an action by going to another page. It stays under way, however slowly that loads.
 * @param {string} address
 * @returns {Promise<void>}
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, 30_000); // The player may have stopped the load.
  });
}

/** @type {(error: unknown) => boolean} */
const isTransient = (error) => error instanceof Error && Reflect.get(error, "isTransient");

/**
 * Tries until the server answers, and says meanwhile what is in the way.
 * @template T
 * @param {() => Promise<T>} attempt It must be safe to repeat.
 * @returns {Promise<T>}
 */
export async function insist(attempt) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error)) throw error;
      if (failures && byId("offline").hidden) report(error);
      await sleep(RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
    }
  }
}

/**
 * Shows what went wrong, or clears the notice. A passing fault clears itself once it has passed.
 * @param {unknown} [error]
 */
export function report(error) {
  const [notice, text] = [byId("problem"), error instanceof Error ? complaint(error.message) : ""];
  notice.dataset.passing = isTransient(error) ? "yes" : "";
  if (notice.textContent === text) return;
  [notice.hidden, notice.textContent] = [!text, text];
  if (text) notice.scrollIntoView({ block: "nearest" });
}
