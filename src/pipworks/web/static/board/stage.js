/** The board and its tools, as the game, the analysis board and the lessons all use them. */

import * as backend from "../backend.js";
import { onClick, onSubmit } from "../lib/actions.js";
import { all, announce, byId, download, find, parseDrawing, setText } from "../lib/dom.js";
import { sentence } from "../lib/text.js";
import { animate, setOff } from "./animation.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { NO_ARROWS } from "./painting.js";
import { showSeats } from "./seats.js";
import { anticipated } from "./sprites.js";
import { Views } from "./views.js";

/** @import { CuedEffect, View } from "../types.js" */
/** @import { Arrows } from "./painting.js" */

/**
 * @typedef {object} Detour What the board shows for a while in place of the page's own view.
 * @property {View} view
 * @property {[string, string | undefined]} asked
 * @property {() => void} onEnd
 */

const IMAGE_SCALE = 2;

export class Stage {
  views = new Views(byId("table").dataset.game ?? "");
  #board = new Board();
  #controls;
  /** @type {View | undefined} */
  view;
  /** @type {(context: CanvasRenderingContext2D) => void} Adds to an image that is being saved. */
  paintOver = () => {};
  /** @type {[string, string | undefined] | undefined} What was asked for, to get the view. */
  #asked;
  /** @type {CuedEffect[] | undefined} */
  #trail;
  /** @type {Detour | undefined} */
  #detour;
  #mayPlay = false;
  #isGoing = true;
  #isAnimating = false;
  /** @type {Arrows & {position?: string}} */
  #arrows = NO_ARROWS;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {(move: string) => Promise<boolean>} onMove It says whether the move was accepted. */
  constructor(onMove) {
    this.#controls = new Controls(this.#board, this.views, async (move) => {
      if (!(await onMove(move))) this.#present();
    });
    const field = find("#move", HTMLInputElement);
    byId("typed").hidden = false; // Until now, what was typed there would have been lost.
    onSubmit("typed", async () => {
      const typed = field.value;
      field.value = "";
      if (typed.trim() && !(await onMove(typed)) && !field.value) field.value = typed;
    });
    for (const tool of all("#flip")) onClick(tool, () => this.flip());
    for (const tool of all("#image")) onClick(tool, () => this.#saveImage());
    for (const tool of all("#risks")) onClick(tool, () => this.#toggleRisks(tool));
    byId("frame").addEventListener("click", () => this.#detour && this.endDetour());
    onClick(byId("zoom"), () => this.#toggleZoom());
  }

  /**
   * Shows a position, or the one after a step from it.
   * @param {string} position
   * @param {string} [step]
   * @param {number} [pace] If given, the step is played out and announced.
   * @param {CuedEffect[]} [trail] What to mark as having just happened, if not the step alone.
   */
  show(position, step, pace, trail) {
    return this.#inTurn(() => this.#show(position, step, pace, { trail }));
  }

  /**
   * As `show`, for the player's own move, which starts at once however slow its view is to come.
   * @param {string} position
   * @param {string} move
   * @param {number} pace
   */
  showOwn(position, move, pace) {
    return this.#inTurn(async () => {
      this.#endDetour();
      const view = this.view?.position === position ? this.view : undefined;
      const choice = view?.choices.find((each) => each.move.toLowerCase() === move.toLowerCase());
      const text = choice?.move ?? move;
      if (!view || !choice || this.views.has(position, text))
        return this.#show(position, text, pace);
      this.views.of(position, text).catch(() => {}); // It is awaited below.
      if (!this.#leaveToAnimation(choice.steps)) await setOff(this.#board, view, choice, pace);
      if (!this.views.has(position, text)) {
        this.#board.draw(anticipated(view, choice));
        this.#board.highlight([]);
      }
      return this.#show(position, text, pace, { hasTravelled: true });
    });
  }

  /**
   * @param {string} position
   * @param {string} [step]
   * @param {number} [pace]
   * @param {{hasTravelled?: boolean, trail?: CuedEffect[]}} [manner]
   */
  async #show(position, step, pace, { hasTravelled, trail } = {}) {
    const view = await this.views.of(position, step);
    this.#endDetour();
    if (pace !== undefined) {
      const isInPlace = hasTravelled || this.#leaveToAnimation(view.step?.effects[0].places ?? []);
      await this.#playOut(view, pace, isInPlace);
    }
    [this.view, this.#asked, this.#mayPlay] = [view, [position, step], false];
    this.#trail = trail;
    this.#present();
    return view;
  }

  /**
   * As `show`, but only to be looked at: `view` stays the page's own, and the next `show` ends it.
   * So does a click on the board.
   * @param {string} position
   * @param {string | undefined} step
   * @param {() => void} onEnd Called when it ends, or another caller's takes its place.
   * @param {number} [pace]
   */
  detour(position, step, onEnd, pace) {
    return this.#inTurn(async () => {
      const view = await this.views.of(position, step);
      if (this.#detour?.onEnd !== onEnd) this.#endDetour();
      this.#detour = { view, asked: [position, step], onEnd };
      if (pace !== undefined) {
        const isInPlace = this.#pauseControls(view.step?.effects[0].places ?? []);
        await this.#playOut(view, pace, isInPlace);
      }
      this.#present();
      return view;
    });
  }

  /** @param {() => void} [onEnd] If given, only the detour that was begun with it is ended. */
  endDetour(onEnd) {
    return this.#inTurn(async () => {
      if (!onEnd || onEnd === this.#detour?.onEnd) this.#endDetour();
    });
  }

  #endDetour() {
    const ended = this.#detour;
    if (!ended) return;
    this.#detour = undefined;
    ended.onEnd();
    this.#present();
  }

  /**
   * @param {View} view
   * @param {number} pace
   * @param {boolean} isInPlace
   */
  async #playOut(view, pace, isInPlace) {
    announce(view.step?.words ?? "");
    this.#board.reveal(view.step?.effects[0].places.at(-1));
    this.#isAnimating = true;
    await animate(this.#board, view, pace, isInPlace).finally(() => (this.#isAnimating = false));
  }

  /**
   * @param {boolean} mayPlay
   * @param {boolean} [isGoing] False for a game that has ended outside the rules, or not begun.
   */
  allow(mayPlay, isGoing = true) {
    const isNews = mayPlay && !this.#mayPlay;
    this.#mayPlay = mayPlay;
    this.#isGoing = isGoing;
    this.#present();
    if (!isNews) return;
    this.#board.reveal(this.view?.choices[0]?.steps[0]);
    if (byId("warning").textContent) announce(byId("warning").textContent);
  }

  /**
   * Points out moves, for as long as the position stays.
   * @param {string[]} hinted The best first.
   * @param {string[]} [faulted]
   */
  hint(hinted, faulted = []) {
    this.#arrows = { hinted, faulted, position: this.view?.position };
    this.#present();
  }

  /** @param {string[]} spots To be shown as picked. */
  mark(spots) {
    this.#controls.mark(spots);
  }

  flip() {
    return this.#inTurn(async () => {
      const drawing = parseDrawing(await backend.emptyBoard(this.views.game, !this.views.flipped));
      await this.#toggle("flipped", () => this.#board.use(drawing));
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} job One at a time, so that no drawing overtakes another.
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {string[]} places Those of the step that is about to be played out.
   * @returns {boolean} Whether its piece has already been dragged there.
   */
  #leaveToAnimation(places) {
    [this.view, this.#mayPlay] = [undefined, false];
    return this.#pauseControls(places);
  }

  /** @param {string[]} places */
  #pauseControls(places) {
    const isInPlace = this.#controls.dropped === `${places[0]} ${places.at(-1)}`;
    this.#controls.dropped = "";
    this.#controls.pause();
    return isInPlace;
  }

  /**
   * Looks again in another way or, if the view for that does not come, changes nothing.
   * @param {"flipped" | "odds"} way
   * @param {() => void} prepare
   */
  async #toggle(way, prepare) {
    this.views[way] = !this.views[way];
    try {
      const detour = this.#detour;
      const [own, other] = await Promise.all(
        [this.#asked, detour?.asked].map((asked) => asked && this.views.of(...asked)),
      );
      this.view = own;
      if (detour && other) detour.view = other;
    } catch (error) {
      this.views[way] = !this.views[way];
      throw error;
    }
    prepare();
    this.#present();
  }

  #present() {
    const view = this.#detour?.view ?? this.view;
    if (!view || this.#isAnimating) return;
    const [mayPlay, trail] = this.#detour ? [false] : [this.#mayPlay, this.#trail];
    if (this.#arrows.position !== this.view?.position) this.#arrows = NO_ARROWS;
    byId("table").classList.toggle("is-detour", Boolean(this.#detour));
    this.#controls.show(view, mayPlay, trail ?? view.step?.effects ?? []);
    this.#controls.pointOut(this.#detour ? NO_ARROWS : this.#arrows);
    showSeats(view, this.#isGoing && !view.result);
    const threats = view.threats.filter(({ seat }) => mayPlay && seat === view.seat);
    const more = threats.length > 1 ? ` ${threats.length} of yours are in danger.` : "";
    setText(byId("warning"), threats.length ? sentence(`careful: ${threats[0].text}`) + more : "");
  }

  /** @param {HTMLElement} tool */
  #toggleRisks(tool) {
    return this.#inTurn(async () => {
      await this.#toggle("odds", () => (tool.ariaPressed = String(this.views.odds)));
      const risks = this.view?.odds?.risks.map(({ text }) => text).join(". ");
      if (risks === "") setText(byId("prompt"), this.view?.odds?.none ?? "");
      if (this.views.odds) announce(`Chances of being hit. ${risks || "None."}`);
    });
  }

  #toggleZoom() {
    byId("zoom").ariaPressed = String(byId("frame").classList.toggle("zoomed"));
    scrollTo({ top: 0 });
    this.#board.reveal(this.view?.choices[0]?.steps[0]);
  }

  async #saveImage() {
    const image = new Image();
    const { game, flipped } = this.views;
    const position = (this.#detour?.view ?? this.view)?.position ?? "";
    image.src = await backend.pictureAddress({ game, position, flipped: String(flipped) });
    await image.decode().catch(backend.unanswered);
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [image.width * IMAGE_SCALE, image.height * IMAGE_SCALE];
    const context = canvas.getContext("2d");
    context?.drawImage(image, 0, 0, canvas.width, canvas.height);
    if (context) this.paintOver(context);
    canvas.toBlob((png) => png && download(png, `${byId("table").dataset.name}-position.png`));
  }
}
