/** Choosing the computer's level: the player's own, a named one, or any rating. */

import { find, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { ANY, MINE, ratingFault } from "./levels.js";
import { myLevel } from "./results.js";

/** @import { Scale } from "../types.js" */
/** @import { Choice } from "./levels.js" */

/** @type {(option: HTMLOptionElement) => string} Empty for a person. */
const levelOf = (option) => (option.dataset.label ? option.value.replace("bot:", "") : "");

/** @type {(name: string) => string} "mine", a level's name or a rating. */
const preferred = (name) => String(recall(`level:${name}`, MINE));

/**
 * The computer as the player last chose it.
 * @param {string} name A game's.
 * @param {Scale} scale
 */
export function preferredPlayer(name, scale) {
  return `bot:${preferred(name) === MINE ? myLevel(scale) : preferred(name)}`;
}

/** @param {Scale} scale */
export function borrowing({ is_borrowed, title }) {
  return is_borrowed
    ? `Ratings were not measured under these rules, so they are on the nearest scale: ${title}.`
    : "";
}

/** A rating that was typed is never changed. If it will not do, the field says why. */
export class LevelChoice {
  #menu;
  #rating;
  #scale;
  #isTyped = false;

  /**
   * @param {ParentNode} field It holds the `level_options` and the `rating_field` of parts.html.
   * @param {string} name A game's.
   * @param {Scale} scale
   * @param {() => void} [onChoice]
   */
  constructor(field, name, scale, onChoice = () => {}) {
    this.#menu = find("select", HTMLSelectElement, field);
    this.#rating = find(".any-rating input", HTMLInputElement, field);
    this.#scale = scale;
    this.#rating.value ||= String(myLevel(scale));
    const level = preferred(name);
    const wanted = /^\d+$/.test(level) ? { level: ANY, rating: level } : { level, rating: "" };
    if (this.#level === MINE) this.choice = wanted;
    for (const control of [this.#menu, this.#rating]) {
      control.addEventListener(control === this.#menu ? "change" : "input", () => {
        this.#isTyped ||= control === this.#rating;
        this.show();
        onChoice();
      });
      // Not at each key, or 9999 would be remembered as 999.
      control.addEventListener("change", () => {
        if (this.#level && !this.hasFault)
          remember(`level:${name}`, this.#level === ANY ? this.#rating.valueAsNumber : this.#level);
      });
    }
    this.show();
  }

  get #level() {
    return levelOf(this.#menu.selectedOptions[0]);
  }

  /** @returns {Required<Choice>} */
  get choice() {
    return { level: this.#level, rating: this.#rating.value };
  }

  set choice(/** @type {Choice} */ { level, rating = "" }) {
    const wanted = [...this.#menu.options].find((each) => level && levelOf(each) === level);
    if (wanted) wanted.selected = true;
    if (level === ANY) [this.#rating.value, this.#isTyped] = [rating, true];
    this.show();
  }

  /** As a seat is given to the back end. */
  get player() {
    const level = this.#level;
    if (level === MINE) return `bot:${myLevel(this.#scale)}`;
    return level ? `bot:${level === ANY ? this.#rating.valueAsNumber : level}` : this.#menu.value;
  }

  get hasFault() {
    return !this.#rating.checkValidity();
  }

  /** The browser says what is wrong with a rating that is not. */
  isValid() {
    return this.#rating.reportValidity();
  }

  show(scale = this.#scale) {
    const [{ least, most, levels, timed_levels }, field] = [scale, this.#rating];
    /** @type {Record<string, number>} */
    const ratings = { ...levels, mine: myLevel(scale) };
    for (const option of this.#menu.options) {
      const level = levelOf(option);
      if (!(level in ratings)) continue;
      const more = timed_levels.includes(level) ? "+" : "";
      setText(option, `${option.dataset.label} · ${ratings[level]}${more}`);
    }
    const label = /** @type {HTMLElement} */ (field.parentElement);
    label.hidden = field.disabled = this.#level !== ANY;
    if (label.hidden && !this.#isTyped) field.value = String(ratings.mine);
    [field.min, field.max] = [String(least), String(most)];
    const fault = ratingFault(field.value, scale);
    field.setCustomValidity(fault);
    field.setAttribute("aria-invalid", String(Boolean(fault)));
    setText(find("span", HTMLElement, label), fault || `From ${least} to ${most}`);
    this.#scale = scale;
  }
}
