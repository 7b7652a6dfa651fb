/** Small helpers for the document. Text always goes in as text, never as markup. */

/**
 * The element that a selector must find.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** @param {string} id */
export function byId(id) {
  return find(`#${id}`, HTMLElement);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} text
 */
export function make(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A clause with a capital and a full stop. A place's name, such as e4, keeps its case.
 * @param {string} clause
 */
export function sentence(clause) {
  return clause.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase()).replace(/[^.?]$/, "$&.");
}

/**
 * Shows what went wrong, or clears the notice.
 * @param {unknown} [error]
 */
export function report(error) {
  const notice = byId("problem");
  notice.hidden = error === undefined;
  notice.textContent = error instanceof Error ? sentence(error.message) : "";
  if (error) notice.scrollIntoView({ block: "nearest" });
}
