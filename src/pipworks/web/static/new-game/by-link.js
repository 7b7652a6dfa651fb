/** On the static site, starting a game with a friend who plays in a browser of their own. */

import { call, link } from "../backend.js";
import { leaveFor } from "../lib/dom.js";

/** @param {{game: string, position?: string, team: string, names: Record<string, string>}} terms */
export async function startByLink(terms) {
  return leaveFor(link(`/games/${await call("links/start", terms)}`));
}
