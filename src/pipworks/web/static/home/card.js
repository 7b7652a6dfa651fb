/** A game's card: the choice of rules, and the buttons and links that follow it. */

import * as backend from "../backend.js";
import { SITTING, startGame } from "../game/seating.js";
import { onClick } from "../lib/actions.js";
import { find, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { showHistory, showRating } from "../rating/history.js";
import { LevelChoice } from "../rating/level-choice.js";

/** @import { Scale } from "../types.js" */

/**
 * @param {HTMLElement} card
 * @returns {() => void} Shows it again, for when a rating has changed.
 */
export function setUpCard(card) {
  const { name = "", title = "" } = card.dataset;
  const within = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...card.querySelectorAll(selector)]);
  const chosen = () => find(".rule-sets :checked", HTMLInputElement, card);
  /** @type {() => Scale} */
  const scale = () => JSON.parse(chosen().dataset.scale ?? "");

  const radios = /** @type {HTMLInputElement[]} */ (within(".rule-sets input"));
  const isUntouched = chosen().defaultChecked;
  for (const radio of radios) {
    if (isUntouched && radio.value === recall(`rules:${name}`, "")) radio.checked = true;
    radio.addEventListener("change", () => {
      remember(`rules:${name}`, radio.value);
      show();
    });
  }
  const level = scale() ? new LevelChoice(card, name, scale()) : undefined;

  function show() {
    const { game = "", pitch = "" } = chosen().dataset;
    setText(find(".pitch", HTMLElement, card), pitch);
    for (const link of within("[data-path]"))
      link.setAttribute("href", backend.link(link.dataset.path ?? "", { game }));
    level?.show(scale());
    for (const line of within(".my-rating")) showRating(line, scale());
  }

  for (const button of within("button[data-way]")) {
    const start = () => {
      const { game = "", [button.dataset.way ?? ""]: seats = "" } = chosen().dataset;
      if (button.dataset.way === "computer" && !level?.isValid()) return;
      return startGame({ game, seats: JSON.parse(seats.replaceAll("bot:?", level?.player ?? "")) });
    };
    onClick(button, start, SITTING);
  }
  for (const field of within(".any-rating input"))
    field.addEventListener(
      "keydown",
      ({ key }) => key === "Enter" && within(".primary")[0].click(),
    );
  for (const line of within(".my-rating"))
    line.addEventListener("click", () => showHistory(title, scale()));
  show();
  return show;
}
