/** The board editor. The server checks each draft, draws it, and says what is wrong with it. */

import * as backend from "../backend.js";
import { button, onClick, report } from "../lib/actions.js";
import { byId, download, find, make, setText } from "../lib/dom.js";
import { address } from "../lib/text.js";

/**
 * @typedef {{name: string, radius: number, sides: number[], starts: Record<string, string[]>,
 *   hexagons: Record<string, number[]>}} Draft
 * @typedef {{key: string, x: number, y: number}} Place
 * @typedef {{game: string, draft: Draft, file: string, hexagons: Place[], notches: Place[],
 *   sides: string[], usualStarts: Record<string, Draft["starts"]>, warnings: string[]}} Checked
 */

const { name = "", game = "" } = byId("workshop").dataset;
const select = (/** @type {string} */ id) => find(`#${id}`, HTMLSelectElement);
const [radius, scope, piece, notch] = ["radius", "scope", "piece", "notch"].map(select);
const nameField = find("#board-name", HTMLInputElement);
/** @type {Checked} */
let board = await backend.checkDraft({ game });
let queue = Promise.resolve();

const sideFields = board.sides.map((side, index) => {
  const [label, field] = [make("label", side), make("input", "")];
  Object.assign(field, { type: "number", min: 1, max: 12, required: true });
  field.addEventListener("change", () => {
    const [hexagon, number] = [scope.value, field.valueAsNumber];
    change((draft) => {
      if (hexagon) draft.hexagons[hexagon] ??= [...draft.sides];
      (draft.hexagons[hexagon] ?? draft.sides)[index] = number;
    });
  });
  byId("sides").appendChild(label).append(field);
  return field;
});

/**
 * Changes are made one after another. One that is refused leaves the board as it was.
 * @param {(draft: Draft) => void} alter
 */
function change(alter) {
  queue = queue.then(async () => {
    const draft = structuredClone(board.draft);
    alter(draft);
    await adopt({ game: board.game, draft });
  });
}

/** @param {{game: string, draft?: Draft}} json */
async function adopt(json) {
  try {
    board = await backend.checkDraft(json);
    setText(byId("findings"), "");
    report();
  } catch (error) {
    report(error);
  }
  show();
}

/**
 * @param {HTMLSelectElement} field
 * @param {string[][]} options Each a label and its value.
 */
function offer(field, options) {
  const chosen = field.value;
  field.replaceChildren(...options.map(([label, value = label]) => new Option(label, value)));
  field.selectedIndex = Math.max(
    0,
    options.findIndex(([label, value = label]) => value === chosen),
  );
}

function show() {
  const { draft, hexagons, notches, warnings } = board;
  const here = { game: board.game };
  const pieces = Object.entries(draft.starts).flatMap(([seat, own]) =>
    own.map((_, n) => `${seat}${n + 1}`),
  );
  offer(scope, [
    ["every hexagon", ""],
    ...hexagons.map(({ key }) => [draft.hexagons[key] ? `${key} (its own)` : key, key]),
  ]);
  offer(
    piece,
    pieces.map((each) => [each]),
  );
  offer(
    notch,
    notches.map(({ key }) => [key]),
  );
  notch.value = Object.values(draft.starts).flat()[piece.selectedIndex];
  radius.value = String(draft.radius);
  // A field that is being typed in is left alone.
  const fill = (/** @type {HTMLInputElement} */ field, /** @type {unknown} */ value) => {
    if (field !== document.activeElement || !field.validity.valid) field.value = String(value);
  };
  fill(nameField, draft.name);
  for (const [n, field] of sideFields.entries())
    fill(field, (draft.hexagons[scope.value] ?? draft.sides)[n]);
  byId("forget").hidden = !draft.hexagons[scope.value];
  byId("warnings").replaceChildren(...warnings.map((text) => make("li", text, "nudge")));
  byId("plan").setAttribute("src", backend.pictureAddress(here));
  byId("places").style.setProperty("--spot", `${70 / (2 * draft.radius + 1.5)}%`);
  byId("places").replaceChildren(
    ...hexagons.map((place) => spot(place, "hexagon", scope)),
    ...notches.map((place) => spot(place, "notch", notch)),
  );
  byId("play").setAttribute("href", address(`/new/${name}`, here));
  byId("print").setAttribute("href", address(`/rules/${name}`, here));
  history.replaceState(null, "", address(location.pathname, here));
  byId("workshop").dataset.game = board.game;
}

/**
 * A short cut, for a pointer, to a choice in one of the lists.
 * @param {Place} place
 * @param {string} kind
 * @param {HTMLSelectElement} list
 */
function spot({ key, x, y }, kind, list) {
  const choose = () => {
    list.value = list === scope && list.value === key ? "" : key;
    list.dispatchEvent(new Event("change"));
  };
  const element = button("", choose, kind);
  Object.assign(element, {
    ariaLabel: `${kind} ${key}`,
    ariaPressed: String(list.value === key),
    tabIndex: -1,
  });
  Object.assign(element.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return element;
}

nameField.addEventListener("change", () =>
  change((draft) => Object.assign(draft, { name: nameField.value })),
);
radius.addEventListener("change", () => {
  const size = Number(radius.value);
  const isLosing = Object.keys(board.draft.hexagons).length > 0;
  if (isLosing && !confirm("Another size drops the numbers given to single hexagons. Go on?"))
    return show();
  change((draft) =>
    Object.assign(draft, { radius: size, starts: board.usualStarts[size], hexagons: {} }),
  );
});
scope.addEventListener("change", show);
piece.addEventListener("change", show);
notch.addEventListener("change", () => {
  const [moving, wanted] = [piece.selectedIndex, notch.value];
  change(({ starts }) => {
    // A piece that is already there takes the notch that is left.
    const left = Object.values(starts).flat()[moving];
    const swapped = (/** @type {string} */ key) =>
      key === left ? wanted : key === wanted ? left : key;
    for (const seat of Object.keys(starts)) starts[seat] = starts[seat].map(swapped);
  });
});
byId("draft").addEventListener("submit", (event) => event.preventDefault());
onClick(byId("forget"), () => change(({ hexagons }) => delete hexagons[scope.value]));
onClick(byId("save"), async () => {
  await queue;
  download(new Blob([board.file]), `${board.draft.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`);
});
for (const link of [byId("play"), byId("print")]) {
  // A field's last change may still be on its way.
  onClick(link, async (event) => {
    event.preventDefault();
    await queue;
    location.assign(link.getAttribute("href") ?? "");
  });
}
onClick(byId("test"), async () => {
  await queue;
  setText(byId("findings"), "The computer is playing. That takes some seconds.");
  const tested = board.game;
  const found = await backend.playtest(tested);
  if (tested === board.game) setText(byId("findings"), found.join(" "));
});
const upload = find("#load", HTMLInputElement);
upload.addEventListener("change", () => {
  if (!upload.files?.[0]) return;
  backend
    .readOptionFile(name, "board", upload.files[0])
    .then((value) => adopt({ game: `${name}(board=${value})` }), report);
});
show();
byId("workshop").inert = false;
