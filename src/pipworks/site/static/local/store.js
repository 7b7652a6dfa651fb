/**
 * The games in this browser. Python writes each as a head and a log, and here they are only kept.
 *
 * A game is stored only if it is still as it was read, in one transaction, so no tab can undo
 * another's move. One that cannot be stored stays with this tab, in its session storage.
 */

import { database, resultOf } from "../lib/database.js";
import { tr } from "../lib/language.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { showUnstored } from "./notices.js";

/** @typedef {{head: Record<string, any>, log?: {events: object[]}}} Game */
/** @typedef {Game & {revision?: number, isUnstored?: boolean}} Read `revision` is the stored one's. */

const NAME = "pipworks";
const transact = database(NAME, 1, ["heads", "logs"]);
const UNSTORED = "unstored-games";

const otherTabs = new BroadcastChannel(NAME);
/** @type {Set<(id?: string) => void>} */
const watchers = new Set();

/** @type {() => Record<string, Read>} */
const unstored = () => recall(UNSTORED, {}, THIS_TAB);

/** @type {(changes: Record<string, Read | undefined>) => boolean} Whether they outlast the page. */
const keepInTab = (changes) =>
  remember(UNSTORED, JSON.parse(JSON.stringify({ ...unstored(), ...changes })), THIS_TAB);

/**
 * This tab's copy of a game counts until another tab has stored a change to it.
 * @param {Read[] | undefined} stored Undefined if storage is refused.
 * @param {Read[]} own
 */
function merged(stored, own) {
  const games = new Map(stored?.map((game) => [game.head.id, game]));
  for (const game of own) {
    const { id } = game.head;
    if (!stored || games.get(id)?.revision === game.revision) games.set(id, game);
    else keepInTab({ [id]: undefined });
  }
  if (!stored || own.length) showUnstored(stored ? "full" : "refused");
  return [...games.values()].sort((a, b) => b.head.updated_at - a.head.updated_at);
}

/** @type {(head: Record<string, any>, log?: any) => Read} */
const asRead = (head, log) => ({ head, log, revision: head.revision });

/** @param {string} [id] */
export async function read(id) {
  if (!id) return [];
  const stored = await transact("readonly", async (heads, logs) => {
    const [head, log] = await Promise.all([heads.get(id), logs.get(id)].map(resultOf));
    return head ? [asRead(head, log ?? null)] : [];
  }).catch(() => undefined);
  const own = Object.values(unstored()).filter(({ head }) => head.id === id);
  return merged(stored, own);
}

/** @param {{withLogs: boolean}} wanted The latest comes first. */
export async function readAll({ withLogs }) {
  const stored = await transact("readonly", async (heads, logs) => {
    const found = await resultOf(heads.getAll());
    const logOf = async (/** @type {string} */ id) => (await resultOf(logs.get(id))) ?? null;
    return Promise.all(
      found.map(async (head) => asRead(head, withLogs ? await logOf(head.id) : undefined)),
    );
  }).catch(() => undefined);
  return merged(stored, Object.values(unstored()));
}

/**
 * @param {Game[]} games
 * @param {Read[]} earlier What they were made from.
 * @param {string[]} [removed] The ids of others, which those make needless.
 * @returns {Promise<boolean>} False, and nothing is written, if one has changed since. It fails
 *   if a new game would not outlast the page.
 */
export async function write(games, earlier, removed = []) {
  const ids = [...games.map(({ head }) => head.id), ...removed];
  if (!ids.length) return true;
  const before = new Map(earlier.map((game) => [game.head.id, game]));
  // Reading a clock changes a head alone.
  const lastOf = (/** @type {Game | undefined} */ game) => JSON.stringify(game?.log?.events.at(-1));
  const hasNews = (/** @type {Game} */ game) => lastOf(game) !== lastOf(before.get(game.head.id));
  /** @type {(game: Game) => Read | undefined} */
  let forTab = () => undefined;
  try {
    const isWritten = await transact("readwrite", async (heads, logs) => {
      const now = await Promise.all(ids.map((id) => resultOf(heads.get(id))));
      if (ids.some((id, n) => now[n]?.revision !== before.get(id)?.revision)) return false;
      for (const id of removed) for (const shelf of [heads, logs]) shelf.delete(id);
      for (const game of games) {
        const { id } = game.head;
        heads.put({ ...game.head, revision: Math.random() }, id);
        if (hasNews(game) || before.get(id)?.isUnstored) logs.put(game.log, id);
      }
      return true;
    });
    if (!isWritten) return false;
    if (earlier.some(({ isUnstored }) => isUnstored)) showUnstored(undefined);
  } catch (error) {
    forTab = (game) => ({
      ...game,
      revision: before.get(game.head.id)?.revision,
      isUnstored: true,
    });
    showUnstored(Object(error).name === "QuotaExceededError" ? "full" : "refused");
  }
  const lasts = keepInTab(Object.fromEntries(games.map((game) => [game.head.id, forTab(game)])));
  const lost = lasts ? [] : games.filter((game) => forTab(game) && !before.has(game.head.id));
  if (lost.length) {
    keepInTab(Object.fromEntries(lost.map(({ head }) => [head.id, undefined])));
    throw new Error(tr("this browser has no storage for a new game, so none is made"));
  }
  keepInTab(Object.fromEntries(removed.map((id) => [id, undefined])));
  const news = [...games.filter(hasNews).map(({ head }) => head.id), ...removed];
  if (news.length) tell(news.length === 1 ? news[0] : undefined);
  return true;
}

/** @param {string} id */
export async function remove(id) {
  const removal = transact("readwrite", async (heads, logs) => [heads.delete(id), logs.delete(id)]);
  await (unstored()[id] ? removal.catch(() => {}) : removal);
  keepInTab({ [id]: undefined });
  // There may now be room for what had none.
  const own = Object.values(unstored());
  await write(
    own.map(({ head, log }) => ({ head, log })),
    own,
  );
  tell(id);
}

/** @param {string} [id] With none, any game may have changed. */
function tell(id) {
  otherTabs.postMessage({ id });
  for (const watcher of watchers) watcher(id);
}

/**
 * @param {(id?: string) => void} watcher It is called now, and whenever a game changes in any tab.
 * @returns {() => void} Ends the watch.
 */
export function watch(watcher) {
  watchers.add(watcher);
  watcher();
  return () => watchers.delete(watcher);
}

otherTabs.addEventListener("message", ({ data }) => {
  for (const watcher of watchers) watcher(data.id);
});
