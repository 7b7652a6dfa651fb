/** A request's way to Python and back, with the stored games that it reads and changes. */

import { SITE } from "./build.js";
import { Python } from "./python.js";
import * as store from "./store.js";

/** @import { Answer } from "./python.js" */

/** @typedef {{method?: string, json?: object, file?: Blob, tokens?: string[]}} Sent */

/** The board never waits for thinking, and the computer's move never waits for long work. */
const [forTheBoard, forMoves, forLongWork] = [new Python(), new Python(), new Python()];
const MOVES =
  /^\/ui\/(computer\/|board\/engines|\w+\/(hints|judge|explain|own-try)$|.*concession\?again=true)/;
const LONG_WORK = /^\/ui\/(coach\/|board\/playtest|import|export|.*\/concession\?)/;
const OF_A_GAME = /^(?:\/api|\/ui)?\/games\/([^/?]+)/;

/** @type {Promise<unknown>} */
let changing = Promise.resolve();

export const warm = () => forTheBoard.start();

/**
 * @param {string} route A path and query, as a server is asked for them.
 * @param {Sent} [sent]
 * @returns {Promise<Answer>} By then, all that it changed has been stored.
 */
export function ask(route, sent = {}) {
  const python = MOVES.test(route) ? forMoves : LONG_WORK.test(route) ? forLongWork : forTheBoard;
  if (python !== forTheBoard || !OF_A_GAME.test(route)) return settle(python, route, sent);
  const answer = changing.then(() => settle(python, route, sent));
  changing = answer.catch(() => {});
  return answer;
}

/**
 * If another tab has changed the game meanwhile, the request is put again to the game as it is.
 * @param {Python} python
 * @param {string} route
 * @param {Sent} sent
 */
async function settle(python, route, { method = "GET", json, file, tokens: seats }) {
  for (;;) {
    const read = await gamesFor(route);
    const games = Object.fromEntries(read.map(({ head, log }) => [head.id, { head, log }]));
    const message = { method, route, json, seats, games, site: SITE, now: Date.now() / 1000 };
    // Of the hints that wait, only the latest is for the position on the board.
    const answer = await python.ask(message, file, route.endsWith("/hints"));
    if (await store.write(answer.changed, read, answer.removed)) return answer;
  }
}

/** @param {string} route */
async function gamesFor(route) {
  if (/^\/(\?|$)/.test(route)) return store.readAll({ withLogs: false });
  if (/^\/ui\/(import|export)$/.test(route)) return store.readAll({ withLogs: true });
  const found = await store.read(route.match(OF_A_GAME)?.[1]);
  if (route.endsWith("/rated")) {
    const all = await store.readAll({ withLogs: false });
    return [
      ...all.filter(({ head }) => head.version_of && head.version_of === found[0]?.head.id),
      ...found,
    ];
  }
  const next = route.endsWith("/rematch") ? await store.read(found[0]?.head.table?.rematch) : [];
  return [...found, ...next];
}
