/** A game's messages, with each event once and in order however often the connection drops. */

import { Refusal } from "../backend.js";

/** @import { Message, Move, RemoteTable } from "../backend.js" */

/** @typedef {"online" | "offline" | "deleted"} Connection */
/**
 * @typedef {object} Listeners
 * @property {() => string[]} tokens
 * @property {(message: Message) => void} onMessage
 * @property {(connection: Connection) => void} onConnection
 */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** The server speaks every 20 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 45_000;

export class Feed {
  #last = 0;
  #pause = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hangUp = () => {};
  /** @type {(Move & {answered?: number, resolve: () => void}) | undefined} */
  #sending;
  #listeners;

  /**
   * @param {RemoteTable} table
   * @param {Listeners} listeners
   */
  constructor(table, listeners) {
    this.table = table;
    this.#listeners = listeners;
  }

  /** Connecting afresh is also the way to speak for other seats. */
  connect = () => {
    this.close();
    globalThis.addEventListener?.("online", this.connect);
    this.#hangUp = this.table.listen(this.#last, this.#listeners.tokens(), this.#hear, this.#lose);
    this.#timer = setTimeout(this.#lose, SILENCE_MS);
  };

  close() {
    globalThis.removeEventListener?.("online", this.connect);
    clearTimeout(this.#timer);
    this.#hangUp();
  }

  /**
   * @param {Move} move It is sent until it is answered, and played once.
   * @returns {Promise<void>} By then the listener has heard of it.
   */
  move(move) {
    return new Promise((resolve, reject) => {
      const sending = { ...move, resolve };
      this.#sending = sending;
      const attempt = () =>
        this.#sending === sending &&
        this.table.move(this.#listeners.tokens(), move).then(
          ({ event }) =>
            event <= this.#last ? resolve() : Object.assign(sending, { answered: event }),
          (error) =>
            error instanceof Refusal && error.isTransient
              ? setTimeout(attempt, 600)
              : reject(error),
        );
      attempt();
    });
  }

  #lose = (isDeleted = false) => {
    clearTimeout(this.#timer);
    this.#hangUp();
    this.#listeners.onConnection(isDeleted ? "deleted" : "offline");
    if (isDeleted) return;
    this.#timer = setTimeout(this.connect, this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, LONGEST_RETRY_MS);
  };

  /** @param {Message} message */
  #hear = (message) => {
    clearTimeout(this.#timer);
    [this.#timer, this.#pause] = [setTimeout(this.#lose, SILENCE_MS), FIRST_RETRY_MS];
    const events = message.type === "update" ? message.events : [];
    this.#last = events.at(-1)?.number ?? this.#last;
    this.#listeners.onMessage(message);
    this.#listeners.onConnection("online");
    if (!this.#sending) return;
    const { move, ply, event, answered = Infinity, resolve } = this.#sending;
    const since = events.filter((each) => each.number > event && each.ply === ply + 1);
    if (answered > this.#last && !since.some((each) => each.type === "move" && each.move === move))
      return;
    this.#sending = undefined;
    resolve();
  };
}
