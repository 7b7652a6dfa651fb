/** The dialog that gives a player their link, and the one that explains games by link. */

import { link } from "../backend.js";
import { Button, Dialog } from "../lib/controls.js";
import { copyText, isLoopback } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { recall } from "../lib/preferences.js";
import { sentence } from "../lib/text.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { addressFor, PasteLink } from "./paste.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { ByLink } from "./panel.js" */
/** @import { LinkState } from "./words.js" */

/** @param {{byLink: ByLink, known: LinkState, title: string, isNaming: boolean, longestName: number}} props */
export function SendDialog({ byLink, known, title, isNaming, longestName }) {
  const field = useRef(/** @type {any} */ (null));
  const [name, setName] = useState(known.names[known.team] || (isNaming ? recall("name", "") : ""));
  const [[told, look], tell] = useState(["", ""]);
  const complain = (/** @type {Error} */ error) => tell([sentence(error.message), "notice"]);
  const rename = (/** @type {string} */ typed) => {
    setName(typed);
    tell(["", ""]);
    byLink.rename(typed).catch(complain);
  };
  const copy = async () => {
    await byLink.renamed; // The link holds the name.
    await copyText(field.current);
    tell([tr("Copied. Paste it in a message to your friend."), "verdict"]);
    byLink.noteSent().catch(complain);
  };
  useLayoutEffect(() => (isNaming ? rename(name) : void copy().catch(complain)), []);
  const share = () => byLink.renamed.then(byLink.share).catch(complain);
  const canShare = "share" in navigator;
  return html`<${Dialog} id="send" title=${title} onClose=${byLink.close}>
    <p>${tr("This link holds the whole game. Your friend opens it, plays, and sends one back.")}</p>
    <div class="row">
      <label for="own-name">${tr("Your name")}</label>
      <input id="own-name" type="text" maxlength=${longestName} placeholder=${tr("Optional")} autocomplete="nickname"
        value=${name} onInput=${(/** @type {Typed} */ event) => rename(event.currentTarget.value)} />
    </div>
    <input ref=${field} type="text" readonly dir="ltr" aria-label=${tr("The link to send")} value=${addressFor(known.link)}
      onFocus=${() => field.current.select()} onCopy=${byLink.noteSent} />
    <div class="buttons">
      ${canShare && html`<${Button} class="primary" onClick=${share}>${tr("Share…")}<//>`}
      <${Button} class=${!canShare && "primary"} onClick=${() => copy().catch(complain)}>${tr("Copy the link")}<//>
    </div>
    <p role="status" class=${look}>${told}</p>
    ${isLoopback(location.href) && html`<p class="quiet">${tr("This address works on this computer only. For a friend elsewhere, publish the site.")}</p>`}
  <//>`;
}

/** @param {{byLink: ByLink, setup: Setup}} props */
export function AboutDialog({ byLink, setup }) {
  return html`<${Dialog} id="about-links" title=${tr("Playing by link")} onClose=${byLink.close}>
    <p>${tr("After each turn you send a link, by any messaging app. It holds the whole game, so no server keeps it. Hints and the review wait until the game is over.")}</p>
    <p><a href=${link(`/learn/${setup.name}`)}>${tr("New to the game? Learn it in a few minutes.")}</a> ${tr("This game waits for you on the home page.")}</p>
    <p>${tr("If your friend's link opens in another browser than this one, you can play on there, or paste it here.")}</p>
    <${PasteLink} />
    ${
      Object.keys(setup.facts.rolls).length > 0 &&
      html`<h3>${tr("The dice")}</h3>
      <p>${tr("A link always gives the same rolls, however often it is opened. They come from a secret that its sender's browser had promised a turn earlier, so you cannot foresee them and your friend cannot choose them.")}</p>
      <p>${tr("Another browser lacks that secret, and you are told when your friend has used one. That is harmless after a change of device. But a cheat could use it to see your next rolls before moving, or to swap them for one other set.")}</p>`
    }
  <//>`;
}
