/** How `backend.js` reaches Python in a worker. A build puts this in the place of the server's. */

import { ask } from "./local/requests.js";

/** @import { Sent } from "./local/requests.js" */

export { listen } from "./local/following.js";
export { watch as watchGames } from "./local/store.js";

export const UNANSWERED = "the games could not be loaded: check the connection, or reload the page";
export const DELETED = "This game has been deleted from this browser.";

/**
 * Where a page is, given its path and query on a server. `addresses.py` does the same for templates.
 * @param {string} route
 */
export function located(route) {
  const [, path, rest] = route.match(/^\/([^?#]*)(.*)$/s) ?? [];
  if (path.startsWith("games/")) return `game.html?id=${path.slice("games/".length)}${rest}`;
  return `${path.replaceAll("/", "-") || "index"}.html${rest}`;
}

/** @type {(route: string) => Promise<string>} An address from which an image can be shown. */
export const image = async (route) =>
  `data:image/svg+xml,${encodeURIComponent((await ask(route)).body)}`;

/**
 * @param {string} route
 * @param {Sent} sent
 */
export async function exchange(route, sent) {
  const { status, body } = await answer(route, sent);
  return new Response(body, { status });
}

/**
 * @param {string} route
 * @param {Sent} sent
 */
async function answer(route, sent) {
  const [path, query] = route.split("?");
  if (path === "/ui/board/engines") {
    ask(route).catch(() => {}); // Nothing is compiled here, so only the worker's start is wanted.
    return { status: 200, body: "{}" };
  }
  if (path.endsWith("/concession")) {
    // A glance settles nearly every case, and needs no worker for long work.
    const glance = await ask(`${path}?again=true`);
    if (glance.status !== 200) return glance;
    if (sent.method === "POST")
      return ask(path, { ...sent, json: { offered_in: JSON.parse(glance.body) } });
    if (glance.body === "null" || query === "again=true") return glance;
  }
  return ask(route, sent);
}
