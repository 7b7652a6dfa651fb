/** The fields that choose a game's options. */

import * as backend from "../backend.js";
import { FileField } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { html } from "../lib/ui.js";
import { setOf, withFile, withSet, withValue } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { RuleChoices } from "../types.js" */
/** @import { Options } from "./state.js" */

/** @typedef {(change: (options: Options) => Options, set?: string) => void} OnChange */
/** @typedef {{choices: RuleChoices, options: Options, onChange: OnChange}} Props */

/** @param {Props & {chosen?: string}} props */
export function RuleSets({ choices, options, onChange, chosen = setOf(choices, options) }) {
  const radio = (/** @type {RuleChoices["sets"][0]} */ { name, title, label, values }) =>
    html`<label>
      <input type="radio" name="${choices.name}-rules" value=${name} autocomplete="off" checked=${name === chosen}
        onChange=${() => onChange((now) => withSet(now, values), name)} />
      <strong>${title}</strong> <small>${label}</small>
    </label>`;
  return html`<div class="rule-sets" role="radiogroup" aria-label=${tr("The rules of {game}", { game: choices.title })}
    hidden=${choices.sets.length < 2}>${choices.sets.map(radio)}</div>`;
}

/** @param {Props} props */
export function OptionFields({ choices, options: { values, own }, onChange }) {
  return choices.fields.map(({ name, label, meaning, choices: offered, limits, takes_file }) => {
    const choose = (/** @type {Typed} */ { currentTarget: { value } }) =>
      onChange((now) => withValue(now, name, value));
    // The back end checks a file, and its value becomes one more choice.
    const read = async (/** @type {File} */ file) => {
      const value = await backend.readOptionFile(choices.name, name, file);
      onChange((now) => withFile(now, name, [value, file.name]));
    };
    const shared = {
      id: `option-${name}`,
      "aria-describedby": `about-${name}`,
      value: values[name],
    };
    const control = limits
      ? html`<input type="number" required min=${limits[0]} max=${limits[1]} ...${shared} onInput=${choose} />`
      : html`<select ...${shared} onChange=${choose}>
          ${[...offered, ...(own[name] ?? [])].map(([value, text]) => html`<option value=${value}>${text}</option>`)}
        </select>`;
    return html`<div class="field" data-option=${name}>
      <label for="option-${name}">${label}</label>
      ${control}
      <p id="about-${name}" class="quiet">${meaning}</p>
      ${takes_file && html`<${FileField} aria-label=${tr("A board file")} onFile=${read} />`}
    </div>`;
  });
}
