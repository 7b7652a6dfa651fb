/** What several of a club's pages show. */

import { Button, ConfirmDialog, Form } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { html, useState } from "../lib/ui.js";

/** @import { Children, Typed } from "../lib/ui.js" */

/** @type {(page: {publicUrl: string | null}, club: string, secret: string) => string} */
export const linkTo = ({ publicUrl }, club, secret) =>
  `${publicUrl || location.origin}/clubs/${club}#${secret}`;

/** @param {{id: string, label: string, value: string, onValue: (value: string) => void}} props */
export function TextField({ id, label, onValue, ...rest }) {
  return html`<div class="stacked">
    <label for=${id}>${label}</label>
    <input id=${id} type="text" required autocomplete="off" ...${rest}
      onInput=${(/** @type {Typed} */ { currentTarget }) => onValue(currentTarget.value)} />
  </div>`;
}

/** @param {{id: string, label: string, action: string, initial?: string, onName: (name: string) => Promise<unknown>}} props */
export function NameForm({ id, label, action, initial = "", onName }) {
  const [name, setName] = useState(initial);
  const submit = async () => {
    await onName(name);
    if (!initial) setName("");
  };
  return html`<${Form} class="inline" onSubmit=${submit}>
    <${TextField} id=${id} label=${label} value=${name} onValue=${setName} />
    <button type="submit">${action}</button>
  <//>`;
}

/**
 * A button that asks first.
 * @param {{question: string, onConfirm: () => Promise<unknown>, children: Children}} props
 */
export function ConfirmButton({ question, onConfirm, children }) {
  const [isAsking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return html`<${Button} onClick=${() => setAsking(true)}>${children}<//>
    ${
      isAsking &&
      html`<${ConfirmDialog} id="sure" title=${tr("Are you sure?")} text=${question} yes=${children} no=${tr("Go back")}
        onYes=${() => onConfirm().then(close)} onClose=${close} />`
    }`;
}

/** @param {{title: string, club?: string}} props */
export function Gone({ title, club }) {
  return html`<main class="narrow">
    <h1>${title}</h1>
    <p><a class="button primary" href=${club ? `/clubs/${club}` : "/"}>${club ? tr("Back to the club") : tr("Go to the home page")}</a></p>
  </main>`;
}
