/** Choosing the computer's level: the player's own, a named one, or any rating. */

import { recall, remember } from "../lib/preferences.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { ANY, choiceFault, MINE } from "./levels.js";
import { myLevel } from "./results.js";

/** @import { Scale } from "../types.js" */
/** @import { Choice } from "./levels.js" */

/** @type {(name: string, scale: Scale) => Choice} As the player last chose it, at that game. */
export function preferredChoice(name, scale) {
  const level = String(recall(`level:${name}`, MINE));
  if (/^\d+$/.test(level)) return { level: ANY, rating: level };
  return { level: level in scale.levels ? level : MINE };
}

/** @type {(name: string, choice: Choice, scale: Scale) => void} */
export function rememberChoice(name, choice, scale) {
  if (!choice.level || choiceFault(choice, scale)) return;
  remember(`level:${name}`, choice.level === ANY ? ratingIn(choice, scale) : choice.level);
}

/** @type {(choice: Choice, scale: Scale) => number} */
export const ratingIn = ({ rating }, scale) => Number(rating ?? myLevel(scale));

/** @type {(choice: Choice, scale: Scale) => string} As a seat is given to the back end. */
export function playerOf(choice, scale) {
  if (choice.level === MINE) return `bot:${myLevel(scale)}`;
  return `bot:${choice.level === ANY ? ratingIn(choice, scale) : choice.level}`;
}

/** @param {Scale} scale */
export function borrowing({ is_borrowed, title }) {
  return is_borrowed
    ? `Ratings were not measured under these rules, so they are on the nearest scale: ${title}.`
    : "";
}

/**
 * The levels in a menu. Among people, each is named as the computer, and its value begins "bot:".
 * @param {{scale: Scale, isAmongPeople?: boolean}} props
 */
export function LevelOptions({ scale, isAmongPeople }) {
  const named = Object.entries(scale.levels).map(([level, rating]) => {
    return [level, level, ` · ${rating}${scale.timed_levels.includes(level) ? "+" : ""}`];
  });
  const all = [[MINE, "at my level", ` · ${myLevel(scale)}`], ...named, [ANY, "any rating", ""]];
  return all.map(([level, words, rating]) => {
    const label = isAmongPeople ? `Computer (${words})` : words[0].toUpperCase() + words.slice(1);
    return html`<option value=${isAmongPeople ? `bot:${level}` : level}>${label + rating}</option>`;
  });
}

/**
 * @typedef {object} LevelProps
 * @property {string} name The game's, under which the choice is remembered.
 * @property {Scale} scale
 * @property {Choice} choice
 * @property {(choice: Choice) => void} onChoice
 */

/** @param {LevelProps & {id: string}} props */
export function LevelMenu({ id, name, scale, choice, onChoice }) {
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    rememberChoice(name, { ...choice, level: target.value }, scale);
    onChoice({ ...choice, level: target.value });
  };
  return html`<select id=${id} autocomplete="off" value=${choice.level} onChange=${choose}>
    <${LevelOptions} scale=${scale} />
  </select>`;
}

/**
 * It shows at the level "any rating". What was typed is never changed: if it will not do, the field
 * says why, and so does its `reportValidity`.
 * @param {LevelProps & {label: string, field?: {current: HTMLInputElement | null}}} props
 */
export function RatingField({ name, scale, choice, onChoice, label, field, ...rest }) {
  const own = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [input, fault, isOff] = [field ?? own, choiceFault(choice, scale), choice.level !== ANY];
  useLayoutEffect(() => input.current?.setCustomValidity(fault), [fault]);
  const typed = () => ({ ...choice, rating: input.current?.value });
  // It is not remembered at each key, or 9999 would be remembered as 999.
  return html`<label class="any-rating" hidden=${isOff}>
    <input ref=${input} type="number" inputmode="numeric" required disabled=${isOff}
      min=${scale.least} max=${scale.most} value=${choice.rating ?? myLevel(scale)} aria-invalid=${Boolean(fault)}
      onInput=${() => onChoice(typed())} onChange=${() => rememberChoice(name, typed(), scale)} ...${rest} />
    <span aria-live="polite">${fault || `From ${scale.least} to ${scale.most}`}</span>
    <span class="unseen">, ${label}</span>
  </label>`;
}
