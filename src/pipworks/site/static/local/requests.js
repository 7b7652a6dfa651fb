/** A request's way to Python and back, with the stored games that it reads and changes. */

import { LANGUAGE, SITE } from "./build.js";
import { Python } from "./python.js";
import * as store from "./store.js";

/** @import { Answer } from "./python.js" */

/** @typedef {{file?: Blob, tokens?: string[], worker?: string}} Sent */

/** @type {Record<string, Python>} The build says which of them runs an operation. */
const workers = { board: new Python(), engine: new Python(), background: new Python() };

/** @type {Promise<unknown>} */
let changing = Promise.resolve();

export const warm = () => workers.board.start();

/** @type {(address: string) => Promise<Answer>} A page or a picture, by its address on a server. */
export const fetchDocument = (address) => settle(workers.board, { address, site: SITE }, []);

/**
 * @param {string} name An operation's.
 * @param {Record<string, any>} asked Its arguments.
 * @param {Sent} [sent]
 * @returns {Promise<Answer>} By then, all that it changed has been stored.
 */
export function ask(name, asked, { file, tokens, worker = SITE.workers[name] ?? "board" } = {}) {
  const ids = asked.game_id ? [asked.game_id] : [];
  const run = () => settle(workers[worker], { name, arguments: asked, tokens }, ids, file);
  if (worker !== "board" || !ids.length) return run();
  const answer = changing.then(run);
  changing = answer.catch(() => {});
  return answer;
}

/**
 * It is put again if Python wants more of the games, or if another tab has changed one meanwhile.
 * @param {Python} python
 * @param {Record<string, any>} request
 * @param {string[]} ids Of the games that it is known to need.
 * @param {Blob} [file]
 */
async function settle(python, request, ids, file) {
  for (let extent; ; ) {
    const all = extent ? await store.readAll({ withLogs: extent === "logs" }) : [];
    // Another tab may delete a named game between the two reads, so only the second counts for it.
    const others = all.filter(({ head }) => !ids.includes(head.id));
    const read = [...others, ...(await Promise.all(ids.map(store.read))).flat()];
    const games = Object.fromEntries(read.map(({ head, log }) => [head.id, { head, log }]));
    const message = {
      ...request,
      language: LANGUAGE,
      store: { games, ids, extent, now: Date.now() / 1000 },
    };
    // Of the hints that wait, only the latest is for the position on the board.
    const answer = await python.ask(message, file, request.name === "coach/hints");
    /** @type {{id?: string, extent?: string} | undefined} */
    const wants = Reflect.get(answer, "wants");
    if (wants?.id) ids.push(wants.id);
    else if (wants) extent = wants.extent;
    else {
      try {
        if (await store.write(answer.changed, read, answer.removed)) return answer;
      } catch (error) {
        const body = JSON.stringify({ code: "forbidden", detail: Object(error).message });
        return { status: 403, body, changed: [] };
      }
    }
  }
}
