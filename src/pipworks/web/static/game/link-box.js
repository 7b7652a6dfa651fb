/** Links for other people and other devices, each with its QR code. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { copyText, isLoopback, parseDrawing } from "../lib/dom.js";
import { tr, trAs, trParts } from "../lib/language.js";
import { announce, retrying } from "../lib/notices.js";
import { html, useAnswer, useLayoutEffect, useRef, useState } from "../lib/ui.js";

/** @import { Children } from "../lib/ui.js" */

/** @param {{link: string}} props Others go to its element, which needs a label. */
export function QrCode({ link, ...rest }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const svg = useAnswer(() => retrying(() => backend.qrCode(link)), [link]);
  useLayoutEffect(() => void (svg && holder.current?.replaceChildren(parseDrawing(svg))), [svg]);
  return html`<div ref=${holder} role="img" ...${rest} />`;
}

/**
 * Each link needs a box of its own: give it as the `key` too.
 * @param {{id: string, label: string, link: string, children?: Children}} props
 */
export function LinkBox({ id, label, link, children }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isCopied, setCopied] = useState(false);

  const copy = async () => {
    if (field.current) await copyText(field.current);
    setCopied(true);
    announce(tr("Copied."));
  };
  return html`<div id=${id} class="link-box">
    ${children}
    <div class="row">
      <input ref=${field} type="text" dir="ltr" readonly aria-label=${label} value=${link} />
      <${Button} onClick=${copy}>${isCopied ? tr("Copied") : trAs("verb", "Copy")}<//>
    </div>
    <${QrCode} link=${link} class="qr" aria-label=${tr("The link as a QR code")} />
    <p class="local quiet" hidden=${!isLoopback(link)}>
      ${trParts("This link works on this computer only. For phones in the room, start the server with {command}.", { command: html`<code>pipworks serve --lan</code>` })}
    </p>
  </div>`;
}
