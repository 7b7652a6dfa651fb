/** A game's messages, with each event once and in order however often the connection drops. */

/** @import { Message, RemoteTable } from "../backend.js" */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** The server speaks every 20 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 45_000;

/**
 * @param {RemoteTable} table
 * @param {() => string[]} tokens
 * @param {(message: Message) => void} onMessage
 * @param {(connection: "online" | "offline" | "deleted") => void} onConnection
 * @returns {() => void} Connects afresh, as is needed to speak for other seats.
 */
export function followGame(table, tokens, onMessage, onConnection) {
  let last = 0;
  let pause = FIRST_RETRY_MS;
  let timer = 0;
  let stopListening = () => {};

  function hangUp() {
    clearTimeout(timer);
    stopListening();
  }

  function lose(isDeleted = false) {
    hangUp();
    onConnection(isDeleted ? "deleted" : "offline");
    if (isDeleted) return;
    timer = setTimeout(connect, pause * (0.5 + Math.random()));
    pause = Math.min(2 * pause, LONGEST_RETRY_MS);
  }

  /** @param {Message} message */
  function hear(message) {
    clearTimeout(timer);
    [timer, pause] = [setTimeout(() => lose(), SILENCE_MS), FIRST_RETRY_MS];
    if (message.type === "update") last = message.events.at(-1)?.number ?? last;
    onMessage(message);
    onConnection("online");
  }

  function connect() {
    hangUp();
    stopListening = table.listen(last, tokens(), hear, lose);
    timer = setTimeout(() => lose(), SILENCE_MS);
  }

  addEventListener("online", connect);
  connect();
  return connect;
}
