/** A game's card: the player's next steps, and under "More" the choices that they follow. */

import * as backend from "../backend.js";
import { SITTING, startGame } from "../game/seating.js";
import { onClick } from "../lib/actions.js";
import { find, setText } from "../lib/dom.js";
import { lessonsSolved, recall, remember } from "../lib/preferences.js";
import { daily } from "../puzzles/choosing.js";
import { scoresOn } from "../puzzles/results.js";
import { showRating } from "../rating/history.js";
import { LevelChoice } from "../rating/level-choice.js";
import { ANY, MINE } from "../rating/levels.js";
import { resultsOn } from "../rating/results.js";
import { isRatedOn, scaleToShow, showRatings } from "./ratings.js";
import { chosenOffer, nextSteps } from "./steps.js";

/** @import { Card, ListedPuzzle, Scale } from "../types.js" */

export class GameCard {
  #element;
  /** @type {Card} */
  #card;
  #offer;
  #level;
  #hasGames = false;
  /** @type {Map<string, ListedPuzzle[]>} By the game's text, once they have been asked for. */
  #puzzles = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.#card = JSON.parse(element.dataset.card ?? "");
    const { name, offers } = this.#card;
    // On a slow network a choice may be made before this script has come.
    const early = find(".rule-sets :checked", HTMLInputElement, element);
    if (!early.defaultChecked) remember(`rules:${name}`, early.value);
    this.#offer = chosenOffer(offers, recall(`rules:${name}`, ""));
    const { scale } = this.#offer;
    this.#level = scale ? new LevelChoice(element, name, scale, () => this.#draw()) : undefined;
    this.#listen();
  }

  /** @param {string[]} played The names of the games that this browser has tables of. */
  show(played) {
    this.#hasGames = played.includes(this.#card.name);
    this.#draw();
  }

  /** @type {(selector: string) => HTMLElement[]} A game may lack any part. */
  #all = (selector) => /** @type {HTMLElement[]} */ ([...this.#element.querySelectorAll(selector)]);

  #listen() {
    for (const radio of /** @type {HTMLInputElement[]} */ (this.#all(".rule-sets input")))
      radio.addEventListener("change", () => {
        remember(`rules:${this.#card.name}`, radio.value);
        this.#draw();
      });
    for (const play of this.#all("[data-step=play]")) {
      onClick(play, () => this.#playTheComputer(), SITTING);
      const [rating] = this.#all(".any-rating input");
      rating.addEventListener("keydown", ({ key }) => key === "Enter" && play.click());
    }
    for (const friends of this.#all("[data-friends]"))
      onClick(friends, () => this.#start(() => friends.dataset.friends ?? ""), SITTING);
    for (const opener of this.#all("[data-opens=rating-history]"))
      opener.addEventListener("click", () => {
        const { scale } = this.#offer;
        if (scale) showRatings(this.#card, scaleToShow(this.#card, scale));
      });
  }

  #playTheComputer() {
    const level = /** @type {LevelChoice} */ (this.#level);
    if (level.hasFault) {
      find("details", HTMLDetailsElement, this.#element).open = true;
      return level.isValid();
    }
    const { computer_seats } = this.#offer;
    return this.#start((seat) => (computer_seats.includes(seat) ? level.player : "human"));
  }

  /** @param {(seat: string) => string} playerOf */
  #start(playerOf) {
    const { game, seats } = this.#offer;
    return startGame({ game, seats: Object.fromEntries(seats.map((s) => [s, playerOf(s)])) });
  }

  #draw() {
    const { name, offers, lessons, scales } = this.#card;
    this.#offer = chosenOffer(offers, recall(`rules:${name}`, ""));
    const [{ scale }, solved] = [this.#offer, lessonsSolved(name)];
    const hasPlayed = this.#hasGames || scales.some(isRatedOn);
    const { isLearning, lesson } = nextSteps({ lessons: lessons.length, solved, hasPlayed });
    this.#drawRules();
    this.#drawLessons(isLearning, lesson);
    if (!scale) return;
    this.#drawPlay(scale, isLearning);
    this.#drawPuzzle(scale, isLearning);
    this.#drawRating(scaleToShow(this.#card, scale));
  }

  #drawRules() {
    const { name, game, pitch } = this.#offer;
    find(`.rule-sets [value="${name}"]`, HTMLInputElement, this.#element).checked = true;
    setText(this.#all(".pitch")[0], pitch);
    const others = this.#card.offers.filter((each) => each !== this.#offer);
    setText(this.#all(".inside")[0], [...others.map(({ title }) => title), "friends…"].join(", "));
    for (const link of this.#all("[data-path]"))
      link.setAttribute("href", backend.link(link.dataset.path ?? "", { game }));
  }

  /**
   * @param {boolean} isLearning
   * @param {number} lesson
   */
  #drawLessons(isLearning, lesson) {
    const { name, lessons } = this.#card;
    const path = lesson > 1 ? `/learn/${name}/${lesson}` : `/learn/${name}`;
    for (const link of this.#all("[data-step=learn], [data-lessons]"))
      link.setAttribute("href", backend.link(path));
    for (const step of this.#all("[data-step=learn]")) {
      step.hidden = !isLearning;
      if (lesson > 1) label(step, "Go on", `with lesson ${lesson} of ${lessons.length}`);
    }
  }

  /**
   * @param {Scale} scale
   * @param {boolean} isLearning
   */
  #drawPlay(scale, isLearning) {
    const [level, [step]] = [
      /** @type {LevelChoice} */ (this.#level),
      this.#all("[data-step=play]"),
    ];
    level.show(scale);
    step.classList.toggle("primary", !isLearning);
    const [{ title }, { level: chosen, rating }] = [this.#offer, level.choice];
    const against = { [MINE]: "your level", [ANY]: `rated ${rating}` }[chosen] ?? chosen;
    const terms = level.hasFault ? title : `${title} · ${against}`;
    find("small", HTMLElement, step).dataset.terms = terms;
  }

  /**
   * @param {Scale} scale
   * @param {boolean} isLearning
   */
  #drawPuzzle(scale, isLearning) {
    const [{ game, title }, scores] = [this.#offer, scoresOn(scale)];
    if (scores.size && !this.#puzzles.has(game)) this.#listPuzzles(game);
    const puzzles = this.#puzzles.get(game) ?? [];
    const isTried = puzzles.length > 0 && scores.has(daily(puzzles, new Date()).id);
    for (const step of this.#all("[data-step=puzzle]")) {
      step.hidden = isLearning;
      const query = { game, set: isTried ? "level" : "daily" };
      step.setAttribute("href", backend.link(`/puzzles/${this.#card.name}`, query));
      if (isTried) label(step, "More puzzles", "You have tried today’s");
      else label(step, "Today’s puzzle", title);
    }
  }

  /** @param {string} game Without its list, the day's puzzle is offered as if it were new. */
  async #listPuzzles(game) {
    this.#puzzles.set(game, []);
    this.#puzzles.set(game, await backend.askPuzzles("list", { game }).catch(() => []));
    this.#draw();
  }

  /** @param {Scale} scale */
  #drawRating(scale) {
    const [[standing], games] = [this.#all(".standing"), resultsOn(scale).length];
    standing.hidden = !games;
    showRating(this.#all(".my-rating")[0], scale);
    const count = `${games} rated game${games === 1 ? "" : "s"}`;
    setText(find("small", HTMLElement, standing), `${scale.title} · ${count}`);
  }
}

/**
 * @param {HTMLElement} step
 * @param {string} action
 * @param {string} detail
 */
function label(step, action, detail) {
  setText(find("strong", HTMLElement, step), action);
  setText(find("small", HTMLElement, step), detail);
}
