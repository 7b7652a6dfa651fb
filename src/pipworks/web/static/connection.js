/** How `backend.js` reaches a server. The static site has a module of its own in this one's place. */

import { tr } from "./lib/language.js";

/** @typedef {{file?: Blob, tokens?: string[], timeout: number}} Sent */
/** @typedef {{onMessage: (message: any) => void, onClose: (isDeleted: boolean) => void}} Ears */
/** @typedef {{send: (message: any) => void, close: () => void}} Line Once closed, it is silent. */

const CLOSED_AS_NOT_FOUND = 4404;
/** The server speaks every 3 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 4700;
const OPENING_MS = 15_000;
const YEAR = 365 * 24 * 3600;

export const UNANSWERED = tr("the server did not answer: check the connection");
export const DELETED = tr("This game has been deleted from the server.");

/** The code of the language that was chosen in Settings, or nothing if the browser's is followed. */
export const chosenLanguage = () =>
  document.cookie.match(/\bpipworks_language=([\w-]*)/)?.[1] ?? "";

/** @param {string} code */
export function chooseLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP.
  document.cookie = `pipworks_language=${code}; path=/; max-age=${code ? YEAR : 0}; samesite=lax`;
  location.reload();
}

/** @type {(route: string) => string} Where a page is, given its path and query on a server. */
export const located = (route) => route;

/** @type {(route: string) => Promise<string>} An address from which an image can be shown. */
export const image = async (route) => route;

/** @type {(route: string, timeout: number) => Promise<Response>} A page or a picture. */
export const get = (route, timeout) => fetch(route, { signal: AbortSignal.timeout(timeout) });

/**
 * @param {string} name An operation's.
 * @param {any} asked Its arguments.
 * @param {Sent} sent
 */
export function call(name, asked, { file, tokens, timeout }) {
  const headers = new Headers(file ? {} : { "Content-Type": "application/json" });
  if (tokens) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  const [query, body] = file
    ? [`?${new URLSearchParams(asked)}`, file]
    : ["", JSON.stringify(asked)];
  const signal = AbortSignal.timeout(timeout);
  return fetch(`/ui/${name}${query}`, { method: "POST", headers, body, signal });
}

/** @type {(name: string, timeout: number) => Promise<Response>} Each game's, and if it is ready. */
export const engines = (name, timeout) => get(`/ui/board/engines?name=${name}`, timeout);

/** @type {(id: string, after: number, tokens: string[], ears: Ears) => Line} */
export function listen(id, after, tokens, ears) {
  const line = open(`/ui/games/${encodeURIComponent(id)}/events?after=${after}`, ears);
  line.send({ tokens });
  return line;
}

/** @type {(page: number, ears: Ears) => Line} Each message has some of the lists. */
export const listenToLists = (page, ears) => open(`/ui/lists?page=${page}`, ears);

/** @type {(id: string, topics: Record<string, string>, ears: Ears) => Line} */
export const listenToClub = (id, topics, ears) =>
  open(`/ui/clubs/${id}/feed?${new URLSearchParams(topics)}`, ears);

/**
 * Another tab has renewed the player's link, which shut out what was opened with the old key.
 * @param {StorageEvent} event
 */
function reloadIfRenewed({ key }) {
  if (key === "pipworks:renewed") location.reload();
}

/** @type {(route: string, ears: Ears) => Line} */
function open(route, { onMessage, onClose }) {
  addEventListener("storage", reloadIfRenewed);
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + route);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  const lose = () => onClose(false);
  let timer = setTimeout(lose, OPENING_MS);
  const awaitMore = () => {
    clearTimeout(timer);
    timer = setTimeout(lose, SILENCE_MS);
  };
  /** @type {Promise<unknown>} */
  let heard = Promise.resolve();
  socket.binaryType = "arraybuffer";
  socket.onopen = awaitMore;
  socket.onmessage = ({ data }) => {
    awaitMore();
    const message = read(data);
    heard = heard
      .then(() => message)
      .then((next) => socket.onmessage && next.type !== "alive" && onMessage(next))
      .catch(reportError);
  };
  socket.onclose = ({ code }) => onClose(code === CLOSED_AS_NOT_FOUND);
  addEventListener("offline", lose);
  return {
    send: (message) => opened.then(() => socket.onmessage && socket.send(JSON.stringify(message))),
    close() {
      clearTimeout(timer);
      removeEventListener("offline", lose);
      socket.onopen = socket.onmessage = socket.onclose = null;
      // Closing one that is still connecting makes the browser complain.
      opened.then(() => socket.close());
    },
  };
}

/** @param {string | ArrayBuffer} data An update with views is a line of JSON, and then their gzip. */
async function read(data) {
  if (typeof data === "string") return JSON.parse(data);
  const bytes = new Uint8Array(data);
  const end = bytes.indexOf("\n".charCodeAt(0));
  const zipped = new Blob([bytes.subarray(end + 1)]).stream();
  const text = await new Response(zipped.pipeThrough(new DecompressionStream("gzip"))).text();
  const views = JSON.parse(text, (_, value) => (value?.rows ? asObjects(value) : value));
  return { ...JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))), views };
}

/** @type {(list: {fields: string[], rows: unknown[][]}) => object[]} */
const asObjects = ({ fields, rows }) =>
  rows.map((row) => Object.fromEntries(fields.map((name, n) => [name, row[n]])));
