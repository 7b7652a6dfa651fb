/** What the game at this table does to the player's rating. */

import { SEATS } from "../board/seats.js";
import { insist, report } from "../lib/actions.js";
import { announce, byId, make, setText } from "../lib/dom.js";
import { change } from "../rating/history.js";
import { borrowing } from "../rating/level-choice.js";
import * as results from "../rating/results.js";
import { startGame } from "./seating.js";

/** @import { RatedGame, Update } from "../types.js" */
/** @import { Session } from "./session.js" */

const FLAWS = {
  position: "it began from a set-up position",
  "timed level": "this level thinks for longer here than its rating allows for",
  "take-back": "a move was taken back",
  "hand-over": "a seat changed hands",
  "not played out": "it was not played out",
  imported: "it may have had help before it was imported",
  "two versions": "it was played on in two ways",
};
const TELLING = ["seated", "bot", "take_back", "end", "stop"];

export class Rated {
  /** @type {RatedGame | null} */
  #game = null;
  #asked = 0;
  #isStored = true;
  #session;
  #arrival;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#arrival = session.state.event;
    this.#onChange = onChange;
    addEventListener("storage", onChange);
  }

  /** @param {Update["events"]} events */
  hear(events) {
    if (events.some(({ type, number }) => number > this.#arrival && TELLING.includes(type)))
      this.refresh();
  }

  async refresh() {
    const [session, asked] = [this.#session, ++this.#asked];
    const hasComputer = Object.values(session.state.seats).some((who) => who.startsWith("bot:"));
    if (!session.held.length || !hasComputer) return;
    const game = await insist(session.table.rated).catch(report);
    if (asked !== this.#asked || !game?.seats.every((seat) => session.held.includes(seat))) return;
    const { id } = session.state;
    if (!game.flaw && (game.first_move ?? Infinity) > this.#arrival) results.awaitResult(id, game);
    this.#isStored = results.settle(id, game);
    this.#game = game;
    this.#onChange();
  }

  noteHelp() {
    if (this.#session.isOver || !this.#session.held.length) return;
    results.noteHelp(this.#session.state.id);
    this.#onChange();
  }

  /** Whether a game at the player's new level is offered in place of a rematch. */
  get leadsOn() {
    const { id, rematch } = this.#session.state;
    return Boolean(this.#game && !rematch && results.notesOn(id).isAtMyLevel);
  }

  /** With the sides swapped. */
  startNext() {
    const { game, clock, names } = this.#session.state;
    const { seats: own, scale } = /** @type {RatedGame} */ (this.#game);
    const computer = `bot:${results.myLevel(scale)}`;
    const others = SEATS.filter((seat) => !own.includes(seat));
    const named = others.map((seat, n) => [seat, names[own[n]]]);
    return startGame({
      game,
      clock,
      seats: Object.fromEntries(
        SEATS.map((seat) => [seat, own.includes(seat) ? computer : "human"]),
      ),
      names: Object.fromEntries(named.filter(([, name]) => name !== "Player")),
    });
  }

  /**
   * The terms stand under the board at the end. From the first move until then they are out of the
   * way, and before it they show only once help has changed them.
   * @param {boolean} isOver As the board shows it.
   * @param {boolean} hasMoved
   * @param {boolean} isTutored
   */
  show(isOver, hasMoved, isTutored) {
    const [game, { id }, line] = [this.#game, this.#session.state, byId("rating")];
    if (!game) return;
    const place = results
      .resultsOn(game.scale)
      .findIndex((each) => each.id === id && each.score === game.score);
    const isSettling = this.#session.isOver && results.isAwaited(id);
    const terms = place >= 0 || isSettling ? "" : this.#terms(game, isTutored);
    setText(byId("rated"), isOver ? "" : terms);
    byId("rated").hidden = !hasMoved && !results.notesOn(id).isHelped;
    if (place < 0 || !isOver) return setText(line, isOver ? terms : "");
    if (line.childElementCount) return;
    const [before, after] = results.ratingsOn(game.scale).slice(place);
    const scale = game.scale.is_borrowed ? ` (${game.scale.title})` : "";
    const lost = this.#isStored ? "" : " This browser cannot store it.";
    const parts = [make("strong", String(after)), " ", change(after - before), lost];
    line.replaceChildren(`Your rating${scale} `, ...parts);
    announce(line.textContent ?? "");
  }

  /**
   * @param {RatedGame} game
   * @param {boolean} isTutored
   */
  #terms({ flaw, scale }, isTutored) {
    const { id } = this.#session.state;
    if (results.isAwaited(id) && isTutored) return "Not rated, once the tutor has checked a move.";
    if (results.isAwaited(id))
      return `Rated, unless you use a hint or take a move back. ${borrowing(scale)}`.trim();
    const own = results.notesOn(id).isHelped
      ? "you had the engine's help"
      : "this browser has no note of its start";
    return `Not rated: ${flaw ? FLAWS[flaw] : own}.`;
  }
}
