/** The form that chooses seats and options. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { all, byId, find, report } from "../lib/dom.js";
import { address } from "../lib/text.js";

const form = find("#new-game", HTMLFormElement);
const submit = find("[type=submit]", HTMLButtonElement, form);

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
}

function chosenClock() {
  if (clock.value === "days") return { days: numberIn("days") };
  return clock.value ? { minutes: numberIn("minutes"), increment: numberIn("increment") } : null;
}

function chosenGame() {
  if (form.dataset.position) return form.dataset.game ?? "";
  const options = all("[data-option]").flatMap(({ dataset: { option } }) => {
    const field = document.getElementById(`option-${option}`);
    const isField = field instanceof HTMLSelectElement || field instanceof HTMLInputElement;
    return isField && field.value ? [`${option}=${field.value}`] : [];
  });
  return `${form.dataset.name}(${options.join(",")})`;
}

/**
 * The server checks an uploaded file, and its value becomes one more choice.
 * @param {HTMLElement} field
 * @param {HTMLInputElement} upload
 */
async function offerFile(field, upload) {
  const file = upload.files?.[0];
  if (!file) return;
  try {
    const value = await backend.readOptionFile(
      form.dataset.name ?? "",
      field.dataset.option ?? "",
      file,
    );
    find("select", HTMLSelectElement, field).add(new Option(file.name, value, true, true));
    report();
  } catch (error) {
    upload.value = "";
    report(error);
  }
}

for (const field of all("[data-option]:has([type=file])")) {
  const upload = find("[type=file]", HTMLInputElement, field);
  upload.addEventListener("change", () => offerFile(field, upload));
}

for (const link of all("[data-page]")) {
  const path = `${link.dataset.page}/${form.dataset.name}`;
  link.addEventListener("click", () => location.assign(address(path, { game: chosenGame() })));
}

form.addEventListener("change", refresh);
addEventListener("pageshow", () => {
  submit.disabled = false;
  refresh();
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const named = seatFields.filter(({ name }) => !name.hidden && name.value.trim());
  submit.disabled = true;
  await startGame({
    game: chosenGame(),
    seats: Object.fromEntries(seatFields.map(({ seat, player }) => [seat, player.value])),
    names: Object.fromEntries(named.map(({ seat, name }) => [seat, name.value])),
    position: form.dataset.position,
    clock: chosenClock(),
    public: isPublic.checked,
    assistance: assistance.checked || byId("assistance-field").hidden,
  }).catch((error) => {
    report(error);
    submit.disabled = false;
  });
});
