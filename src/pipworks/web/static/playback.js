/** Keeping the picture up with the game, slowly enough that each roll and move can be seen. */

import { request } from "./api.js";

/** @import { Frame } from "./types.js" */

const PAUSE_MS = 380;
const RETRY_MS = 1000;
/** Further behind than this many events, the picture jumps to the present. */
const LONGEST_BACKLOG = 12;

export class Playback {
  #gameId;
  #show;
  #shown = 0;
  #known = 1;
  #running = false;
  #hurried = false;

  /**
   * @param {string} gameId
   * @param {(frame: Frame) => void} show
   */
  constructor(gameId, show) {
    this.#gameId = gameId;
    this.#show = show;
  }

  /** @param {number} event The number of an event that has happened. */
  async reach(event) {
    this.#known = Math.max(this.#known, event);
    if (this.#running) return;
    this.#running = true;
    try {
      while (this.#shown < this.#known) await this.#advance();
    } finally {
      this.#running = this.#hurried = false;
    }
  }

  /** Skips what is left to show, for a player who is ahead of the picture. */
  hurry() {
    this.#hurried = this.#running;
  }

  async #advance() {
    const jump =
      this.#shown === 0 ||
      this.#hurried ||
      document.hidden ||
      this.#known - this.#shown > LONGEST_BACKLOG ||
      matchMedia("(prefers-reduced-motion: reduce)").matches;
    const path = `/ui/games/${this.#gameId}/frame${jump ? "" : `?event=${this.#shown + 1}`}`;
    /** @type {Frame | null} */
    const frame = await request("GET", path).catch(() => null);
    if (!frame) return sleep(RETRY_MS);
    this.#shown = frame.event;
    this.#known = Math.max(this.#known, frame.state.event);
    this.#show(frame);
    const computerIsNext = frame.state.seats[frame.seat] !== "human";
    if (!jump && (this.#shown < this.#known || computerIsNext)) await sleep(PAUSE_MS);
  }
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
