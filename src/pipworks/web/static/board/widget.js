/** The board as every page uses it. It draws and animates itself, and tells the page of moves. */

import * as backend from "../backend.js";
import { download, parseDrawing } from "../lib/dom.js";
import { tr, trAs } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { chosenPace } from "../lib/pace.js";
import { queue, Stale, Store } from "../lib/store.js";
import { animate, setOff } from "./animation.js";
import { Board } from "./board.js";
import { Input } from "./input.js";
import { paint } from "./painting.js";
import { ShapeLayer } from "./shapes.js";
import { anticipated, oriented } from "./sprites.js";
import { EMPTY_BOARD, endingAt, offered, resting, showing, shown, sources } from "./state.js";
import { Views } from "./views.js";
import { spotLabel, warning } from "./words.js";

/** @import { Setup } from "../table/setup.js" */
/** @import { Choice, CuedEffect, View } from "../types.js" */
/** @import { Drawn } from "./shapes.js" */
/** @import { BoardState, Line, Shown } from "./state.js" */

const IMAGE_SCALE = 2;
const AT_REST = { isAnimating: false, isHeld: false };

export class BoardWidget {
  /** For components to draw from. Only the widget changes it. */
  store = new Store(EMPTY_BOARD);
  #board;
  #shapes;
  /** One job at a time, so that no drawing overtakes another. */
  #inTurn = queue();

  /**
   * @param {HTMLElement} frame
   * @param {Setup} setup
   * @param {(move: string) => unknown} onMove No other move is offered until it has settled.
   */
  constructor(frame, setup, onMove) {
    const [store, board] = [this.store, new Board(frame)];
    this.frame = frame;
    this.setup = setup;
    this.spotLayer = board.spotLayer;
    this.views = new Views(setup.game);
    this.input = new Input(store, board, this.views, onMove);
    this.#board = board;
    this.#shapes = new ShapeLayer(board);
    frame.addEventListener("click", () => this.state.detour && this.endLine());
    store.follow(shown, (view) => view && board.lay(view.spots));
    store.follow(
      (state) => [shown(state), offered(state), state.from, state.to],
      () => this.#labelSpots(),
    );
    store.follow(
      (state) => [shown(state), state.shapes],
      () => this.#shapes.draw(this.state.shapes, shown(this.state)?.spots ?? []),
    );
    store.watch(() => this.state.isAnimating || paint(board, this.state, setup.teams));
  }

  get state() {
    return this.store.state;
  }

  /** That of the page's position. There is none while a step from it is being played out. */
  get view() {
    return resting(this.state);
  }

  /**
   * Shows a position, or the one after a step from it. No move is offered there until `allow`.
   * @param {string} position
   * @param {string} [step]
   * @param {number} [pace] If given, the step is played out and announced.
   * @param {CuedEffect[]} [trail] What to mark as having just happened, if not the step alone.
   */
  show(position, step, pace, trail) {
    return this.#inTurn(() => this.#show(position, step, pace, trail));
  }

  /**
   * As `show`, for the player's own move, which starts at once however slow its view is to come.
   * @param {string} position
   * @param {string} move
   * @param {number} pace
   */
  showOwn(position, move, pace) {
    return this.#inTurn(async () => {
      const text = this.#choiceOf(position, move)?.move ?? move;
      this.views.of(position, text).catch(() => {}); // It is awaited below.
      const view = await this.#anticipate(position, text, pace);
      return view ?? this.#show(position, text, pace).finally(() => this.#change(AT_REST));
    });
  }

  /**
   * Starts the player's own move without asking for its view. The next `show` finishes it.
   * @param {string} position
   * @param {string} move
   * @param {number} pace
   * @returns {Promise<View | undefined>} The view, if it was at hand and so has been shown.
   */
  anticipate(position, move, pace) {
    return this.#inTurn(() => this.#anticipate(position, move, pace));
  }

  /** @param {boolean} mayPlay Whether the moves of the position on show are offered. */
  allow(mayPlay) {
    if (mayPlay === this.state.mayPlay) return;
    this.#change({ mayPlay });
    if (mayPlay) this.#board.reveal(this.view?.choices[0]?.steps[0]);
    if (warning(this.state)) announce(warning(this.state));
  }

  /**
   * Points out moves, for as long as the position stays.
   * @param {string[]} hinted The best first.
   * @param {string[]} [faulted]
   */
  hint(hinted, faulted = []) {
    this.#change({ arrows: { hinted, faulted, position: this.view?.position } });
  }

  /** @param {string[]} spots Those that a reason names, for as long as the position stays. */
  light(spots) {
    this.#change({ lit: { spots, position: this.view?.position } });
  }

  /** @param {string[]} marked Spots to be shown as picked. */
  mark(marked) {
    this.#change({ marked });
  }

  /** @param {Drawn[]} shapes */
  drawShapes(shapes) {
    this.#change({ shapes });
  }

  /** Gives the focus to the place that last had it. */
  focus() {
    const stop = [...this.#board.buttons.values()].find(({ tabIndex }) => tabIndex === 0);
    stop?.focus({ preventScroll: true });
  }

  /**
   * Shows a line's position, only to be looked at. The next `show` ends that, as does a click.
   * @param {Line} line
   * @param {number} cursor How many of its steps have been made.
   */
  async showLine({ start, steps }, cursor) {
    const before = this.state.line;
    if (!cursor && start === this.view?.position) return this.endLine();
    const isOnward = cursor === (before?.steps === steps ? before.cursor : 0) + 1;
    this.#change({ line: { start, steps, cursor } });
    const fresh = this.store.since(({ line }) => line);
    try {
      let position = start;
      for (const step of steps.slice(0, Math.max(0, cursor - 1)))
        position = (await fresh(this.views.of(position, step))).position;
      await fresh(this.views.of(position, steps[cursor - 1]));
      await this.#inTurn(async () => {
        const detour = await fresh(this.#ask([position, steps[cursor - 1]]));
        if (isOnward) await this.#playOut(detour.view, chosenPace() / 2, { detour });
        else announce(detour.view.step?.words ?? tr("The start of the line."));
        this.#change({ detour, ...AT_REST });
      });
    } catch (error) {
      if (error instanceof Stale) return;
      this.#change({ line: before });
      throw error;
    }
  }

  endLine() {
    this.#change({ line: undefined });
    return this.#inTurn(() => this.#change({ detour: undefined }));
  }

  /** @param {boolean} [isFlipped] */
  flip(isFlipped) {
    return this.#inTurn(async () => {
      if (isFlipped === this.state.isFlipped) return;
      const drawing = await backend.emptyBoard(this.setup.game, !this.state.isFlipped);
      this.#board.use(parseDrawing(drawing));
      this.#change({ isFlipped: !this.state.isFlipped, ...AT_REST });
    });
  }

  /** If the view with the odds does not come, nothing changes. */
  toggleOdds() {
    return this.#inTurn(async () => {
      this.views.odds = !this.state.showsOdds;
      try {
        const asked = [this.state.own, this.state.detour].map((s) => s && this.#ask(s.asked));
        const [own, detour] = await Promise.all(asked);
        this.#change({ own, detour, showsOdds: this.views.odds });
      } finally {
        this.views.odds = this.state.showsOdds;
      }
      const risks = this.view?.odds?.risks.map(({ text }) => text).join(". ");
      if (risks === "") this.#change({ remark: this.view?.odds?.none });
      if (this.state.showsOdds)
        announce(`${tr("Chances of being hit.")} ${risks || trAs("chances", "None.")}`);
    });
  }

  toggleZoom() {
    this.#change({ isZoomed: !this.state.isZoomed });
    this.frame.classList.toggle("zoomed", this.state.isZoomed);
    scrollTo({ top: 0 });
    this.#board.reveal(this.view?.choices[0]?.steps[0]);
  }

  async saveImage() {
    const [image, { game, name }] = [new Image(), this.setup];
    const [position, flipped] = [shown(this.state)?.position, String(this.state.isFlipped)];
    image.src = await backend.pictureAddress({ game, position: position ?? "", flipped });
    await image.decode().catch(backend.unanswered);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.width * IMAGE_SCALE, image.height * IMAGE_SCALE];
    const context = canvas.getContext("2d");
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    if (context) this.#shapes.paint(context);
    canvas.toBlob((png) => png && download(png, `${name}-position.png`));
  }

  /** @param {Partial<BoardState>} fields */
  #change(fields) {
    this.store.update(showing, fields);
  }

  /** @param {Shown["asked"]} asked @returns {Promise<Shown>} */
  async #ask(asked) {
    return { view: await this.views.of(...asked), asked };
  }

  /** @type {(position: string, move: string) => Choice | undefined} */
  #choiceOf(position, move) {
    const choices = this.view?.position === position ? this.view.choices : [];
    return choices.find((each) => each.move.toLowerCase() === move.toLowerCase());
  }

  /** @type {(position: string, move: string, pace: number) => Promise<View | undefined>} */
  async #anticipate(position, move, pace) {
    this.#change({ line: undefined, detour: undefined });
    const [view, choice] = [shown(this.state), this.#choiceOf(position, move)];
    if (!view || !choice) return undefined;
    if (this.views.has(position, choice.move)) return this.#show(position, choice.move, pace);
    const isInPlace = this.#leaveToAnimation(choice.steps, { mayPlay: false });
    if (!isInPlace) await setOff(this.#board, view, choice, pace);
    if (this.views.has(position, choice.move)) return undefined;
    this.#board.draw(anticipated(view, choice));
    this.#board.highlight([]);
  }

  /** @type {(position: string, step?: string, pace?: number, trail?: CuedEffect[]) => Promise<View>} */
  async #show(position, step, pace, trail) {
    const own = await this.#ask([position, step]);
    this.#change({ line: undefined, detour: undefined });
    if (pace !== undefined) await this.#playOut(own.view, pace, { mayPlay: false });
    this.#change({ own, trail, mayPlay: false, ...AT_REST });
    return own.view;
  }

  /**
   * @param {View} view
   * @param {number} pace
   * @param {Partial<BoardState>} meanwhile
   */
  async #playOut(view, pace, meanwhile) {
    const places = view.step?.effects[0].places ?? [];
    // A board that is already left to an animation has anticipated this move.
    const isInPlace = this.state.isAnimating || this.#leaveToAnimation(places, meanwhile);
    announce(view.step?.words ?? "");
    this.#board.reveal(places.at(-1));
    await animate(this.#board, oriented(view, this.state.isFlipped) ?? view, pace, isInPlace);
  }

  /**
   * @param {string[]} places Those of the step that is about to be played out.
   * @param {Partial<BoardState>} meanwhile
   * @returns {boolean} Whether its piece has already been dragged there.
   */
  #leaveToAnimation(places, meanwhile) {
    const isInPlace = this.input.dropped === `${places[0]} ${places.at(-1)}`;
    this.input.dropped = "";
    this.#change({ isHeld: true }); // Any preview is rubbed out first.
    this.#change({ isAnimating: true, ...meanwhile });
    this.#board.highlight([]);
    return isInPlace;
  }

  #labelSpots() {
    const [state, starts] = [this.state, sources(this.state)];
    for (const [key, spot] of this.#board.spots) {
      const element = this.#board.buttons.get(key);
      element?.setAttribute("aria-label", spotLabel(state, spot));
      element?.setAttribute("aria-description", spot.detail);
      element?.setAttribute("aria-pressed", String(key === state.from || key === state.to));
      element?.classList.toggle("source", starts.includes(key) && !state.from);
      element?.classList.toggle("liftable", starts.includes(key));
      element?.classList.toggle("target", endingAt(state, key).length > 0);
    }
  }
}
