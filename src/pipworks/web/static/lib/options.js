/** The fields that choose a game's options. */

import * as backend from "../backend.js";
import { onFile } from "./actions.js";
import { all, byId, find } from "./dom.js";

/** @param {string} name @returns {string} The game's text. */
export function chosenGame(name) {
  const options = all("[data-option]").flatMap(({ dataset: { option } }) => {
    const field = document.getElementById(`option-${option}`);
    const isField = field instanceof HTMLSelectElement || field instanceof HTMLInputElement;
    return isField && field.value ? [`${option}=${field.value}`] : [];
  });
  return `${name}(${options.join(",")})`;
}

/** @type {(option: string) => HTMLInputElement | HTMLSelectElement} */
const fieldOf = (option) => /** @type {any} */ (byId(`option-${option}`));

/**
 * What a rule set puts in the fields. It leaves alone a value from the player's own file.
 * @param {HTMLElement} radio
 * @returns {[string, string][]}
 */
function valuesOf(radio) {
  const values = Object.entries(JSON.parse(radio.dataset.fields ?? ""));
  return values.filter(([option]) => !fieldOf(option).querySelector("[data-custom]:checked"));
}

/**
 * Choosing a rule set fills the fields, and the fields decide which set is shown as chosen.
 * @param {string} name
 */
export function listenToOptions(name) {
  const radios = /** @type {HTMLInputElement[]} */ (all(".rule-sets input"));
  for (const radio of radios) {
    const choose = () => {
      for (const [option, value] of valuesOf(radio)) fieldOf(option).value = value;
    };
    radio.addEventListener("change", choose);
    if (radio.checked && !radio.defaultChecked) choose(); // Before this script had come.
  }
  for (const field of all("[data-option]"))
    field.addEventListener("change", () => {
      for (const radio of radios)
        radio.checked = valuesOf(radio).every(([option, value]) => fieldOf(option).value === value);
    });
  listenForFiles(name);
}

/**
 * The server checks an uploaded file, and its value becomes one more choice.
 * @param {string} name
 */
function listenForFiles(name) {
  for (const field of all("[data-option]:has([type=file])")) {
    onFile(find("[type=file]", HTMLInputElement, field), async (file) => {
      const value = await backend.readOptionFile(name, field.dataset.option ?? "", file);
      const choice = find("select", HTMLSelectElement, field);
      const option = new Option(file.name, value, true, true);
      option.dataset.custom = "";
      choice.add(option);
      choice.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}
