// Not a module, so that it runs before the first paint. Its address is the same in every build,
// as it must reach a page that the browser has kept from an earlier one.
{
  const root = document.documentElement;
  const { assets, varies = "", languages = "en" } = document.currentScript?.dataset ?? {};
  const query = new URLSearchParams(location.search);
  if (varies.split(" ").some((name) => query.get(name))) root.dataset.pending = "";

  // Every page is built in English. For another language, `start.js` puts its own in the place.
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(JSON.parse(localStorage.getItem("pipworks:language") ?? ""));
  } catch {
    // None has been chosen.
  }
  const known = languages.split(" ");
  const mainOf = (/** @type {unknown} */ code) => String(code).toLowerCase().split("-")[0];
  const [code = "en"] = wanted.flatMap((each) => {
    const related = known.filter((own) => mainOf(own) === mainOf(each));
    return related.find((own) => own.toLowerCase() === each.toLowerCase()) ?? related[0] ?? [];
  });
  if (code !== "en") {
    root.dataset.pending = "";
    // The catalogue must have run before any module does. If it cannot come, the page is English.
    document.write(`<script id="catalogue" src="${assets}/locale/${code}.js"></script>`);
  }

  // Without this mark, a page says that its scripts did not run.
  if (location.protocol !== "file:") root.dataset.scripts = "running";
  const giveUp = () => delete root.dataset.scripts;

  const onError = (/** @type {Event} */ event) => {
    const { target } = event;
    const isNeeded = target instanceof HTMLScriptElement && target.id !== "catalogue";
    if (target !== window && !isNeeded) return;
    // A kept page's scripts may no longer be on the host, and a reload gets the page that is.
    const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
    if (target !== window && root.dataset.scripts && arrival?.type !== "reload") location.reload();
    else giveUp();
  };
  addEventListener("error", onError, true);
  addEventListener("unstarted", giveUp);
  addEventListener("starting", () => removeEventListener("error", onError, true));
}
