/** The player whom this browser stands for on a server. Its cookie holds their key. */

import { call } from "../backend.js";

/** @typedef {{id: string, name: string | null, is_muted: boolean, is_banned: boolean}} Me */

/** @type {() => Promise<Me | null>} Null until they have first sat, or given a name. */
export const me = () => call("players/me", {});

/** @type {(name: string) => Promise<Me>} It makes the player, or renames them. */
export const named = (name) => call("players/name", { name });

/** @typedef {{player: Me, games: number, blocked: Record<string, string | null>}} Account */

/** @type {(key?: string) => Promise<Account | null>} This browser's, or that of a link's key. */
export const accountOf = (key) => call("players/account", { of_key: key });

/** @returns {Promise<Blob>} All that the server holds of the player, with their games as records. */
export async function ownData() {
  const [data, games] = [await call("players/data", {}), {}];
  for (let page = 0; ; page++) {
    const records = await call("players/records", { page });
    if (!Object.keys(records).length) break;
    Object.assign(games, records);
  }
  return new Blob([JSON.stringify({ ...data, games }, null, 2)], { type: "application/json" });
}
