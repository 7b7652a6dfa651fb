/** A game's events: each once and in order, however often the connection drops. */

/** @import { GameEvent } from "./types.js" */

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3000;

/**
 * @param {string} gameId
 * @param {(event: GameEvent) => void} onEvent
 * @param {(online: boolean) => void} onConnection
 */
export function followEvents(gameId, onEvent, onConnection) {
  let last = 0;
  let pause = FIRST_RETRY_MS;

  function connect() {
    const origin = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${origin}/api/games/${gameId}/events?after=${last}`);
    socket.addEventListener("open", () => onConnection(true));
    socket.addEventListener("message", ({ data }) => {
      const event = JSON.parse(data);
      last = event.number;
      pause = FIRST_RETRY_MS;
      onEvent(event);
    });
    socket.addEventListener("close", () => {
      onConnection(false);
      setTimeout(connect, pause);
      pause = Math.min(2 * pause, LONGEST_RETRY_MS);
    });
  }

  connect();
}
