/** Links for other people and other devices, each with its QR code. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { copyText, parseDrawing } from "../lib/dom.js";
import { tr, trAs, trParts } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";

/** @import { Children } from "../lib/ui.js" */

const LOCAL_HOSTS = ["localhost", "127.0.0.1", "[::1]"];

/**
 * Each link needs a box of its own: give it as the `key` too.
 * @param {{id: string, label: string, link: string, children?: Children}} props
 */
export function LinkBox({ id, label, link, children }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const code = useRef(/** @type {HTMLElement | null} */ (null));
  const [isCopied, setCopied] = useState(false);
  useLayoutEffect(() => {
    retrying(() => backend.qrCode(link)).then(
      (svg) => code.current?.append(parseDrawing(svg)),
      report,
    );
  }, []);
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
    <div ref=${code} class="qr" role="img" aria-label=${tr("The link as a QR code")} />
    <p class="local quiet" hidden=${!LOCAL_HOSTS.includes(new URL(link).hostname)}>
      ${trParts("This link works on this computer only. For phones in the room, start the server with {command}.", { command: html`<code>pipworks serve --lan</code>` })}
    </p>
  </div>`;
}
