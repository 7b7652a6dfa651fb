/** The engine's best moves, as a list and as arrows. */

import * as backend from "../backend.js";
import { button } from "../lib/actions.js";
import { byId, make } from "../lib/dom.js";
import { percent } from "../lib/text.js";

/** @import { Stage } from "./stage.js" */
/** @import { ToldHint } from "../types.js" */

export const COMPILING =
  "The computer is compiling its engine. That takes up to a minute, on the first run only.";
const POLL_MS = 1000;

export function isCompiling() {
  return backend.isCompiling(byId("table").dataset.name ?? "").catch(() => false);
}

/**
 * Awaits an answer of the engine's, and says so if it turns out to wait for a compilation.
 * @template T
 * @param {Promise<T>} answer
 * @param {(text: string) => void} say
 */
export async function explainingAnyWait(answer, say) {
  let isWaiting = true;
  const timer = setInterval(
    async () => (await isCompiling()) && isWaiting && say(COMPILING),
    POLL_MS,
  );
  try {
    return await answer;
  } finally {
    isWaiting = false;
    clearInterval(timer);
  }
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
  const say = (/** @type {string} */ text) => waiting.replaceChildren(text);
  const hints = await explainingAnyWait(backend.hints(json), say).catch((error) => {
    waiting.remove();
    throw error;
  });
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
