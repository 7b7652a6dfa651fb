/** What each of a server's pages does for its player: it keeps their progress shared. */

import { hasAnythingToShare, isShared, shareProgress } from "../sharing.js";

const SETTLING_MS = 300;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** What fails is still in the browser, and goes the next time. */
function soon() {
  clearTimeout(timer);
  timer = setTimeout(() => shareProgress().catch(() => {}), SETTLING_MS);
}

addEventListener("remembered", (event) => isShared(Reflect.get(event, "detail")) && soon());
for (const occasion of ["online", "visibilitychange"])
  addEventListener(occasion, () => !document.hidden && hasAnythingToShare() && soon());
if (location.pathname === "/" || hasAnythingToShare()) soon();
