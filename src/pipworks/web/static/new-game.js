/** The form that chooses seats and options. */

import { request, startGame } from "./api.js";
import { all, find, report } from "./dom.js";

const form = find("#new-game", HTMLFormElement);
const submit = find("[type=submit]", HTMLButtonElement, form);

const seatFields = all("[data-seat]").map((field) => ({
  seat: field.dataset.seat ?? "",
  player: find("select", HTMLSelectElement, field),
  name: find("input", HTMLInputElement, field),
}));

function refresh() {
  for (const { player, name } of seatFields) name.hidden = player.value !== "human";
}

function chosenGame() {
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
    const path = `/ui/options/${form.dataset.name}/${field.dataset.option}`;
    const { value } = await request("POST", path, { file });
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
  }).catch((error) => {
    report(error);
    submit.disabled = false;
  });
});
