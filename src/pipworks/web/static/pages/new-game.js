/** The form that chooses seats and options. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { insist, leaveFor, onClick, onSubmit, report } from "../lib/actions.js";
import { all, byId, find, setText } from "../lib/dom.js";
import { chosenGame, listenToOptions } from "../lib/options.js";
import { recall, remember } from "../lib/preferences.js";
import { address } from "../lib/text.js";
import { borrowing, LevelChoice } from "../rating/level-choice.js";
import { afterChoice, hasMixedLevels } from "../rating/levels.js";

/** @import { Scale } from "../types.js" */
/** @import { Seat } from "../rating/levels.js" */

const form = find("#new-game", HTMLFormElement);
const { name = "" } = form.dataset;
const ruleSets = [...form.querySelectorAll("input")].filter(({ type }) => type === "radio");

/** @type {() => Scale} Null in a game that has no computer player. */
const scale = () => JSON.parse(byId("rule-set").dataset.scale ?? "");

const seatFields = all("[data-seat]").map((field, place) => ({
  seat: field.dataset.seat ?? "",
  team: field.dataset.team ?? "",
  player: find("select", HTMLSelectElement, field),
  name: find("[type=text]", HTMLInputElement, field),
  level: scale() ? new LevelChoice(field, name, scale(), () => chooseLevel(place)) : undefined,
}));
const A_PERSON = { level: "", rating: "" };
/** @type {Seat[]} */
let seats = [];

const clock = find("#clock", HTMLSelectElement);
const assistance = find("#assistance", HTMLInputElement);
const numberIn = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement).valueAsNumber;

/** @param {number} place */
function chooseLevel(place) {
  seats = afterChoice(seats, place, seatFields[place].level?.choice ?? A_PERSON);
  for (const [at, { level }] of seatFields.entries())
    if (level && seats[at].isFollowing) level.choice = seats[at].choice;
  showPartners();
}

function showPartners() {
  const following = "The partner now has that level too. You may still give it another.";
  const mixed = "Partners play at different levels, so this game will not be rated.";
  const hasFollower = seats.some(({ isFollowing }) => isFollowing);
  setText(byId("partners"), hasMixedLevels(seats) ? mixed : hasFollower ? following : "");
}

/** A browser that comes back to the form fills it in again. */
function arrive() {
  seats = seatFields.map(({ team, level }) => ({ team, choice: level?.choice ?? A_PERSON }));
  showPartners();
  refresh();
}

function refresh() {
  for (const { player, name } of seatFields) name.hidden = player.value !== "human";
  for (const part of all("[data-clock]")) {
    part.hidden = part.dataset.clock !== clock.value;
    find("input", HTMLInputElement, part).disabled = part.hidden;
  }
  const people = seatFields.filter(({ player }) => !player.value.startsWith("bot:"));
  byId("assistance-field").hidden = new Set(people.map(({ team }) => team)).size < 2;
  showScale();
  showRules().catch(report);
}

function showScale() {
  for (const { level } of seatFields) level?.show(scale());
  const hasComputer = seatFields.some(({ player }) => player.value.startsWith("bot:"));
  setText(byId("borrowing"), hasComputer ? borrowing(scale()) : "");
}

function chosenClock() {
  if (clock.value === "days") return { days: numberIn("days") };
  return clock.value ? { minutes: numberIn("minutes"), increment: numberIn("increment") } : null;
}

function gameInForm() {
  const { position, game = "" } = form.dataset;
  return position ? game : chosenGame(name);
}

/** The rules under the form are those of the options chosen. */
async function showRules() {
  const game = gameInForm();
  if (form.querySelector("[data-option] :invalid") || game === form.dataset.game) return;
  const page = await insist(() => backend.page(address(`/new/${name}`, { game })));
  if (game !== gameInForm()) return;
  form.dataset.game = game;
  for (const part of ["#rule-set", "#warnings", "#how-to-play", ".masthead nav"])
    find(part, HTMLElement).replaceWith(find(part, HTMLElement, page));
  for (const radio of ruleSets) radio.checked = radio.value === byId("rule-set").dataset.name;
  showScale();
}

const isUntouched = ruleSets.every(({ checked, defaultChecked }) => checked === defaultChecked);
const [visit] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
const isBlank = isUntouched && visit?.type !== "back_forward" && !location.search.includes("game=");
for (const radio of ruleSets) {
  if (isBlank && radio.value === recall(`rules:${name}`, "")) radio.checked = true;
  radio.addEventListener("change", () => remember(`rules:${name}`, radio.value));
}
listenToOptions(name);
for (const link of all("[data-page]")) {
  const path = `${link.dataset.page}/${name}`;
  onClick(link, () => {
    const faulty = form.querySelector("[data-option] :invalid");
    if (faulty instanceof HTMLInputElement) return faulty.reportValidity();
    return leaveFor(backend.link(path, { game: gameInForm() }));
  });
}

form.addEventListener("change", refresh);
addEventListener("pageshow", arrive);
arrive();

onSubmit("new-game", async () => {
  await showRules(); // The player's level depends on them, and so do the ratings on offer.
  if (!form.reportValidity()) return;
  const named = seatFields.filter(({ name }) => !name.hidden && name.value.trim());
  return startGame({
    game: gameInForm(),
    seats: Object.fromEntries(
      seatFields.map(({ seat, player, level }) => [seat, level?.player ?? player.value]),
    ),
    names: Object.fromEntries(named.map(({ seat, name }) => [seat, name.value])),
    position: form.dataset.position,
    clock: chosenClock(),
    public: all("#public:checked").length > 0,
    assistance: assistance.checked || byId("assistance-field").hidden,
  });
});
