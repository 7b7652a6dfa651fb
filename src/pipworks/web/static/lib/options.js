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

/** @param {Record<string, string>} values For each option, what its field is to hold. */
export function setOptions(values) {
  for (const [option, value] of Object.entries(values))
    Object.assign(byId(`option-${option}`), { value });
}

/**
 * The server checks an uploaded file, and its value becomes one more choice.
 * @param {string} name
 */
export function listenForOptionFiles(name) {
  for (const field of all("[data-option]:has([type=file])")) {
    onFile(find("[type=file]", HTMLInputElement, field), async (file) => {
      const value = await backend.readOptionFile(name, field.dataset.option ?? "", file);
      const choice = find("select", HTMLSelectElement, field);
      choice.add(new Option(file.name, value, true, true));
      choice.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
}
