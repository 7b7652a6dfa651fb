/**
 * The field for typed moves is out of sight until it is wanted. It is always there for a screen
 * reader and the Tab key, and shows as soon as it has the focus.
 */

import { onClick } from "../lib/actions.js";
import { byId, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";

export function offerTyping() {
  const [form, toggle] = [byId("typed"), byId("typing")];
  let isShown = false;
  const show = (/** @type {boolean} */ wanted) => {
    isShown = wanted;
    form.classList.toggle("unseen", !isShown);
    setText(toggle, isShown ? "Hide the move field" : "Type moves");
  };
  show(recall("typing", false));
  form.addEventListener("focusin", () => show(true));
  form.addEventListener("submit", () => remember("typing", true));
  onClick(toggle, () => {
    show(!isShown);
    remember("typing", isShown);
    if (isShown) byId("move").focus();
  });
}
