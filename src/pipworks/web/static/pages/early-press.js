// Not a module, so that it runs before the first paint. On a slow network a button can be pressed
// before the page's scripts have come; the last such press is held, and made when they have.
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
