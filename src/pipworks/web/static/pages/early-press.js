// Not a module, so that it runs before the first paint, and sees every press.

// The second half of a double tap may land on the page that the first half opened, before
// lib/actions.js has come to drop it. So the tab keeps when and where its latest press was.
try {
  const [KEY, DOUBLE_TAP_MS, DOUBLE_TAP_PX] = ["pipworks:press", 500, 32];
  const [time, x, y] = (sessionStorage.getItem(KEY) ?? "").split(" ").map(Number);
  const dropSecondTap = (/** @type {MouseEvent} */ event) => {
    const { isTrusted, detail, screenX, screenY } = event;
    if (!isTrusted || !detail) return;
    const isNear = Math.hypot(screenX - x, screenY - y) < DOUBLE_TAP_PX;
    if (isNear && Math.abs(Date.now() - time) < DOUBLE_TAP_MS) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    try {
      sessionStorage.setItem(KEY, `${Date.now()} ${screenX} ${screenY}`);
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
