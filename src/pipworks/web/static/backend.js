/** The page's only way to its back end: a server, or on the static site Python in a worker. */

import * as connection from "./connection.js";
import { address } from "./lib/text.js";
import { Reconnecting } from "./reconnecting.js";

/** @import * as T from "./types.js" */

/** @typedef {{game: string, position: string}} Written A position, and the game that it is in. */
/** @typedef {{move: string, ply: number, event: number}} Move With the turn that it is for. */
/** @typedef {T.Update | T.Presence | T.ChatLine | T.Unseated} Message */

const TIMEOUT_MS = 20_000;
/** Long enough for an engine to compile on a first run. */
const THINKING_TIMEOUT_MS = 300_000;

export const { DELETED, chosenLanguage, chooseLanguage } = connection;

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

/** @param {Promise<Response>} asked */
async function accepted(asked) {
  const response = await asked.catch(unanswered);
  if (response.ok) return response;
  const refusal = await response.json().catch(unanswered);
  throw new Refusal(refusal.detail, response.status, refusal);
}

/**
 * Runs one of the operations in the Python package `app`.
 * @param {string} name
 * @param {object} asked Its arguments.
 * @param {Partial<connection.Sent>} [sent]
 * @returns {Promise<any>}
 */
export async function call(name, asked, sent) {
  const response = await accepted(connection.call(name, asked, { timeout: TIMEOUT_MS, ...sent }));
  return response.json().catch(unanswered);
}

/** @type {(route: string) => Promise<string>} */
const fetchText = async (route) =>
  (await accepted(connection.get(route, TIMEOUT_MS))).text().catch(unanswered);

/** @type {(name: string, asked: object) => Promise<any>} */
const think = (name, asked) => call(name, asked, { timeout: THINKING_TIMEOUT_MS });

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
export const createTable = (terms) => call("tables/create", terms);

/**
 * @param {number} page Of this browser's own games.
 * @param {(lists: T.Lists) => void} onLists It is called soon, and then whenever they have changed.
 * @returns {() => void} Ends the watch.
 */
export function watchLists(page, onLists) {
  /** @type {any} */
  let known = {};
  const socket = new Reconnecting(
    (ears) => connection.listenToLists(page, ears),
    (some) => {
      known = { ...known, ...some };
      if (known.own && known.waiting) onLists(known);
    },
  );
  socket.connect();
  return socket.close;
}

export class RemoteTable {
  /** @type {(state: T.Summary) => void} It hears of each state that an answer holds. */
  onState = () => {};

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @type {(name: string, tokens?: string[], asked?: object) => Promise<any>} */
  #ask = async (name, tokens, asked) => {
    const note = (/** @type {any} */ answer) => answer?.id === this.id && this.onState(answer);
    const answered = call(`tables/${name}`, { ...asked, game_id: this.id }, { tokens });
    answered.then(note, ({ body }) => note(body));
    return answered;
  };

  /** @type {() => Promise<T.Summary>} */
  state = () => this.#ask("state");

  /** @type {() => Promise<string>} */
  record = () => this.#ask("record");

  /** @type {(seat: string, claim: object) => Promise<T.StateWithTokens>} */
  claim = (seat, claim) => this.#ask("claim", undefined, { ...claim, seat });

  /** @type {(offered: string[]) => Promise<T.Sitting>} */
  sit = (offered) => this.#ask("sit", undefined, { offered });

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  arrive = (tokens) => this.#ask("arrive", tokens);

  /** @type {(offered: string[]) => Promise<T.SeatChoice[]>} For these tokens and any invitation. */
  choices = (offered) => this.#ask("choices", undefined, { offered });

  /** @type {(offered: string[], choice: T.SeatChoice, player?: string) => Promise<T.Summary>} */
  act = (offered, { act, seats }, player) =>
    this.#ask("act", undefined, { offered, act, seats, player });

  /** @type {() => Promise<T.RatedGame | null>} */
  rated = () => this.#ask("rated");

  /** @type {(again: boolean) => Promise<string | null>} The position, if the computer offers. */
  resignationOffer = (again) => this.#ask("concession", undefined, { again });

  /** @type {(tokens: string[]) => Promise<T.Summary>} */
  acceptResignation = (tokens) => this.#ask("accept-concession", tokens);

  /** @type {(tokens: string[], ply: number) => Promise<T.Summary>} */
  takeBack = (tokens, ply) => this.#ask("take-back", tokens, { ply });

  /** @type {(tokens: string[], accepting: boolean) => Promise<T.Rematch>} */
  rematch = (tokens, accepting) => this.#ask("rematch", tokens, { accepting });

  /** @type {(after: number, tokens: string[], ears: connection.Ears) => connection.Line} */
  listen = (after, tokens, ears) => connection.listen(this.id, after, tokens, ears);
}

/** @type {(link: string) => Promise<string>} As SVG. */
export const qrCode = (link) => call("tables/qr", { link });

// Positions

/** The most steps that `views` takes at once. */
export const MOST_STEPS = 16;

/** @type {(asked: Written & {steps: string[], odds: boolean}) => Promise<T.View[]>} */
export const views = (asked) => call("board/views", asked);

const PICTURE = "/ui/board/picture.svg";

/** @type {(of: {game: string, position?: string, flipped?: string}) => Promise<string>} */
export const pictureAddress = (of) => connection.image(address(PICTURE, of)).catch(unanswered);

/** @type {(game: string, flipped: boolean) => Promise<string>} As SVG. */
export const emptyBoard = (game, flipped) =>
  fetchText(address(PICTURE, { game, flipped: String(flipped) }));

/** @type {(name: string) => Promise<boolean>} Asking also has the game's engine got ready. */
export const isCompiling = async (name) =>
  (await (await accepted(connection.engines(name, TIMEOUT_MS))).json())[name] === false;

/** @type {(file: Blob, open: {game: string, start: string}) => Promise<T.LoadedStudy>} */
export const readStudy = (file, open) => call("board/study", open, { file });

/** @type {(outline: object) => Promise<string>} A game of a study, as the text of its record. */
export const writeStudy = (outline) => call("board/write", outline);

/** @type {(asked: Written & {tool: string, spots: string[]}) => Promise<string>} */
export const editPosition = (asked) => call("board/edit", asked);

/** @type {(question: string, asked: object) => Promise<any>} One in `app/study/coach.py`. */
export const askCoach = (question, asked) => think(`coach/${question}`, asked);

/** @type {(question: string, asked: object) => Promise<any>} One in `app/puzzles/questions.py`. */
export const askPuzzles = (question, asked) => think(`puzzles/${question}`, asked);

// Boards

/** @type {(game: string) => Promise<T.DescribedRules>} */
export const describeRules = (game) => call("board/rules", { game });

/** @type {(name: string, option: string, file: Blob) => Promise<string>} The value that it gives. */
export const readOptionFile = (name, option, file) =>
  call("board/option", { name, option }, { file });

/** @type {(asked: {game: string, draft?: object}) => Promise<any>} Its shape is the game's own. */
export const checkDraft = (asked) => call("board/draft", asked);

/** @type {(game: string) => Promise<string[]>} */
export const playtest = (game) => think("board/playtest", { game });
