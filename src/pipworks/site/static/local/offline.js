/** Having the browser keep the site. It allows that on HTTPS and on localhost. */

import { all, setText } from "../lib/dom.js";
import { SITE } from "./build.js";
import { downloadsDone } from "./python.js";

/** @param {string} text */
function say(text) {
  for (const line of all("#kept")) setText(line, text);
}

export async function keepForOffline() {
  await downloadsDone(); // It then finds those in the browser's cache.
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data: kept }) =>
      say(
        kept === SITE.assets ? "Ready to play offline." : "A new version opens with the next page.",
      );
    const greet = () => serviceWorker.controller?.postMessage(SITE.assets);
    serviceWorker.addEventListener("controllerchange", greet);
    greet();
    await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    if (!isSecureContext) say("Playing offline needs an address that begins with https.");
  }
}
