// Not a module, so that it runs before the first paint. Its address is the same in every build,
// as it must reach a page that the browser has kept from an earlier one.
{
  const root = document.documentElement;
  const varies = document.currentScript?.dataset.varies?.split(" ") ?? [];
  const query = new URLSearchParams(location.search);
  if (varies.some((name) => query.get(name))) root.dataset.pending = "";

  // Without this mark, a page says that its scripts did not run.
  if (location.protocol !== "file:") root.dataset.scripts = "running";
  const giveUp = () => delete root.dataset.scripts;

  const onError = (/** @type {Event} */ event) => {
    const { target } = event;
    if (target !== window && !(target instanceof HTMLScriptElement)) return;
    // A kept page's scripts may no longer be on the host, and a reload gets the page that is.
    const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
    if (target !== window && root.dataset.scripts && arrival?.type !== "reload") location.reload();
    else giveUp();
  };
  addEventListener("error", onError, true);
  addEventListener("unstarted", giveUp);
  addEventListener("starting", () => removeEventListener("error", onError, true));
}
