/** Python in a worker of its own, which is started when it is first asked something. */

import { SITE } from "./build.js";
import { showLoading } from "./notices.js";

/** @import { Game } from "./store.js" */

/** @typedef {{status: number, body: string, changed: Game[], removed?: string[]}} Answer */

/** The part of the wait that is shown as downloading. Starting takes the rest. */
const DOWNLOADING = 0.95;

/** @type {Promise<Record<string, Blob>> | undefined} */
let downloaded;

/** Settles once nothing is being downloaded for a worker. */
export const downloadsDone = () => Promise.allSettled([downloaded]);

async function download() {
  const total = Object.values(SITE.python).reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  showLoading(0);
  const parts = Object.entries(SITE.python).map(async ([part, [path, size]]) => {
    const reader = (await fetch(path)).body?.getReader();
    const chunks = [];
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      chunks.push(new Blob([read.value]));
      done += read.value.length;
      showLoading((DOWNLOADING * done) / total);
    }
    const file = new Blob(chunks);
    if (file.size !== size) throw new Error(`${path} is missing or cut short`);
    return [part, file];
  });
  await Promise.allSettled(parts); // So that a second try does not run beside the rest of this one.
  return Object.fromEntries(await Promise.all(parts));
}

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
      downloaded ??= download();
      const files = await downloaded.catch((error) => {
        downloaded = undefined;
        throw error;
      });
      await Promise.race([call(worker, { files }), hasFailed]);
      return worker;
    } catch (error) {
      if (downloaded) console.error(error);
      worker.terminate();
      throw error;
    } finally {
      showLoading(undefined);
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
    try {
      return JSON.parse(await call(worker, { message: JSON.stringify(message), file }));
    } catch (error) {
      console.error(error);
      worker.terminate(); // It may have run out of memory.
      this.#worker = undefined;
      const detail = "Pipworks failed at this, and the browser's console says how";
      return { status: 400, body: JSON.stringify({ code: "failed", detail }), changed: [] };
    }
  }
}
