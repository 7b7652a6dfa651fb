/** The engine's best moves, as a list and as arrows. */

import * as backend from "../backend.js";
import { button, byId, make } from "../lib/dom.js";
import { percent } from "../lib/text.js";

/** @import { Stage } from "./stage.js" */
/** @import { ToldHint } from "../types.js" */

export const COMPILING =
  "The computer is starting its engine. On a first run it compiles for up to a minute.";

export async function isEngineReady() {
  const ready = await backend.enginesReady().catch(() => undefined);
  return ready?.[byId("table").dataset.name ?? ""] !== false;
}

/**
 * Lists the best moves of the position on the stage, unless it has changed by then.
 * @param {Stage} stage
 * @param {(move: string) => unknown} play
 * @returns {Promise<ToldHint[]>}
 */
export async function advise(stage, play) {
  const [list, json] = [
    byId("advice"),
    { game: stage.views.game, position: stage.view?.position ?? "" },
  ];
  const waiting = make("li", "Thinking…", "quiet");
  list.replaceChildren(waiting);
  isEngineReady().then((isReady) => isReady || waiting.replaceChildren(COMPILING));
  const hints = await backend.hints(json);
  if (!waiting.isConnected || stage.view?.position !== json.position) return [];
  list.replaceChildren(...hints.map((hint) => row(hint, play)));
  stage.hint(hints.map(({ move }) => move));
  return hints;
}

/**
 * @param {ToldHint} hint
 * @param {(move: string) => unknown} play
 */
function row({ move, chance, text }, play) {
  const [item, choice] = [make("li", ""), button("", () => play(move))];
  const odds = make("strong", percent(chance));
  odds.append(make("span", " to win after", "unseen"));
  choice.append(odds, " ", make("code", move), " ", make("small", text));
  item.append(choice);
  return item;
}
