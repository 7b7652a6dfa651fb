/** Having the browser keep the site, which it allows on HTTPS and on localhost, and keep it fresh. */

import { leaveFor } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { LANGUAGE, SITE } from "./build.js";
import { site } from "./notices.js";
import { fetchTheRest } from "./parts.js";

const FORGET = tr(
  "Your games and progress open only in this copy, or in a Pipworks site at this address. Export them first. Stop using the copy now?",
);

export async function forgetCopy() {
  if (!confirm(FORGET)) return;
  const registration = await navigator.serviceWorker.ready;
  await registration.unregister();
  for (const name of await caches.keys())
    if (name.startsWith(`pipworks ${registration.scope} `)) await caches.delete(name);
  // The browser's own cache would otherwise bring the home page back.
  const afresh = (/** @type {string} */ page) =>
    fetch(page, { cache: "reload", redirect: "manual" });
  await Promise.allSettled(["./", "index.html"].map(afresh));
  await leaveFor("./?from-host");
}

/** @returns {Promise<boolean>} Whether a new build has come whole. */
async function update() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update().catch(() => {});
  const coming = registration.installing ?? registration.waiting;
  while (coming?.state === "installing")
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  return Boolean(coming && coming.state !== "redundant");
}

/** @param {ServiceWorker} keeper It does not answer while there is no network. */
function compareWithHost(keeper) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = async ({ data: { kept, offered } }) => {
    const isFresh = offered === kept || (offered && (await update()));
    if (keeper !== navigator.serviceWorker.controller || keeper.state === "redundant") return;
    site.set({ outdated: isFresh ? undefined : offered ? "unfinished" : "elsewhere" });
  };
  keeper.postMessage(SITE.assets, [port2]);
}

export async function keepForOffline() {
  await fetchTheRest();
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data: kept }) =>
      site.set({ offline: kept === SITE.assets ? "ready" : "updated" });
    const greet = () => {
      const { controller } = serviceWorker;
      if (!controller) return;
      controller.postMessage(`${SITE.assets} ${LANGUAGE}`);
      compareWithHost(controller);
    };
    serviceWorker.addEventListener("controllerchange", greet);
    greet();
    await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    if (!isSecureContext) site.set({ offline: "insecure" });
  }
}
