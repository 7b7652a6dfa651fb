/** How `backend.js` reaches a server. The static site has a module of its own in this one's place. */

/** @typedef {{method: string, json?: object, file?: Blob, tokens?: string[], timeout: number}} Sent */

const REFRESH_MS = 5000;
const CLOSED_AS_NOT_FOUND = 4404;

export const UNANSWERED = "the server is not answering: check the connection";
export const DELETED = "This game has been deleted from the server.";

/** @type {(route: string) => string} Where a page is, given its path and query on a server. */
export const located = (route) => route;

/** @type {(route: string) => Promise<string>} An address from which an image can be shown. */
export const image = async (route) => route;

/** @type {(watcher: () => void) => unknown} It is called whenever the lists of games may be stale. */
export const watchGames = (watcher) => setInterval(watcher, REFRESH_MS);

/**
 * @param {string} route
 * @param {Sent} sent
 * @returns {Promise<Response>}
 */
export function exchange(route, { method, json, file, tokens, timeout }) {
  const headers = new Headers();
  if (json) headers.set("Content-Type", "application/json");
  if (tokens) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  const body = json ? JSON.stringify(json) : file;
  return fetch(route, { method, headers, body, signal: AbortSignal.timeout(timeout) });
}

/**
 * @param {string} id A game's.
 * @param {number} after The last event already heard.
 * @param {string[]} tokens
 * @param {(message: any) => void} onMessage
 * @param {(isDeleted: boolean) => void} onClose
 * @returns {() => void} Hangs up. Neither listener is called after that.
 */
export function listen(id, after, tokens, onMessage, onClose) {
  const origin = location.origin.replace(/^http/, "ws");
  const socket = new WebSocket(`${origin}/ui/games/${id}/events?after=${after}`);
  const lose = () => onClose(false);
  socket.onopen = () => socket.send(JSON.stringify({ tokens }));
  socket.onmessage = ({ data }) => onMessage(JSON.parse(data));
  socket.onclose = ({ code }) => onClose(code === CLOSED_AS_NOT_FOUND);
  addEventListener("offline", lose);
  return () => {
    removeEventListener("offline", lose);
    socket.onmessage = socket.onclose = null;
    // Closing one that is still connecting makes the browser complain.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
