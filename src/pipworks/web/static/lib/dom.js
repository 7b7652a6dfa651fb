/** Small helpers for the document. Text always goes in as text, never as markup. */

import { tr } from "./language.js";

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

/** Only the static site's pages have the script `#start`. */
export const isStaticSite = () => Boolean(document.getElementById("start"));

/** How and when this page was opened. */
export const navigation = () =>
  /** @type {PerformanceNavigationTiming | undefined} */ (
    performance.getEntriesByType("navigation")[0]
  );

/** @param {string} link Whether it leads each device to itself, and so is of no use to another. */
export const isLoopback = (link) =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(link).hostname);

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

/**
 * Ends an action by going to another page. It stays under way, however slowly that loads.
 * @param {string} address
 * @returns {Promise<void>}
 */
export function leaveFor(address) {
  location.assign(address);
  return new Promise((resolve) => {
    addEventListener("pageshow", () => resolve(), { once: true });
    setTimeout(resolve, 30_000); // The player may have stopped the load.
  });
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field Its text goes to the clipboard. */
export async function copyText(field) {
  field.select();
  // The clipboard's own interface is missing on a plain http address, as in a room's network.
  const copySelection = () => document.execCommand("copy");
  const written = navigator.clipboard?.writeText(field.value).then(() => true, copySelection);
  if (!((await written) ?? copySelection()))
    throw new Error(tr("this browser would not copy it. It is selected, for you to copy"));
}
