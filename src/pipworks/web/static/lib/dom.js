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
 * @param {string} [className]
 */
export function make(tag, text, className) {
  const element = document.createElement(tag);
  element.textContent = text;
  if (className) element.className = className;
  return element;
}

/**
 * Words in which no line breaks at a dash, unless the word is longer than a line.
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {string} text
 */
export function prose(tag, text) {
  const [whole, parts] = [make(tag, ""), text.split(/(\S+-\S+)/)];
  whole.append(...parts.map((part, n) => (n % 2 ? make("span", part, "unbroken") : part)));
  return whole;
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number>} [attributes]
 */
export function shape(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** @param {string} markup A drawing of the server's own. */
export function parseDrawing(markup) {
  return find("svg", SVGSVGElement, new DOMParser().parseFromString(markup, "text/html"));
}

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function download(contents, name) {
  Object.assign(make("a", ""), { href: URL.createObjectURL(contents), download: name }).click();
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

const ANNOUNCEMENTS_KEPT = 30;

/**
 * For screen readers. Each is a new node, so an equal roll is said again.
 * @param {string} text
 */
export function announce(text) {
  const log = byId("announcer");
  log.append(make("p", text));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
