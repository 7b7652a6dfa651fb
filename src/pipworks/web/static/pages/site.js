/** What every page has: its dialogs, the settings and the sound switch. */

import "./double-taps.js";
import { all, byId, find, isStaticSite } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { html, render } from "../lib/ui.js";
import { Settings } from "../settings/dialog.js";

for (const opener of all("[data-opens]")) {
  const dialog = find(`#${opener.dataset.opens}`, HTMLDialogElement);
  opener.addEventListener("click", () => dialog.showModal());
}

// A dialog's contents fill it, so a click on the element itself is on the backdrop.
addEventListener("click", ({ target }) => target instanceof HTMLDialogElement && target.close());

/** @type {(isOpen: boolean) => void} */
const showSettings = (isOpen) =>
  render(
    isOpen && html`<${Settings} onClose=${() => showSettings(false)} />`,
    byId("settings-holder"),
  );
byId("open-settings").addEventListener("click", () => showSettings(true));

for (const mute of all("#mute")) {
  mute.ariaPressed = String(recall("muted", false));
  mute.addEventListener("click", () => {
    remember("muted", !recall("muted", false));
    mute.ariaPressed = String(recall("muted", false));
  });
}

if (!isStaticSite()) {
  const device = () => import("../push/device.js");
  if (recall("push", false))
    device()
      .then(({ renew }) => renew())
      .catch(() => {});
  // A window with no address bar needs a page of ours for when the server is out of reach.
  if (matchMedia("(display-mode: standalone)").matches)
    device()
      .then(({ worker }) => worker())
      .catch(() => {});
}

byId("problem").addEventListener("click", () => report());

if (recall("club", "", THIS_TAB)) import("../clubs/summons.js").catch(report);
