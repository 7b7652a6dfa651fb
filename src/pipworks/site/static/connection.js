/** How `backend.js` reaches Python in a worker. A build puts this in the place of the server's. */

import { tr } from "./lib/language.js";
import { recall, remember } from "./lib/preferences.js";
import { SITE } from "./local/build.js";
import { ask, fetchDocument } from "./local/requests.js";

/** @import { Answer } from "./local/python.js" */

/** @typedef {{file?: Blob, tokens?: string[], timeout?: number}} Sent */
/** @typedef {{onMessage: (message: any) => void, onClose: (isDeleted: boolean) => void}} Ears */
/** @typedef {{send: (message: any) => void, close: () => void}} Line Once closed, it is silent. */

export { listen, listenToLists } from "./local/following.js";

export const UNANSWERED = tr(
  "the games could not be loaded: check the connection, or reload the page",
);
export const DELETED = tr("This game has been deleted from this browser.");

/** The code of the language that was chosen in Settings, or nothing. `early.js` reads it too. */
export const chosenLanguage = () => recall("language", "");

/** @param {string} code */
export function chooseLanguage(code) {
  remember("language", code || undefined);
  location.reload();
}

/** @param {string} route A page's path and query on a server. The build lists their files. */
export function located(route) {
  const [, folder, last, rest] = route.match(/^([^?#]*\/)([^?#]*)(.*)$/s) ?? [];
  const file = SITE.files[folder + last] ?? SITE.files[`${folder}{id}`].replace("{id}", last);
  return file + rest;
}

/** @type {(route: string) => Promise<string>} An address from which an image can be shown. */
export const image = async (route) =>
  `data:image/svg+xml,${encodeURIComponent((await fetchDocument(route)).body)}`;

/** @type {(answer: Answer) => Response} */
const asResponse = ({ status, body }) => new Response(body, { status });

/** @type {(route: string, timeout?: number) => Promise<Response>} A page or a picture. */
export const get = (route) => fetchDocument(route).then(asResponse);

/**
 * @param {string} name An operation's.
 * @param {any} asked Its arguments.
 * @param {Sent} sent
 */
export async function call(name, asked, sent) {
  if (name !== "tables/concession" || asked.again) return asResponse(await ask(name, asked, sent));
  // A glance settles nearly every case. Playing the game out is for the background.
  const glance = await ask(name, { ...asked, again: true });
  if (glance.status !== 200 || glance.body === "null") return asResponse(glance);
  return asResponse(await ask(name, asked, { worker: "background" }));
}

/** @type {(name: string, timeout?: number) => Promise<Response>} Nothing is compiled here. */
export async function engines(name) {
  ask("computer/prepare", { game: name }).catch(() => {});
  return new Response("{}");
}
