// Not a module, so that it runs before the first paint, and sees every press.

// The second half of a double tap on a link may land on the page that the first half opened, and
// a busy phone may hand it over late. So for a moment nothing is pressed at that place.
try {
  const [KEY, MOMENT_MS, DOUBLE_TAP_PX] = ["pipworks:press", 1000, 32];
  const [opened, x, y] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  const until = opened === location.href ? Date.now() + MOMENT_MS : 0;
  sessionStorage.removeItem(KEY);
  const dropSecondTap = (/** @type {MouseEvent} */ event) => {
    const { target, detail, screenX, screenY } = event;
    if (!detail || !(target instanceof Element) || target.closest("[data-repeats]")) return;
    if (Date.now() < until && Math.hypot(screenX - x, screenY - y) < DOUBLE_TAP_PX) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const link = target.closest("a");
    try {
      if (link) sessionStorage.setItem(KEY, JSON.stringify([link.href, screenX, screenY]));
    } catch {
      // Storage is full.
    }
  };
  addEventListener("click", dropSecondTap, true);
} catch {
  // Storage is forbidden.
}

// On a slow network a button can be pressed before the page's scripts have come. The last such
// press is held, and made when they have.
{
  /** @type {HTMLButtonElement | undefined} */
  let held;
  const hold = (/** @type {MouseEvent} */ event) => {
    const button = event.target instanceof Element && event.target.closest("button");
    if (!button) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    held?.classList.remove("busy");
    held = button;
    held.classList.add("busy");
  };
  addEventListener("click", hold, true);
  // The static site runs a page's scripts itself, and says when it has.
  const ready = document.getElementById("start") ? "started" : "DOMContentLoaded";
  addEventListener(ready, () => {
    removeEventListener("click", hold, true);
    held?.classList.remove("busy");
    held?.click();
  });
}
