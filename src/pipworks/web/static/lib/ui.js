/** Preact and htm, as the pages use them. */

import htm from "../vendor/htm/htm.js";
import { useLayoutEffect, useState } from "../vendor/preact/hooks.js";
import { h, render } from "../vendor/preact/preact.js";
import { byId, isStaticSite } from "./dom.js";
import { report } from "./notices.js";

export { useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact/hooks.js";
export { createRef, render } from "../vendor/preact/preact.js";

/** @import { Store } from "./store.js" */

/** @typedef {import("../vendor/preact/preact.js").ComponentChildren} Children */
/** @typedef {{current: HTMLElement | null}} Ref */
/** @typedef {{currentTarget: HTMLInputElement}} Typed An event of a field's. */

export const html = htm.bind(h);

/** @returns {any} What the template has put in the page's shell for its script. */
export const pageData = () => JSON.parse(byId("page").dataset.page ?? "");

/**
 * Draws the page, or a part of it, in the place of what its template has there.
 * @param {Children} page
 */
export function mount(page, id = "page") {
  byId(id).replaceChildren();
  render(page, byId(id));
}

/**
 * A store's state. The component is drawn again when that changes.
 * @template State
 * @param {Store<State>} store
 */
export function useStore(store) {
  const [, setDrawn] = useState(store.state);
  useLayoutEffect(() => {
    setDrawn(store.state);
    return store.watch(() => setDrawn(store.state));
  }, [store]);
  return store.state;
}

/**
 * Asks now, and again whenever the inputs change. Only the answer to the latest question counts, and
 * the one before it stands until that has come. A failure is told.
 * @template T
 * @param {() => T | Promise<T>} ask
 * @param {unknown[]} inputs
 */
export function useAnswer(ask, inputs) {
  const [answer, setAnswer] = useState(/** @type {T | undefined} */ (undefined));
  useLayoutEffect(() => {
    let isWanted = true;
    Promise.resolve(ask()).then(
      (found) => isWanted && setAnswer(() => found),
      (error) => isWanted && report(error),
    );
    return () => (isWanted = false);
  }, inputs);
  return answer;
}

/**
 * A component that is fetched when it is first drawn. The static site, which lacks it, draws nothing.
 * @param {() => Promise<(props: any) => Children>} load
 */
export function onServer(load) {
  return (/** @type {object} */ props) => {
    const component = useAnswer(() => (isStaticSite() ? undefined : load().catch(() => {})), []);
    return component && h(component, props);
  };
}

/**
 * Listens on the window for as long as the component is drawn.
 * @template {keyof WindowEventMap} Name
 * @param {Name} name
 * @param {(event: WindowEventMap[Name]) => unknown} listener
 */
export function useEvent(name, listener) {
  useLayoutEffect(() => {
    addEventListener(name, listener);
    return () => removeEventListener(name, listener);
  });
}

/**
 * Gives an element the focus, once the changes made so far have been drawn.
 * @param {Ref} ref
 */
export function focusOn(ref) {
  queueMicrotask(() => ref.current?.focus({ preventScroll: true }));
}

/** @param {...unknown} names Those that are not text are left out. */
export function classes(...names) {
  return names.filter((name) => name && typeof name === "string").join(" ") || undefined;
}
