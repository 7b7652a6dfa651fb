/** Python in a worker of its own, which is started when it is first asked something. */

import { tr } from "../lib/language.js";
import { SITE } from "./build.js";
import { load, partsForAStart } from "./parts.js";

/** @import { Game } from "./store.js" */

/** @typedef {{status: number, body: string, changed: Game[], removed?: string[]}} Answer */

/**
 * @param {Worker} worker
 * @param {object} message
 * @returns {Promise<string>}
 */
function call(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.fault ? reject(new Error(data.fault)) : resolve(data));
    worker.onerror = () => reject(new Error("the worker's script could not be loaded"));
    worker.postMessage(message);
  });
}

/** @type {(path: string) => string} The part that holds an engine, a language or a game's puzzles. */
const partAt = (path) =>
  path
    .replace(/(\w+)\/teaching\/puzzles\.jsonl$/, "$1-puzzles")
    .replace(/.*\//, "")
    .replace(".zip", "-engine")
    .replace(".", "-");

export class Python {
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {(() => Promise<unknown>)[]} */
  #waiting = [];
  #isBusy = false;

  /** After a failure, the next request starts afresh. */
  start() {
    this.#worker ??= this.#start().catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    return this.#worker;
  }

  async #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const hasFailed = new Promise((_, reject) => worker.addEventListener("error", reject));
    hasFailed.catch(() => {});
    try {
      await load(partsForAStart(), (files) =>
        Promise.race([call(worker, { files }), hasFailed]).catch((error) => {
          console.error(error);
          throw error;
        }),
      );
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /**
   * @param {object} message
   * @param {Blob | undefined} file
   * @param {boolean} isUrgent Whether it goes before those that wait.
   * @returns {Promise<Answer>}
   */
  ask(message, file, isUrgent) {
    return new Promise((resolve, reject) => {
      const job = () => this.#send(message, file).then(resolve, reject);
      this.#waiting[isUrgent ? "unshift" : "push"](job);
      this.#work();
    });
  }

  async #work() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#waiting.length) await this.#waiting.shift()?.();
    this.#isBusy = false;
  }

  /**
   * @param {object} message
   * @param {Blob} [file]
   */
  async #send(message, file) {
    const worker = await this.start();
    for (;;) {
      const answer = await this.#exchange(worker, message, file);
      const path = answer.lacks;
      if (!path) return answer;
      const part = partAt(path);
      await load([part], (files) => call(worker, { path, contents: files[part] }));
    }
  }

  /**
   * @param {Worker} worker
   * @param {object} message
   * @param {Blob} [file]
   */
  async #exchange(worker, message, file) {
    try {
      const answer = JSON.parse(await call(worker, { message: JSON.stringify(message), file }));
      if ("lacks" in answer && !SITE.python[partAt(answer.lacks)])
        throw new Error(`the site has no ${answer.lacks}`);
      return answer;
    } catch (error) {
      console.error(error);
      worker.terminate(); // It may have run out of memory.
      this.#worker = undefined;
      const detail = tr("Pipworks failed at this, and the browser's console says how");
      return { status: 400, body: JSON.stringify({ code: "failed", detail }), changed: [] };
    }
  }
}
