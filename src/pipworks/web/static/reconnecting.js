/** A line to the back end that is opened again whenever it is lost. */

/** @import { Ears, Line } from "./connection.js" */

/** @typedef {"online" | "offline" | "deleted"} Connection */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

export class Reconnecting {
  /** @type {Line | undefined} */
  line;
  #pause = FIRST_RETRY_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #open;
  #onMessage;
  #onConnection;

  /**
   * @param {(ears: Ears) => Line} open
   * @param {(message: any) => void} onMessage
   * @param {(connection: Connection) => void} [onConnection]
   */
  constructor(open, onMessage, onConnection = () => {}) {
    this.#open = open;
    this.#onMessage = onMessage;
    this.#onConnection = onConnection;
  }

  connect = () => {
    this.close();
    globalThis.addEventListener?.("online", this.connect);
    this.line = this.#open({ onMessage: this.#hear, onClose: this.#lose });
  };

  close = () => {
    globalThis.removeEventListener?.("online", this.connect);
    clearTimeout(this.#timer);
    this.line?.close();
    this.line = undefined;
  };

  /** @param {unknown} message */
  #hear = (message) => {
    this.#pause = FIRST_RETRY_MS;
    this.#onConnection("online");
    this.#onMessage(message);
  };

  /** @param {boolean} isDeleted */
  #lose = (isDeleted) => {
    this.close();
    this.#onConnection(isDeleted ? "deleted" : "offline");
    if (isDeleted) return;
    globalThis.addEventListener?.("online", this.connect);
    this.#timer = setTimeout(this.connect, this.#pause * (0.5 + Math.random()));
    this.#pause = Math.min(2 * this.#pause, LONGEST_RETRY_MS);
  };
}
