/** The engine's best moves, as arrows and as a list, each with its reason and its line. */

import * as backend from "../backend.js";
import { resting } from "../board/state.js";
import { Button, unbroken } from "../lib/controls.js";
import { tr, trAs } from "../lib/language.js";
import { Store } from "../lib/store.js";
import { percent } from "../lib/text.js";
import { classes, html, useLayoutEffect, useStore } from "../lib/ui.js";
import { PlanLink } from "./coach.js";
import { LineStepper } from "./stepping.js";

/** @import { BoardWidget } from "../board/widget.js" */
/** @import { Players, ToldHint } from "../types.js" */

/**
 * @typedef {object} Advice
 * @property {{position: string}} [asked]
 * @property {ToldHint[]} [hints]
 * @property {boolean} [isCompiling]
 * @property {string} [opened] The move whose line is on show.
 */

export const COMPILING = tr(
  "The computer is compiling its engine. That takes up to a minute, on the first run only.",
);
const POLL_MS = 1000;

/** @param {string} name A game's. */
export const isCompiling = (name) => backend.isCompiling(name).catch(() => false);

/**
 * Awaits an answer of the engine's, and tells if it turns out to wait for a compilation.
 * @template T
 * @param {string} name A game's.
 * @param {Promise<T>} answer
 * @param {() => void} onCompiling
 */
export function noticingCompilation(name, answer, onCompiling) {
  let isWaiting = true;
  const check = async () => (await isCompiling(name)) && isWaiting && onCompiling();
  const timer = setInterval(check, POLL_MS);
  return answer.finally(() => {
    isWaiting = false;
    clearInterval(timer);
  });
}

/** Its advice lasts for as long as the board's position stays. */
export class Adviser {
  store = new Store(/** @type {Advice} */ ({}));

  /** @param {BoardWidget} board */
  constructor(board) {
    this.board = board;
    board.store.follow(
      (state) => resting(state)?.position,
      () => this.clear(),
    );
  }

  /** @param {Players} [players] @returns {Promise<ToldHint[]>} The best first. */
  async ask(players) {
    const { board, store } = this;
    const [{ name, game }, position] = [board.setup, board.view?.position ?? ""];
    store.update(() => ({ asked: { position } }));
    const fresh = store.since(({ asked }) => asked);
    const answer = noticingCompilation(
      name,
      backend.askCoach("hints", { game, position, players }),
      () => store.set({ isCompiling: true }),
    );
    await fresh(answer.catch(() => {}));
    /** @type {ToldHint[]} */
    const hints = await answer.catch((error) => {
      this.clear();
      throw error;
    });
    store.set({ hints });
    board.endLine();
    board.hint(hints.map(({ move }) => move));
    return hints;
  }

  clear() {
    const { asked, hints } = this.store.state;
    if (asked) this.store.update(() => ({}));
    if (hints) this.board.hint([]);
  }
}

/** @param {{adviser: Adviser, onPlay: (move: string) => unknown, class?: string}} props */
export function Hints({ adviser: { store, board }, onPlay, class: look, ...rest }) {
  const { asked, hints, isCompiling, opened } = useStore(store);
  const told = hints?.find(({ move }) => move === opened) ?? hints?.[0];
  useLayoutEffect(() => {
    if (!told) return;
    board.light(told.spots);
    return () => void (board.state.lit?.spots === told.spots && board.light([]));
  }, [told]);
  const item = (/** @type {ToldHint} */ { move, chance, why, line, topic, repeats }) => {
    const itsLine = tr("The line after {move}", { move });
    const toggle = (/** @type {Event} */ event) => {
      event.preventDefault();
      store.set({ opened: opened === move ? undefined : move });
    };
    return html`<li key=${move} data-why=${tr("Why?")}>
      <${Button} onClick=${() => onPlay(move)}>
        <span class="words"><strong>${percent(chance)}<span class="unseen"> ${trAs("between a percentage and a move", "to win after")}</span></strong> <code>${move}</code> <small>${repeats && opened !== move ? tr("The same idea.") : unbroken(why)}</small></span>
      <//>
      <details open=${opened === move}>
        <summary onClick=${toggle}>${tr("Why?")}<span class="unseen"> ${itsLine}</span></summary>
        ${opened === move && html`<${PlanLink} setup=${board.setup} topic=${topic} /><${LineStepper} board=${board} start=${asked?.position} steps=${[move, ...line]} label=${itsLine} opensAt=${1} />`}
      </details>
    </li>`;
  };
  const waiting =
    asked && html`<li class="quiet">${isCompiling ? COMPILING : tr("Thinking…")}</li>`;
  return html`<ol id="advice" class=${classes("advice", look)} ...${rest}>${hints?.map(item) ?? waiting}</ol>`;
}
