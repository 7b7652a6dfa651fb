/** What the build has written into this page. `Site` in `addresses.py` explains each part. */

/**
 * @type {{assets: string, pdfs: Record<string, string>, python: Record<string, [string, number]>,
 *   files: Record<string, string>, workers: Record<string, string>,
 *   route: string, varies: string[], ready_made: [string[], string][]}}
 */
export const SITE = JSON.parse(document.getElementById("start")?.dataset.site ?? "");

/** The code of the language whose catalogue `early.js` has loaded. */
export const LANGUAGE = Reflect.get(globalThis, "catalogue")?.code ?? "en";

/** @type {(file: string) => string} As in `addresses.py`. */
export const inLanguage = (file) => (LANGUAGE === "en" ? file : `locale/${LANGUAGE}/${file}`);
