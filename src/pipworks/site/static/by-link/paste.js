/** For a link that was cut by a messenger, or that opens in another browser than this one. */

import { link } from "../backend.js";
import { Form } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr, trAs } from "../lib/language.js";
import { html, useState } from "../lib/ui.js";

/** @import { Typed } from "../lib/ui.js" */

/** @type {(text: string) => string} The address that opens it. */
export const addressFor = (text) =>
  new URL(`${link("/games/none").split("?")[0]}#${encodeURIComponent(text)}`, location.href).href;

export function PasteLink() {
  const [text, setText] = useState("");
  const open = () => leaveFor(addressFor(text.trim()));
  return html`<${Form} class="row" onSubmit=${open}>
    <input class="pasted-link" type="text" required aria-label=${tr("A friend's link")} placeholder=${tr("Paste a friend's link")} value=${text}
      autocomplete="off" autocapitalize="none" spellcheck=${false} onInput=${(/** @type {Typed} */ event) => setText(event.currentTarget.value)} />
    <button type="submit">${trAs("verb", "Open")}</button>
  <//>`;
}
