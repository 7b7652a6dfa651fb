/** Playing by clicks, taps, drags and keys: what is picked, previewed and finally confirmed. */

import { button, report } from "../lib/actions.js";
import { announce, byId, make, setText } from "../lib/dom.js";
import { listed, sentence } from "../lib/text.js";
import { spotOf } from "./board.js";
import { enableDragging } from "./drag.js";
import { NO_ARROWS, paint } from "./painting.js";
import { Picker } from "./picker.js";

/** @import { Board } from "./board.js" */
/** @import { Arrows } from "./painting.js" */
/** @import { Views } from "./views.js" */
/** @import { Choice, CuedEffect, View } from "../types.js" */

const HOVER_MS = 60;

/** More ways to one place than this are told apart on the board, and not in words. */
const FEW_WAYS = 2;

export class Controls {
  #board;
  #views;
  #onMove;
  #picker = new Picker([], false);
  /** @type {View | undefined} */
  #view;
  /** @type {string | undefined} */
  #pointed;
  /** @type {Choice | undefined} The one whose button is pointed at. */
  #considered;
  /** @type {Map<string, View | undefined>} Where each move leads, of those asked about. */
  #outcomes = new Map();
  #arrows = NO_ARROWS;
  /** @type {string[]} */
  #marked = [];
  /** @type {CuedEffect[]} */
  #trail = [];
  #isTouch = false;
  #hovering = 0;
  /** The move that was dragged into place, and so need not be seen to travel. */
  dropped = "";

  /**
   * @param {Board} board
   * @param {Views} views
   * @param {(move: string) => void} onMove
   */
  constructor(board, views, onMove) {
    this.#board = board;
    this.#views = views;
    this.#onMove = onMove;
    const layer = byId("spots");
    addEventListener(
      "pointerdown",
      (event) => (this.#isTouch = event.pointerType !== "mouse"),
      true,
    );
    addEventListener("keydown", ({ key }) => {
      this.#isTouch = false;
      if (key === "Escape" && !document.querySelector("dialog[open]")) this.#back();
    });
    layer.addEventListener("click", ({ target }) => this.#pick(spotOf(target)));
    layer.addEventListener("focusin", ({ target }) => this.#point(spotOf(target)));
    layer.addEventListener("pointerover", ({ pointerType, target }) => {
      if (pointerType === "mouse" && spotOf(target)) this.#point(spotOf(target));
    });
    layer.addEventListener(
      "pointerleave",
      (event) => event.pointerType === "mouse" && this.#point(),
    );
    enableDragging(board, {
      mayLift: (key) => this.#picker.sources.includes(key),
      onLift: (key) => {
        report();
        this.#change(() => this.#picker.pickUp(key));
      },
      onOver: (key) => this.#point(key),
      onDrop: (key) => key && this.#picker.endingAt(key).length && this.#pick(key, true),
    });
  }

  /**
   * @param {View} view
   * @param {boolean} mayPlay
   * @param {CuedEffect[]} trail
   */
  show(view, mayPlay, trail) {
    const choices = mayPlay ? view.choices : [];
    const isMarked = trail === this.#trail || trail.length + this.#trail.length === 0;
    this.#trail = trail;
    if (view === this.#view && choices.length === this.#picker.choices.length)
      return isMarked ? undefined : this.#repaint();
    if (this.#isTouch) this.#pointed = undefined;
    this.#view = view;
    this.#outcomes = new Map();
    this.#board.lay(view.spots);
    this.#change(() => (this.#picker = new Picker(choices, view.shows_every_target)));
  }

  /** Leaves the board to an animation, until the next `show`. */
  pause() {
    if (this.#view) this.#change(() => (this.#picker = new Picker([], false)));
    this.#view = undefined;
    this.#board.highlight([]);
  }

  /** @param {Arrows} arrows */
  pointOut(arrows) {
    if (arrows === this.#arrows) return;
    this.#arrows = arrows;
    this.#repaint();
  }

  /** @param {string[]} spots */
  mark(spots) {
    this.#marked = spots;
    this.#repaint();
  }

  /**
   * @param {string | undefined} key
   * @param {boolean} [isDrop]
   */
  #pick(key, isDrop = false) {
    const picker = this.#picker;
    if (!key) return;
    report();
    if (key === picker.to) {
      const usual = (this.#isTouch && this.#considered) || picker.complete[0];
      return usual.is_sacrifice ? this.#pickUp(key) : this.#play(usual);
    }
    this.#pointed = key;
    this.#change(() => picker.pick(key));
    const [first, ...others] = picker.complete;
    if (!picker.to) return;
    this.dropped = isDrop ? `${picker.from} ${picker.to}` : "";
    // A finger cannot hover, so it has seen no preview yet. And a click on one's own piece may
    // have been meant to pick that one up.
    const isSure = isDrop || (!this.#isTouch && !picker.sources.includes(key));
    if (isSure && !others.length && !first.is_sacrifice) return this.#play(first);
    byId("options").querySelector("button")?.focus({ preventScroll: true });
  }

  /** @param {string} key */
  #pickUp(key) {
    const picker = this.#picker;
    this.#change(() => (picker.sources.includes(key) ? picker.pickUp(key) : picker.back()));
    this.#board.focus(key);
  }

  #back() {
    const { from, to } = this.#picker;
    if (!from && !to) return;
    this.#change(() => this.#picker.back());
    this.#board.focus(from ?? to);
  }

  /** @param {Choice} choice */
  #play({ move, steps }) {
    const wasInOptions = byId("options").contains(document.activeElement);
    this.#change(() => (this.#picker = new Picker([], false)));
    if (wasInOptions) this.#board.buttons.get(steps.at(-1) ?? "")?.focus({ preventScroll: true });
    this.#onMove(move);
  }

  /** @param {string} [key] */
  #point(key) {
    if (key === this.#pointed) return;
    this.#pointed = key;
    this.#repaint();
  }

  /** @param {() => unknown} alter Something that changes what is picked. */
  #change(alter) {
    alter();
    this.#considered = undefined;
    this.#labelSpots();
    this.#offerOptions();
    this.#repaint();
  }

  #labelSpots() {
    const picker = this.#picker;
    for (const [key, spot] of this.#board.spots) {
      const element = this.#board.buttons.get(key);
      const [way] = picker.endingAt(key);
      const isSource = picker.sources.includes(key);
      const role = way
        ? ` (destination ${way.note}`.trimEnd().concat(")")
        : isSource && " (can play)";
      element?.setAttribute("aria-label", spot.label + (role || ""));
      element?.setAttribute("aria-description", spot.detail);
      element?.setAttribute("aria-pressed", String(key === picker.from || key === picker.to));
      element?.classList.toggle("source", isSource && !picker.from);
      element?.classList.toggle("liftable", isSource);
      element?.classList.toggle("target", Boolean(way));
    }
  }

  get #hasManyWays() {
    return Boolean(this.#picker.to) && this.#picker.complete.length > FEW_WAYS;
  }

  #offerOptions() {
    const { complete, from, to, sources } = this.#picker;
    const isAmbiguous = new Set(complete.map(({ steps }) => steps[0])).size > 1;
    const options = complete.map((choice) => this.#option(choice, isAmbiguous));
    if (to) {
      const ways = [button("Cancel", () => this.#back(), "minor")];
      if (from && sources.includes(to))
        ways.unshift(button(`Pick up ${to} instead`, () => this.#pickUp(to), "minor"));
      if (complete[0].is_sacrifice) options.unshift(...ways);
      else options.push(...ways);
      options[0].classList.add("primary");
    }
    byId("options").replaceChildren(...options);
    byId("options").classList.toggle("many", this.#hasManyWays);
    byId("dock").classList.toggle("confirming", Boolean(to));
    byId("dock").classList.toggle("picking", Boolean(from) && sources.length > 1);
    for (const choice of complete) this.#foresee(choice);
  }

  /**
   * @param {Choice} choice
   * @param {boolean} namesItsStart
   */
  #option(choice, namesItsStart) {
    const consider = (/** @type {Choice | undefined} */ which) => {
      this.#considered = which;
      this.#repaint();
    };
    const title = make("strong", choice.label + (namesItsStart ? ` from ${choice.steps[0]}` : ""));
    const option = button("", () => {
      const isUnseen = this.#isTouch && this.#previewed() !== choice;
      const needsSeeing = this.#picker.to ? this.#hasManyWays : choice.takes.length > 0;
      if (!isUnseen || !needsSeeing) return this.#play(choice);
      title.textContent = `Confirm: ${choice.label}`;
      option.classList.add("primary");
      byId("options").classList.remove("many");
      byId("options").replaceChildren(
        option,
        button("Cancel", () => this.#change(() => {})),
      );
      consider(choice);
    });
    const haul = choice.takes.length ? `Captures on ${listed([...choice.takes])}.` : "";
    option.append(title, " ", make("small", ""), make("span", haul, "haul"));
    option.dataset.move = choice.move;
    option.classList.toggle("danger", choice.is_sacrifice);
    option.addEventListener("focus", () => this.#isTouch || consider(choice));
    option.addEventListener("pointerenter", (e) => e.pointerType === "mouse" && consider(choice));
    option.addEventListener(
      "pointerleave",
      (e) => e.pointerType === "mouse" && consider(undefined),
    );
    return option;
  }

  /** @param {Choice} choice */
  async #foresee({ move }) {
    const outcomes = this.#outcomes;
    if (!this.#view || outcomes.has(move)) return;
    outcomes.set(move, undefined);
    // A preview that fails is simply missing: the move itself will report the trouble.
    outcomes.set(move, await this.#views.of(this.#view.position, move).catch(() => undefined));
    if (outcomes !== this.#outcomes) return;
    this.#repaint();
    const focused = this.#previewed();
    const isByKeys = document.activeElement?.matches(":focus-visible");
    if (isByKeys && focused?.move === move) announce(this.#summary(focused) || focused.label);
  }

  #previewed() {
    const picker = this.#picker;
    return this.#considered ?? picker.endingAt(picker.to ?? this.#pointed ?? "").at(0);
  }

  /** @param {Choice} choice */
  #summary({ move, note, takes }) {
    const outcome = this.#outcomes.get(move);
    const told = outcome?.step?.effects.filter(({ cue }) => cue.summary) ?? [];
    const dangers = outcome?.threats.filter(({ seat }) => seat === this.#view?.seat) ?? [];
    const warnings = dangers.map(({ spot }) => `leaves ${spot} open to capture`);
    const captures = told.filter(({ cue }) => cue.summary === "capture").length;
    const others = told.filter(({ cue }) => !(captures > 1 && cue.summary === "capture"));
    const haul = captures > 1 ? `captures ${captures} on ${listed([...takes])}` : "";
    const clauses = [note, haul, ...others.map(({ text }) => text), ...warnings].filter(Boolean);
    return clauses.length ? sentence(clauses.join("; ")) : "";
  }

  #repaint() {
    const [view, picker, previewed] = [this.#view, this.#picker, this.#previewed()];
    if (!view) return;
    const outcome = this.#outcomes.get(previewed?.move ?? "");
    const [pointed, arrows, trail] = [this.#pointed, this.#arrows, this.#trail];
    paint(this.#board, {
      view,
      picker,
      pointed,
      previewed,
      outcome,
      arrows,
      trail,
      marked: this.#marked,
    });
    for (const choice of picker.complete) {
      const small = byId("options").querySelector(`[data-move="${choice.move}"] small`);
      if (small) setText(small, this.#summary(choice));
    }
    setText(byId("prompt"), this.#prompt(view, previewed));
    clearTimeout(this.#hovering);
    if (previewed) this.#hovering = setTimeout(() => this.#foresee(previewed), HOVER_MS);
  }

  /**
   * @param {View} view
   * @param {Choice | undefined} previewed
   */
  #prompt(view, previewed) {
    const { from, to, sources, onward } = this.#picker;
    if (to && previewed?.is_sacrifice) return `What stands on ${to} is your own.`;
    if (previewed && this.#hasManyWays) return this.#summary(previewed);
    if (to) return `Confirm, or pick ${to} again.`;
    if (previewed && previewed.steps.length > 1) {
      const { steps } = previewed;
      return `To ${steps[1]}. ${this.#summary(previewed)}`;
    }
    const spot = this.#board.spots.get(this.#pointed ?? "");
    const isTelling = spot && !(view.shows_every_target && spot.key === from);
    if (isTelling) return `${sentence(spot.label)} ${spot.detail}`;
    if (!from) return sources.length ? view.prompt : "";
    const next = onward.length ? "Pick a green destination." : "Choose what it does.";
    return view.roll ? `The roll is ${view.roll}. ${next}` : next;
  }
}
