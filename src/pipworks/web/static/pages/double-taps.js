/** The second half of a double tap is dropped, except within one `data-repeats`. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 32;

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
