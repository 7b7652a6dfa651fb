/** A game's messages, with each event once and in order however often the connection drops. */

import { Refusal } from "../backend.js";
import { Reconnecting } from "../reconnecting.js";

/** @import { Message, Move, RemoteTable } from "../backend.js" */
/** @import { Ears } from "../connection.js" */

/** @typedef {import("../reconnecting.js").Connection} Connection */
/** @typedef {{type: "refusal", answers: number, status: number, body: any}} Refused */
/**
 * @typedef {object} Listeners
 * @property {() => string[]} tokens
 * @property {(message: Message) => void} onMessage
 * @property {(connection: Connection) => void} onConnection
 * @property {(refusal: Refusal) => void} [onTrouble] A move is refused for now, and is sent again.
 */

/** An answer and its event travel apart, so the event gets this long to arrive. */
const GRACE_MS = 500;
const RESEND_MS = 1000;
/** One more than a back end takes, so that it says so, and a socket can still carry it. */
const LONGEST_MOVE = 8193;

export class Feed {
  #last = 0;
  #moves = 0;
  /** The tokens that the line was opened with. */
  #spokenFor = "";
  /** Whether the line has told of the game as it stands, and is not still opening. */
  #isCurrent = false;
  /** @type {{sent: Move & {id: number}, resolve: () => void, reject: (why: Refusal) => void} | undefined} */
  #sending;
  #listeners;
  #socket;

  /**
   * @param {RemoteTable} table
   * @param {Listeners} listeners
   */
  constructor(table, listeners) {
    this.table = table;
    this.#listeners = listeners;
    this.#socket = new Reconnecting(this.#open, this.#hear, listeners.onConnection);
    /** Connecting afresh is also the way to speak for other seats. */
    this.connect = this.#socket.connect;
    this.close = this.#socket.close;
    table.onState = ({ event }) => this.#expect(event);
  }

  /**
   * @param {Move} move It is sent until it is answered, and played once.
   * @returns {Promise<void>} By then the listener has heard of it.
   */
  move({ move, ply, event }) {
    return new Promise((resolve, reject) => {
      const sent = { id: ++this.#moves, move: move.slice(0, LONGEST_MOVE), ply, event };
      this.#sending = { sent, resolve, reject };
      const hasOtherSeats =
        this.#socket.line && this.#spokenFor !== String(this.#listeners.tokens());
      if (hasOtherSeats) this.connect();
      else this.#socket.line?.send(sent);
    });
  }

  /** @param {Ears} ears */
  #open = (ears) => {
    const line = this.table.listen(this.#last, this.#listeners.tokens(), ears);
    [this.#isCurrent, this.#spokenFor] = [false, String(this.#listeners.tokens())];
    if (this.#sending) line.send(this.#sending.sent);
    return line;
  };

  /** @param {number} event One that the back end has shown to have happened. */
  #expect(event) {
    const { line } = this.#socket;
    if (event <= this.#last || !line || !this.#isCurrent) return;
    setTimeout(() => event > this.#last && line === this.#socket.line && this.connect(), GRACE_MS);
  }

  /** @param {Message | Refused} message */
  #hear = (message) => {
    if (message.type === "refusal") return this.#hearRefusal(message);
    if (message.type !== "update") return this.#listeners.onMessage(message);
    this.#last = message.events.at(-1)?.number ?? this.#last;
    this.#isCurrent = Boolean(message.state);
    const sending = this.#sending;
    this.#listeners.onMessage(message);
    if (!sending || !(message.answers === sending.sent.id || isEchoed(sending.sent, message)))
      return;
    this.#sending = undefined;
    sending.resolve();
  };

  /** @param {Refused} refused */
  #hearRefusal({ answers, status, body }) {
    const [sending, refusal] = [this.#sending, new Refusal(body.detail, status, body)];
    if (answers !== sending?.sent.id) return;
    if (refusal.isTransient) {
      this.#listeners.onTrouble?.(refusal);
      setTimeout(
        () => this.#sending === sending && this.#socket.line?.send(sending.sent),
        RESEND_MS,
      );
      return;
    }
    this.#sending = undefined;
    sending.reject(refusal);
  }
}

/**
 * The move itself is as good as an answer, which may have been lost with a connection.
 * @param {Move} sent
 * @param {import("../types.js").Update} update
 */
function isEchoed({ move, ply, event }, { events, state }) {
  const since = events.filter((each) => each.number > event && each.ply === ply + 1);
  return Boolean(state) && since.some((each) => each.type === "move" && each.move === move);
}
