/** Choosing the computer's level: the player's own, a named one, or any rating. */

import { LOCALE, tr } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { levelName } from "../table/setup.js";
import { ANY, choiceFault, MINE } from "./levels.js";
import { myLevel } from "./results.js";

/** @import { Typed } from "../lib/ui.js" */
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
    ? tr(
        "Ratings were not measured under these rules, so they are on the nearest scale: {rules}.",
        { rules: title },
      )
    : "";
}

/**
 * The levels in a menu. Among people, each is named as the computer, and its value begins "bot:".
 * @param {{scale: Scale, isAmongPeople?: boolean}} props
 */
export function LevelOptions({ scale, isAmongPeople }) {
  const named = Object.entries(scale.levels).map(([level, rating]) => {
    const name = levelName(level);
    const alone = name[0].toLocaleUpperCase(LOCALE) + name.slice(1);
    const figure = ` · ${rating}${scale.timed_levels.includes(level) ? "+" : ""}`;
    return [level, alone, tr("Computer ({level})", { level: name }), figure];
  });
  const mine = [MINE, tr("At my level"), tr("Computer (at my level)"), ` · ${myLevel(scale)}`];
  const any = [ANY, tr("Any rating"), tr("Computer (any rating)"), ""];
  return [mine, ...named, any].map(
    ([level, alone, amongPeople, figure]) =>
      html`<option value=${isAmongPeople ? `bot:${level}` : level}>${(isAmongPeople ? amongPeople : alone) + figure}</option>`,
  );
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
  const choose = (/** @type {Typed} */ { currentTarget: { value: level } }) => {
    rememberChoice(name, { ...choice, level }, scale);
    onChoice({ ...choice, level });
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
    <span aria-live="polite">${fault || tr("From {least} to {most}", { least: scale.least, most: scale.most })}</span>
    <span class="unseen">, ${label}</span>
  </label>`;
}
