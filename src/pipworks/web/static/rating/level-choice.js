/** Choosing the computer's level: the player's own, a named one, or any rating. */

import { find, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { myLevel } from "./results.js";

/** @import { Scale } from "../types.js" */

const [MINE, ANY] = ["mine", "rating"];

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

export class LevelChoice {
  #menu;
  #rating;
  #scale;

  /**
   * @param {ParentNode} field It holds the `level_options` and the `rating_field` of parts.html.
   * @param {string} name A game's.
   * @param {Scale} scale
   */
  constructor(field, name, scale) {
    this.#menu = find("select", HTMLSelectElement, field);
    this.#rating = find(".any-rating input", HTMLInputElement, field);
    this.#scale = scale;
    const level = preferred(name);
    const isRating = /^\d+$/.test(level);
    if (isRating) this.#rating.value = level;
    const wanted = [...this.#menu.options].find(
      (each) => levelOf(each) === (isRating ? ANY : level),
    );
    if (wanted && this.#level === MINE) wanted.selected = true;
    for (const control of [this.#menu, this.#rating])
      control.addEventListener("change", () => {
        if (control === this.#menu) this.show();
        if (this.#level && this.#rating.checkValidity())
          remember(`level:${name}`, this.#level === ANY ? this.#rating.valueAsNumber : this.#level);
      });
    this.show();
  }

  get #level() {
    return levelOf(this.#menu.selectedOptions[0]);
  }

  /** As a seat is given to the back end. */
  get player() {
    const level = this.#level;
    if (level === MINE) return `bot:${myLevel(this.#scale)}`;
    return level ? `bot:${level === ANY ? this.#rating.valueAsNumber : level}` : this.#menu.value;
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
    if (document.activeElement !== field)
      field.value = String(Math.max(least, Math.min(most, field.valueAsNumber || ratings.mine)));
    [field.min, field.max] = [String(least), String(most)];
    const label = /** @type {HTMLElement} */ (field.parentElement);
    label.hidden = field.disabled = this.#level !== ANY;
    setText(find("span", HTMLElement, label), `From ${least} to ${most}`);
    this.#scale = scale;
  }
}
