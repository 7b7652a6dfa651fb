/** The engine's best moves, as arrows and as a list, each with its reason and its line. */

import * as backend from "../backend.js";
import { button, report } from "../lib/actions.js";
import { byId, make, prose } from "../lib/dom.js";
import { percent } from "../lib/text.js";
import { LineStepper } from "./line-stepper.js";

/** @import { Stage } from "./stage.js" */
/** @import { ToldHint } from "../types.js" */

export const COMPILING =
  "The computer is compiling its engine. That takes up to a minute, on the first run only.";
const POLL_MS = 1000;

/** @type {{details: HTMLDetailsElement, stepper: LineStepper} | undefined} One at a time. */
let opened;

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
  clearAdvice();
  list.append(waiting);
  const say = (/** @type {string} */ text) => waiting.replaceChildren(text);
  /** @type {ToldHint[]} */
  const hints = await explainingAnyWait(backend.askCoach("hints", json), say).catch((error) => {
    waiting.remove();
    throw error;
  });
  if (!waiting.isConnected || stage.view?.position !== json.position) return [];
  list.replaceChildren(
    ...hints.map((hint) => {
      const item = make("li", "");
      item.append(choice(hint, play), lineOf(hint, stage, json.position));
      return item;
    }),
  );
  stage.endLine();
  stage.hint(hints.map(({ move }) => move));
  return hints;
}

export function clearAdvice() {
  closeLine();
  byId("advice").replaceChildren();
}

function closeLine() {
  opened?.stepper.close();
  opened?.stepper.element.remove();
  opened?.details.removeAttribute("open");
  opened = undefined;
}

/**
 * @param {ToldHint} hint
 * @param {(move: string) => unknown} play
 */
function choice({ move, chance, why }, play) {
  const [element, odds] = [button("", () => play(move)), make("strong", percent(chance))];
  odds.append(make("span", " to win after", "unseen"));
  const words = element.appendChild(make("span", "", "words"));
  words.append(odds, " ", make("code", move), " ", prose("small", why));
  return element;
}

/**
 * @param {ToldHint} hint
 * @param {Stage} stage
 * @param {string} position
 */
function lineOf({ move, line }, stage, position) {
  const [details, summary] = [make("details", ""), make("summary", "Why?")];
  summary.append(make("span", ` The line after ${move}`, "unseen"));
  details.append(summary);
  details.addEventListener("toggle", () => {
    if (details.open === (opened?.details === details)) return;
    closeLine();
    if (!details.open) return;
    const stepper = new LineStepper(stage, position, [move, ...line], `The line after ${move}`);
    opened = { details, stepper };
    details.append(stepper.element);
    stepper.goTo(1).catch(report);
  });
  return details;
}
