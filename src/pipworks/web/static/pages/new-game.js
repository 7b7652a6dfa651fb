/** The form that chooses seats and options. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { insist, leaveFor, onClick, onSubmit, report } from "../lib/actions.js";
import { all, byId, find, setText } from "../lib/dom.js";
import { chosenGame, listenForOptionFiles, setOptions } from "../lib/options.js";
import { address } from "../lib/text.js";
import { borrowing, LevelChoice } from "../rating/level-choice.js";

/** @import { Scale } from "../types.js" */

const form = find("#new-game", HTMLFormElement);
const ruleSets = [...form.querySelectorAll("input")].filter(({ type }) => type === "radio");

/** @type {() => Scale} Null in a game that has no computer player. */
const scale = () => JSON.parse(byId("rule-set").dataset.scale ?? "");

const seatFields = all("[data-seat]").map((field) => ({
  seat: field.dataset.seat ?? "",
  team: field.dataset.team,
  player: find("select", HTMLSelectElement, field),
  name: find("[type=text]", HTMLInputElement, field),
  level: scale() ? new LevelChoice(field, form.dataset.name ?? "", scale()) : undefined,
}));

const clock = find("#clock", HTMLSelectElement);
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
  const { position, game = "", name = "" } = form.dataset;
  return position ? game : chosenGame(name);
}

/** The rules under the form are those of the options chosen. */
async function showRules() {
  const game = gameInForm();
  if (form.querySelector("[data-option] :invalid") || game === form.dataset.game) return;
  const page = await insist(() => backend.page(address(`/new/${form.dataset.name}`, { game })));
  if (game !== gameInForm()) return;
  form.dataset.game = game;
  for (const id of ["rule-set", "warnings", "how-to-play"])
    byId(id).replaceWith(find(`#${id}`, HTMLElement, page));
  for (const radio of ruleSets) radio.checked = radio.value === byId("rule-set").dataset.name;
  showScale();
}

listenForOptionFiles(form.dataset.name ?? "");
for (const link of all("[data-page]")) {
  const path = `${link.dataset.page}/${form.dataset.name}`;
  onClick(
    link,
    () => form.reportValidity() && leaveFor(backend.link(path, { game: gameInForm() })),
  );
}

for (const radio of ruleSets) {
  const choose = () => setOptions(JSON.parse(radio.dataset.fields ?? ""));
  radio.addEventListener("change", choose);
  if (radio.checked && !radio.defaultChecked) choose(); // Before this script had come.
}
form.addEventListener("change", refresh);
addEventListener("pageshow", refresh);
refresh();

onSubmit("new-game", async () => {
  await showRules(); // The player's level depends on them.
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
