/** Buttons, forms and dialogs. */

import { runAction, takeFile } from "./actions.js";
import { Glyph } from "./glyphs.js";
import { tr } from "./language.js";
import { notices, problemShown } from "./notices.js";
import { classes, html, useLayoutEffect, useRef, useState, useStore } from "./ui.js";

/** @import { Children, Typed } from "./ui.js" */

/**
 * A disabled one can still have the focus, so that the keys never lose their place.
 * @param {{onClick: (event: MouseEvent) => unknown, kind?: unknown, disabled?: boolean, class?: string}} props
 */
export function Button({ onClick, kind, disabled, class: look, ...rest }) {
  const [isBusy, setBusy] = useState(false);
  const press = (/** @type {MouseEvent} */ event) =>
    disabled || runAction(event, () => onClick(event), setBusy, kind);
  return html`<button type="button" class=${classes(look, isBusy && "busy")}
    aria-disabled=${disabled} onClick=${press} ...${rest} />`;
}

/** @param {{glyph: string, label: string}} props And those of a `Button`. */
export function GlyphButton({ glyph, label, ...rest }) {
  return html`<${Button} class="plain" aria-label=${label} title=${label} ...${rest}>
    <${Glyph} name=${glyph} />
  <//>`;
}

/** @param {{onSubmit: () => unknown, class?: string}} props */
export function Form({ onSubmit, class: look, ...rest }) {
  const [isBusy, setBusy] = useState(false);
  const submit = (/** @type {Event} */ event) => runAction(event, onSubmit, setBusy);
  return html`<form class=${classes(look, isBusy && "busy")} onSubmit=${submit} ...${rest} />`;
}

/** @param {{onFile: (file: File) => Promise<unknown>}} props */
export function FileField({ onFile, ...rest }) {
  const take = (/** @type {Typed} */ { currentTarget }) => takeFile(currentTarget, onFile);
  return html`<input type="file" onChange=${take} ...${rest} />`;
}

/**
 * A modal dialog, which is open for as long as it is drawn.
 * @param {{onClose: () => void, children: Children}} props
 */
export function Modal({ onClose, ...rest }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // That gives the focus back.
  }, []);
  const closed = () => dialog.current && onClose();
  return html`<dialog ref=${dialog} onClose=${closed} ...${rest} />`;
}

/** @param {{id: string, title: string, onClose: () => void, children: Children}} props */
export function Dialog({ id, title, onClose, children }) {
  // The page's own notice is behind the dialog, where it is neither seen nor read out.
  const problem = problemShown(useStore(notices));
  const [earlier, setEarlier] = useState(problem);
  useLayoutEffect(() => void (problem || setEarlier("")), [problem]);
  return html`<${Modal} id=${id} aria-labelledby="${id}-title" onClose=${onClose}>
    <div class="sheet">
      <form method="dialog" class="sheet-head">
        <h2 id="${id}-title">${title}</h2>
        <button type="submit" class="plain" aria-label=${tr("Close")}><${Glyph} name="close" /></button>
      </form>
      ${problem && problem !== earlier && html`<p class="notice" role="alert">${problem}</p>`}
      ${children}
    </div>
  <//>`;
}

/**
 * Asks before a step that cannot be undone.
 * @param {{id: string, title: string, text: string, yes: Children, no: string, onYes: () => unknown, onClose: () => void}} props
 */
export function ConfirmDialog({ id, title, text, yes, no, onYes, onClose }) {
  return html`<${Dialog} id=${id} title=${title} onClose=${onClose}>
    <p>${text}</p>
    <div class="buttons">
      <${Button} class="danger" onClick=${onYes}>${yes}<//>
      <${Button} onClick=${onClose}>${no}<//>
    </div>
  <//>`;
}

/**
 * Words in which no line breaks at a dash, unless the word is longer than a line.
 * @param {string} text
 */
export function unbroken(text) {
  const parts = text.split(/(\S+-\S+)/);
  return parts.map((part, n) => (n % 2 ? html`<span class="unbroken">${part}</span>` : part));
}
