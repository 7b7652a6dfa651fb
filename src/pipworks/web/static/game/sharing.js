/** Links for other people and other devices, each with its QR code. */

import * as backend from "../backend.js";
import { insist, onClick, report } from "../lib/actions.js";
import { announce, byId, copyText, find, parseDrawing, setText } from "../lib/dom.js";

/**
 * @param {HTMLElement} box With a field, a button and a place for the code.
 * @param {string} secrets What comes after the link's `#`.
 */
export function showLink(box, secrets) {
  const origin = byId("table").dataset.publicUrl || location.origin;
  const link = `${origin}${location.pathname}${secrets && `#${secrets}`}`;
  const field = find("input", HTMLInputElement, box);
  if (field.value === link) return;
  field.value = link;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(origin).hostname);
  find(".local", HTMLElement, box).hidden = !isLocal;
  const copy = find("button", HTMLButtonElement, box);
  setText(copy, "Copy");
  onClick(copy, () => copyFrom(field, copy));
  insist(() => backend.qrCode(link)).then(
    (svg) => find(".qr", HTMLElement, box).replaceChildren(parseDrawing(svg)),
    report,
  );
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {HTMLElement} trigger
 */
export async function copyFrom(field, trigger) {
  await copyText(field);
  setText(trigger, "Copied");
  announce("Copied.");
}
