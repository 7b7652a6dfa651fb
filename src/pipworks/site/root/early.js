// Not a module, so that it runs before the first paint. Its address is the same in every build,
// as it must reach a page that the browser has kept from an earlier one.
{
  const root = document.documentElement;
  const varies = document.currentScript?.dataset.varies?.split(" ") ?? [];
  const query = new URLSearchParams(location.search);
  if (varies.some((name) => query.get(name))) root.dataset.pending = "";

  // That page's scripts are no longer on the host, and a reload gets the page that is.
  const reloadIfStale = (/** @type {Event} */ { target }) => {
    const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
    if (target instanceof HTMLScriptElement && arrival?.type !== "reload") location.reload();
  };
  if (location.protocol !== "file:") addEventListener("error", reloadIfStale, true);
  else
    addEventListener("DOMContentLoaded", () =>
      Object.assign(document.getElementById("problem") ?? {}, {
        hidden: false,
        textContent: "To play, serve this folder: run python -m http.server in it, for one.",
      }),
    );
}
