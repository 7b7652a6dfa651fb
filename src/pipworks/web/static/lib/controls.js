/**
 * Buttons, forms and dialogs. One press is one action, and its failure is told. What is inside
 * `data-repeats`, such as the stepper, may be pressed at any rate.
 */

import { Glyph } from "./glyphs.js";
import { report } from "./notices.js";
import { classes, html, useLayoutEffect, useRef, useState } from "./ui.js";

/** @import { Children } from "./ui.js" */

/** @type {Set<unknown>} */
const running = new Set();
/** @type {Set<Promise<unknown>>} */
const reading = new Set();

/**
 * @param {unknown} [kind] Only one action of a kind runs at a time. Each control is its own kind.
 * @returns {[isBusy: boolean, run: (event: Event, act: () => unknown) => Promise<void>]}
 */
function useAction(kind) {
  const [isBusy, setBusy] = useState(false);
  const run = async (/** @type {Event} */ event, /** @type {() => unknown} */ act) => {
    const control = /** @type {Element} */ (event.currentTarget);
    const [key, isAlone] = [kind ?? control, !control.closest("[data-repeats]")];
    if (running.has(key)) return;
    if (isAlone) running.add(key);
    setBusy(isAlone);
    report();
    try {
      await act();
    } catch (error) {
      report(error);
    }
    running.delete(key);
    setBusy(false);
  };
  return [isBusy, run];
}

/**
 * A disabled one can still have the focus, so that the keys never lose their place.
 * @param {{onClick: (event: MouseEvent) => unknown, kind?: unknown, disabled?: boolean, class?: string}} props
 */
export function Button({ onClick, kind, disabled, class: look, ...rest }) {
  const [isBusy, run] = useAction(kind);
  const press = (/** @type {MouseEvent} */ event) => disabled || run(event, () => onClick(event));
  return html`<button type="button" class=${classes(look, isBusy && "busy")}
    aria-disabled=${disabled} onClick=${press} ...${rest} />`;
}

/** @param {{glyph: string, label: string}} props And those of a `Button`. */
export function GlyphButton({ glyph, label, ...rest }) {
  return html`<${Button} class="plain" aria-label=${label} title=${label} ...${rest}>
    <${Glyph} name=${glyph} />
  <//>`;
}

/**
 * A file that is still being read is awaited, and if it is refused the form is not sent.
 * @param {{onSubmit: () => unknown, class?: string}} props
 */
export function Form({ onSubmit, class: look, ...rest }) {
  const [isBusy, run] = useAction();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    run(event, () => (reading.size ? Promise.all(reading).then(onSubmit) : onSubmit()));
  };
  return html`<form class=${classes(look, isBusy && "busy")} onSubmit=${submit} ...${rest} />`;
}

/** @param {{onFile: (file: File) => Promise<unknown>}} props The same file may be chosen again. */
export function FileField({ onFile, ...rest }) {
  const take = async (
    /** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: field },
  ) => {
    const [file] = field.files ?? [];
    if (!file) return;
    report();
    const read = onFile(file);
    reading.add(read);
    await read.catch(report);
    reading.delete(read);
    field.value = "";
  };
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
  return html`<${Modal} id=${id} aria-labelledby="${id}-title" onClose=${onClose}>
    <div class="sheet">
      <form method="dialog" class="sheet-head">
        <h2 id="${id}-title">${title}</h2>
        <button type="submit" class="plain" aria-label="Close"><${Glyph} name="close" /></button>
      </form>
      ${children}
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
