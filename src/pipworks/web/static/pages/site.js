/** What every page has: its dialogs, the settings and the sound switch. */

import "./double-taps.js";
import { all, byId, find } from "../lib/dom.js";
import { report } from "../lib/notices.js";
import { recall, remember } from "../lib/preferences.js";

for (const opener of all("[data-opens]")) {
  const dialog = find(`#${opener.dataset.opens}`, HTMLDialogElement);
  opener.addEventListener("click", () => dialog.showModal());
}

// A dialog's contents fill it, so a click on the element itself is on the backdrop.
addEventListener("click", ({ target }) => target instanceof HTMLDialogElement && target.close());

for (const choice of document.querySelectorAll("select[data-preference]")) {
  if (!(choice instanceof HTMLSelectElement)) continue;
  const key = choice.dataset.preference ?? "";
  choice.value = recall(key, choice.value);
  choice.addEventListener("change", () => {
    remember(key, choice.value);
    if (key === "theme") document.documentElement.dataset.theme = choice.value;
  });
}

for (const mute of all("#mute")) {
  mute.ariaPressed = String(recall("muted", false));
  mute.addEventListener("click", () => {
    remember("muted", !recall("muted", false));
    mute.ariaPressed = String(recall("muted", false));
  });
}

byId("problem").addEventListener("click", () => report());
