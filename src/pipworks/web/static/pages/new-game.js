/** The form that chooses seats and options. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { insist, leaveFor, onClick, onSubmit, report } from "../lib/actions.js";
import { all, byId, find } from "../lib/dom.js";
import { chosenGame, listenForOptionFiles } from "../lib/options.js";
import { recall } from "../lib/preferences.js";
import { address } from "../lib/text.js";

const form = find("#new-game", HTMLFormElement);

const seatFields = all("[data-seat]").map((field) => ({
  seat: field.dataset.seat ?? "",
  team: field.dataset.team,
  player: find("select", HTMLSelectElement, field),
  name: find("input", HTMLInputElement, field),
}));

const clock = find("#clock", HTMLSelectElement);
const isPublic = find("#public", HTMLInputElement);
const assistance = find("#assistance", HTMLInputElement);
const numberIn = (/** @type {string} */ id) => find(`#${id}`, HTMLInputElement).valueAsNumber;

function refresh() {
  for (const { player, name } of seatFields) name.hidden = player.value !== "human";
  for (const part of all("[data-clock]")) {
    part.hidden = part.dataset.clock !== clock.value;
    find("input", HTMLInputElement, part).disabled = part.hidden;
  }
  const people = seatFields.filter(({ player }) => !player.value.startsWith("bot:"));
  byId("assistance-field").hidden = new Set(people.map(({ team }) => team)).size < 2;
  showRules().catch(report);
}

function chosenClock() {
  if (clock.value === "days") return { days: numberIn("days") };
  return clock.value ? { minutes: numberIn("minutes"), increment: numberIn("increment") } : null;
}

function gameInForm() {
  const { position, game = "", name = "" } = form.dataset;
  return position ? game : chosenGame(name);
}

/** The rules under the form are those of the options chosen. */
async function showRules() {
  const game = gameInForm();
  if (!form.checkValidity() || game === form.dataset.game) return;
  const page = await insist(() => backend.page(address(location.pathname, { game })));
  if (game !== gameInForm()) return;
  form.dataset.game = game;
  for (const id of ["warnings", "how-to-play"])
    byId(id).replaceWith(find(`#${id}`, HTMLElement, page));
}

listenForOptionFiles(form.dataset.name ?? "");
for (const link of all("[data-page]")) {
  const path = `${link.dataset.page}/${form.dataset.name}`;
  onClick(link, () => form.reportValidity() && leaveFor(address(path, { game: gameInForm() })));
}

const level = recall(`level:${form.dataset.name}`, "");
for (const { player } of seatFields)
  if (level && player.value.startsWith("bot:")) player.value = `bot:${level}`;
form.addEventListener("change", refresh);
addEventListener("pageshow", refresh);

onSubmit("new-game", () => {
  const named = seatFields.filter(({ name }) => !name.hidden && name.value.trim());
  return startGame({
    game: gameInForm(),
    seats: Object.fromEntries(seatFields.map(({ seat, player }) => [seat, player.value])),
    names: Object.fromEntries(named.map(({ seat, name }) => [seat, name.value])),
    position: form.dataset.position,
    clock: chosenClock(),
    public: isPublic.checked,
    assistance: assistance.checked || byId("assistance-field").hidden,
  });
});
