import { announce, copyText, setText } from "../lib/dom.js";

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} trigger
 */
export async function copyFrom(field, trigger) {
  await copyText(field);
  setText(trigger, "Copied");
  announce("Copied.");
}
