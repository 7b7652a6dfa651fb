/** The reader's language. A page that is not in English loads its catalogue before any module. */

/** @typedef {{code: string, pluralForm: (count: number) => number, messages: Record<string, string[]>}} Catalogue */
/** @typedef {Record<string, string | number | null | undefined>} Blanks */

/** @type {Catalogue | undefined} */
const catalogue = Reflect.get(globalThis, "catalogue");

const browsers = globalThis.navigator?.languages ?? [];
const code = catalogue?.code ?? "en";
/** For `Intl`: the browser's own variety of the page's language, where it has one. */
export const LOCALE = browsers.find((each) => each.startsWith(`${code}-`)) ?? code;

/** @type {<T>(said: string, blanks: Record<string, T>) => (string | T)[]} */
const parts = (said, blanks) =>
  said.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? blanks[part] : part));

/** @type {(key: string, english: string) => string} */
const said = (key, english) => catalogue?.messages[key]?.[0] ?? english;

/**
 * A whole sentence or label, with its `{named}` blanks filled.
 * @type {(message: string, blanks?: Blanks) => string}
 */
export const tr = (message, blanks = {}) => parts(said(message, message), blanks).join("");

/**
 * For English that means two things. The context says which.
 * @type {(context: string, message: string, blanks?: Blanks) => string}
 */
export const trAs = (context, message, blanks = {}) =>
  parts(said(`${context}|${message}`, message), blanks).join("");

/**
 * The form that a number needs. It fills the blank `{count}`.
 * @type {(one: string, many: string, count: number, blanks?: Blanks) => string}
 */
export const trCount = (one, many, count, blanks = {}) => {
  const form = catalogue?.messages[one]?.[catalogue.pluralForm(count)];
  return parts(form ?? (count === 1 ? one : many), { count, ...blanks }).join("");
};

/**
 * A sentence whose blanks are elements, such as links, as children for `html`.
 * @type {<T>(message: string, blanks: Record<string, T>) => (string | T)[]}
 */
export const trParts = (message, blanks) => parts(said(message, message), blanks);
