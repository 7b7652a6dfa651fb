/** A game's events, each once and in order however often the connection drops, and its company. */

/** @import { GameEvent } from "../types.js" */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;
/** The server speaks every 20 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 45_000;
const NOT_FOUND = 4404;

/**
 * @param {string} gameId
 * @param {() => string[]} tokens
 * @param {object} listener
 * @param {(event: GameEvent) => void} listener.onEvent
 * @param {(message: any) => void} listener.onCompany
 * @param {(connection: "online" | "offline" | "deleted") => void} listener.onConnection
 * @returns {() => void} Connects afresh, as is needed to speak for other seats.
 */
export function followGame(gameId, tokens, { onEvent, onCompany, onConnection }) {
  let last = 0;
  let pause = FIRST_RETRY_MS;
  let timer = 0;
  /** @type {WebSocket | undefined} */
  let socket;

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    if (socket?.readyState === WebSocket.CONNECTING) socket.onopen = closeSelf;
    else socket?.close();
  }

  function lose() {
    hangUp();
    onConnection("offline");
    timer = setTimeout(connect, pause * (0.5 + Math.random()));
    pause = Math.min(2 * pause, LONGEST_RETRY_MS);
  }

  function connect() {
    hangUp();
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}/api/games/${gameId}/events?after=${last}`);
    timer = setTimeout(lose, SILENCE_MS);
    socket.onopen = () => socket?.send(JSON.stringify({ tokens: tokens() }));
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      [timer, pause] = [setTimeout(lose, SILENCE_MS), FIRST_RETRY_MS];
      onConnection("online");
      const message = JSON.parse(data);
      if (!message.number) return onCompany(message);
      last = message.number;
      onEvent(message);
    };
    socket.onclose = ({ code }) => {
      if (code !== NOT_FOUND) return lose();
      hangUp();
      onConnection("deleted");
    };
  }

  addEventListener("offline", lose);
  addEventListener("online", connect);
  connect();
  return connect;
}

/** @this {WebSocket} */
function closeSelf() {
  this.close();
}
