/** Having the browser keep the site, which it allows on HTTPS and on localhost, and keep it fresh. */

import { onPress } from "../lib/actions.js";
import { all, byId, find, leaveFor, setText } from "../lib/dom.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { SITE } from "./build.js";
import { fetchTheRest } from "./parts.js";

const HOST = {
  elsewhere:
    "Just now this address answers with something other than the site, so your copy gets no updates.",
  unfinished:
    "The host has a newer version, but not all of it could be fetched. Each visit tries again.",
};
const FORGET =
  "Your games and progress open only in this copy, or in a Pipworks site at this address. Export them first. Stop using the copy now?";

/** @param {string} text */
function say(text) {
  for (const line of all("#kept")) setText(line, text);
}

/** @param {keyof HOST | undefined} trouble Why the copy is not that of the host. */
function showOutdated(trouble) {
  const notice = byId("outdated");
  notice.hidden = !trouble || recall("outdated-seen", false, THIS_TAB);
  for (const control of [find("a", HTMLElement, notice), find("button", HTMLElement, notice)])
    control.onclick = () => {
      notice.hidden = true;
      remember("outdated-seen", true, THIS_TAB);
    };
  for (const details of all("#host")) {
    details.hidden = !trouble;
    setText(byId("host-news"), trouble ? HOST[trouble] : "");
    onPress(byId("forget-copy"), forgetCopy);
  }
}

async function forgetCopy() {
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
    showOutdated(isFresh ? undefined : offered ? "unfinished" : "elsewhere");
  };
  keeper.postMessage(SITE.assets, [port2]);
}

export async function keepForOffline() {
  await fetchTheRest();
  try {
    const { serviceWorker } = navigator;
    serviceWorker.onmessage = ({ data: kept }) =>
      say(
        kept === SITE.assets ? "Ready to play offline." : "A new version opens with the next page.",
      );
    const greet = () => {
      const { controller } = serviceWorker;
      if (!controller) return;
      controller.postMessage(SITE.assets);
      compareWithHost(controller);
    };
    serviceWorker.addEventListener("controllerchange", greet);
    greet();
    await serviceWorker.register("service-worker.js", { updateViaCache: "none" });
  } catch {
    if (!isSecureContext) say("Playing offline needs an address that begins with https.");
  }
}
