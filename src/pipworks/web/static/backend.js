/** The page's only way to its back end: a server, or on the static site Python in a worker. */

import * as connection from "./connection.js";
import { address } from "./lib/text.js";

/** @import * as T from "./types.js" */

/** @typedef {{game: string, position: string}} Written A position, and the game that it is in. */
/** @typedef {{move: string, ply: number, event: number}} Move With the turn that it is for. */
/** @typedef {T.Update | T.Presence | T.ChatLine} Message */

const TIMEOUT_MS = 20_000;
/** A move is sent again, so it need not wait long on a connection that has died. */
const MOVE_TIMEOUT_MS = 6000;
/** Long enough for an engine to compile on a first run. */
const THINKING_TIMEOUT_MS = 300_000;

export const { DELETED, watchGames } = connection;

export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} status The HTTP status, or 0 when there was no answer.
   * @param {any} [body] After a conflict, it holds the table's state too.
   */
  constructor(reason, status, body = {}) {
    super(reason);
    this.status = status;
    this.body = body;
  }

  /** Whether it does not fit the game as it now stands. */
  get isConflict() {
    return this.status === 409;
  }

  /** Whether the same request may yet succeed. */
  get isTransient() {
    const isOutage = this.status >= 500 && this.body.code !== "damaged_game";
    return isOutage || [0, 408, 429].includes(this.status);
  }
}

/** @typedef {{json?: object, file?: Blob, tokens?: string[], timeout?: number}} Parts */

/**
 * @param {string} method
 * @param {string} path
 * @param {Parts} [parts]
 */
async function send(method, path, { timeout = TIMEOUT_MS, ...parts } = {}) {
  const response = await connection.exchange(path, { method, timeout, ...parts }).catch(unanswered);
  if (response.ok) {
    globalThis.dispatchEvent?.(new Event("answered"));
    return response;
  }
  const refusal = await response.json().catch(unanswered);
  throw new Refusal(refusal.detail, response.status, refusal);
}

/** @type {(method: string, path: string, parts?: Parts) => Promise<any>} */
const request = async (method, path, parts) =>
  (await send(method, path, parts)).json().catch(unanswered);

/** @type {(path: string) => Promise<string>} */
const fetchText = async (path) => (await send("GET", path)).text().catch(unanswered);

/** @type {(path: string, json: object) => Promise<any>} */
const think = (path, json) => request("POST", path, { json, timeout: THINKING_TIMEOUT_MS });

/** @returns {never} */
export function unanswered() {
  throw new Refusal(connection.UNANSWERED, 0);
}

// Pages

/** @type {(path: string, query?: Record<string, string>) => string} For a link to a page. */
export const link = (path, query) => connection.located(query ? address(path, query) : path);

/** @type {(route: string) => Promise<Document>} For its parts that change. */
export const page = async (route) =>
  new DOMParser().parseFromString(await fetchText(route), "text/html");

// Tables

/** @type {(terms: object) => Promise<T.StateWithTokens>} */
export const createTable = (terms) => request("POST", "/api/games", { json: terms });

export class RemoteTable {
  #id;
  #path;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#id = encodeURIComponent(id);
    this.#path = `/api/games/${this.#id}`;
  }

  /** @type {(method: string, route: string, tokens?: string[], json?: object) => Promise<any>} */
  #ask = (method, route, tokens, json) =>
    request(method, `${this.#path}/${route}`, { tokens, json });

  /** @type {() => Promise<T.Summary>} */
  state = () => request("GET", this.#path);

  record = () => fetchText(`${this.#path}/record`);

  /** @type {(seat: string, claim: object) => Promise<T.StateWithTokens>} */
  claim = (seat, claim) => this.#ask("POST", `seats/${seat}`, undefined, claim);

  /** @type {(tokens: string[]) => Promise<Pick<T.StateWithTokens, "tokens" | "invitation">>} */
  sit = (tokens) => request("POST", `/ui/games/${this.#id}/sit`, { json: { tokens } });

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  arrive = (tokens) => this.#ask("POST", "arrival", tokens);

  /** @type {(tokens: string[], seat: string) => Promise<T.Summary>} */
  leave = (tokens, seat) => this.#ask("DELETE", `seats/${seat}`, tokens);

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  cancel = (tokens) => this.#ask("POST", "cancellation", tokens);

  /** @type {() => Promise<number>} Until the absent seat to play may be handed over. */
  secondsToWait = () => request("GET", `/ui/games/${this.#id}/absence`);

  /** @type {() => Promise<T.RatedGame | null>} */
  rated = () => request("GET", `/ui/games/${this.#id}/rated`);

  /** @type {(again: boolean) => Promise<string | null>} The position, if the computer offers. */
  resignationOffer = (again) => request("GET", `/ui/games/${this.#id}/concession?again=${again}`);

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  acceptResignation = (tokens) => request("POST", `/ui/games/${this.#id}/concession`, { tokens });

  /** @type {(tokens: string[], move: Move) => Promise<T.Summary>} */
  move = (tokens, json) =>
    request("POST", `${this.#path}/moves`, { tokens, json, timeout: MOVE_TIMEOUT_MS });

  /** @type {(tokens: string[], ply: number) => Promise<T.Summary>} */
  takeBack = (tokens, ply) => this.#ask("POST", "take-back", tokens, { ply });

  /** @type {(tokens: string[], isResigning: boolean) => Promise<T.Summary>} */
  setResigning = (tokens, is) => this.#ask(is ? "POST" : "DELETE", "resignation", tokens);

  /** @type {(tokens: string[], isWilling: boolean) => Promise<T.Summary>} */
  setDrawing = (tokens, is) => this.#ask(is ? "POST" : "DELETE", "draw", tokens);

  /** @type {(tokens: string[]) => Promise<T.Summary>} It never turns into an offer. */
  acceptDraw = (tokens) => this.#ask("POST", "draw", tokens, { accepting: true });

  /** @type {(tokens: string[], seat: string, player: string) => Promise<T.Summary>} */
  handOver = (tokens, seat, player) => this.#ask("PUT", `seats/${seat}`, tokens, { player });

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  unseatBot = (tokens) => this.#ask("DELETE", "bot", tokens);

  /** @type {(tokens: string[]) => Promise<T.Rematch>} */
  rematch = (tokens) => this.#ask("POST", "rematch", tokens);

  /** @type {(tokens: string[], text: string) => Promise<unknown>} */
  say = (tokens, text) => this.#ask("POST", "chat", tokens, { text });

  /**
   * @param {number} after The last event already heard.
   * @param {string[]} tokens
   * @param {(message: Message) => void} onMessage
   * @param {(isDeleted: boolean) => void} onClose
   * @returns {() => void} Hangs up. Neither listener is called after that.
   */
  listen(after, tokens, onMessage, onClose) {
    return connection.listen(this.#id, after, tokens, onMessage, onClose);
  }
}

/** @type {(link: string) => Promise<string>} As SVG. */
export const qrCode = async (link) => (await request("POST", "/ui/qr", { json: { link } })).svg;

// Positions

/** The most steps that `views` takes at once. */
export const MOST_STEPS = 16;

/** @type {(asked: Written & {steps: string[], odds: boolean}) => Promise<T.View[]>} */
export const views = (json) => request("POST", "/ui/board/views", { json });

const PICTURE = "/ui/board/picture.svg";

/** @type {(of: {game: string, position?: string, flipped?: string}) => Promise<string>} */
export const pictureAddress = (of) => connection.image(address(PICTURE, of)).catch(unanswered);

/** @type {(game: string, flipped: boolean) => Promise<string>} As SVG. */
export const emptyBoard = (game, flipped) =>
  fetchText(address(PICTURE, { game, flipped: String(flipped) }));

/** @type {(name: string) => Promise<boolean>} Asking also has the game's engine got ready. */
export const isCompiling = async (name) =>
  (await request("GET", address("/ui/board/engines", { name })))[name] === false;

/** @type {(file: Blob, open: {game: string, start: string}) => Promise<T.LoadedStudy>} */
export const readStudy = (file, open) =>
  request("POST", address("/ui/board/study", open), { file });

/** @type {(asked: Written & {tool: string, spots: string[]}) => Promise<string>} */
export const editPosition = async (json) =>
  (await request("POST", "/ui/board/edit", { json })).position;

/** @type {(question: string, asked: object) => Promise<any>} One of `app.study.coach.QUESTIONS`. */
export const askCoach = (question, asked) => think(`/ui/coach/${question}`, asked);

/** @type {(question: string, asked: object) => Promise<any>} One of `app.puzzles.questions.QUESTIONS`. */
export const askPuzzles = (question, asked) => think(`/ui/puzzles/${question}`, asked);

// Boards

/** @type {(name: string, option: string, file: Blob) => Promise<string>} The value that it gives. */
export const readOptionFile = async (name, option, file) =>
  (await request("POST", `/ui/options/${name}/${option}`, { file })).value;

/** @type {(asked: {game: string, draft?: object}) => Promise<any>} Its shape is the game's own. */
export const checkDraft = (json) => request("POST", "/ui/board/draft", { json });

/** @type {(game: string) => Promise<string[]>} */
export const playtest = (game) => think("/ui/board/playtest", { game });
