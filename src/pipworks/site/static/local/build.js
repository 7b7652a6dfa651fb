/** What the build has written into this page. `Site` in `addresses.py` explains each part. */

/**
 * @type {{assets: string, pdfs: Record<string, string>, python: Record<string, [string, number]>,
 *   files: Record<string, string>, workers: Record<string, string>,
 *   route: string, varies: string[], ready_made: [string[], string][]}}
 */
export const SITE = JSON.parse(document.getElementById("start")?.dataset.site ?? "");
