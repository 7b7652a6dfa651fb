/** The board editor. The server checks each draft, draws it, and says what is wrong with it. */

import * as backend from "../backend.js";
import { button, insist, onClick, onFile, report } from "../lib/actions.js";
import { byId, download, find, make, setText } from "../lib/dom.js";
import { address, listed } from "../lib/text.js";
import { BoardList } from "../studies/boards.js";

/**
 * @typedef {{name: string, radius: number, sides: number[], starts: Record<string, string[]>,
 *   hexagons: Record<string, number[]>}} Draft
 * @typedef {{key: string, x: number, y: number}} Place
 * @typedef {{game: string, draft: Draft, file: string, hexagons: Place[], notches: Place[],
 *   sides: string[], usualStarts: Record<string, Draft["starts"]>, builtIn: string[],
 *   warnings: string[]}} Checked
 */

const { name = "", game = "" } = byId("workshop").dataset;
const select = (/** @type {string} */ id) => find(`#${id}`, HTMLSelectElement);
const [radius, scope, piece, notch] = ["radius", "scope", "piece", "notch"].map(select);
const nameField = find("#board-name", HTMLInputElement);
/** @type {Checked} */
let board = await insist(() => backend.checkDraft({ game }));
let queue = Promise.resolve();
let unanswered = 0;
const kept = new BoardList(name);
/** @type {Map<string, HTMLElement>} They stay in place, or a click that is under way would be lost. */
const spots = new Map();

const sideFields = board.sides.map((side, index) => {
  const [label, field] = [make("label", side), make("input", "")];
  Object.assign(field, { type: "number", min: 1, max: 12, required: true });
  field.addEventListener("change", () => {
    const [hexagon, number] = [scope.value, field.valueAsNumber];
    if (!field.validity.valid) {
      report(
        new Error(`the ${side} side needs a whole number from 1 to 12, so it stays as it was`),
      );
      field.value = String((board.draft.hexagons[hexagon] ?? board.draft.sides)[index]);
      return;
    }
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
  unanswered++;
  queue = queue.then(async () => {
    const draft = structuredClone(board.draft);
    alter(draft);
    if (board.builtIn.includes(draft.name) && draft.name === board.draft.name)
      draft.name = "my board";
    if (await adopt({ game: board.game, draft })) keep(true);
    unanswered--;
    show();
  });
}

/** @param {boolean} [isEdit] */
function keep(isEdit) {
  if (board.game.includes("board=custom:")) kept.keep(board.game, board.draft.name, isEdit);
  else kept.begin(board.game);
}

/**
 * @param {{game: string, draft?: Draft}} json
 * @returns {Promise<boolean>} Whether it is a board.
 */
async function adopt(json) {
  try {
    board = await insist(() => backend.checkDraft(json));
    setText(byId("findings"), "");
    report();
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/**
 * @param {HTMLSelectElement} field
 * @param {string[][]} options Each a label and its value.
 */
function offer(field, options) {
  const chosen = field.value;
  if ([...field.options].map(({ text }) => text).join() === options.map(([label]) => label).join())
    return;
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
  if (!unanswered) fillFields();
  byId("forget").hidden = !draft.hexagons[scope.value];
  byId("warnings").replaceChildren(...warnings.map((text) => make("li", text, "nudge")));
  backend.pictureAddress(here).then((picture) => {
    if (here.game === board.game) byId("plan").setAttribute("src", picture);
  }, report);
  byId("places").style.setProperty("--spot", `${70 / (2 * draft.radius + 1.5)}%`);
  const placed = [
    ...hexagons.map((place) => spot(place, "hexagon", scope)),
    ...notches.map((place) => spot(place, "notch", notch)),
  ];
  if (placed.length !== byId("places").childElementCount) byId("places").replaceChildren(...placed);
  byId("play").setAttribute("href", backend.link(`/new/${name}`, here));
  byId("print").setAttribute("href", backend.link(`/rules/${name}`, here));
  if (byId("workshop").dataset.game !== board.game)
    history.replaceState(null, "", address(location.pathname, here));
  byId("workshop").dataset.game = board.game;
}

/** @param {boolean} [isOtherHexagon] Otherwise a field that is being typed in is left alone. */
function fillFields(isOtherHexagon = false) {
  const { draft } = board;
  const fill = (/** @type {HTMLInputElement} */ field, /** @type {unknown} */ value) => {
    if (isOtherHexagon || field !== document.activeElement) field.value = String(value);
  };
  for (const [n, field] of sideFields.entries())
    fill(field, (draft.hexagons[scope.value] ?? draft.sides)[n]);
  if (isOtherHexagon) return;
  fill(nameField, draft.name);
  notch.value = Object.values(draft.starts).flat()[piece.selectedIndex];
  radius.value = String(draft.radius);
}

/**
 * A short cut, for a pointer, to a choice in one of the lists.
 * @param {Place} place
 * @param {string} kind
 * @param {HTMLSelectElement} list
 */
function spot({ key, x, y }, kind, list) {
  const choose = () => {
    // Safari leaves the focus in a field when a button is clicked, and its number would go astray.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    list.value = list === scope && list.value === key ? "" : key;
    list.dispatchEvent(new Event("change"));
    if (list !== scope) return;
    sideFields[0].focus();
    sideFields[0].select();
  };
  const element = spots.get(key) ?? button("", choose, kind);
  spots.set(key, element);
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
  const { hexagons, starts, radius: before } = board.draft;
  const losses = [
    ...(Object.keys(hexagons).length ? ["the numbers given to single hexagons"] : []),
    ...(JSON.stringify(starts) === JSON.stringify(board.usualStarts[before])
      ? []
      : ["the starts that you placed"]),
  ];
  if (losses.length && !confirm(`Another size drops ${listed(losses)}. Go on?`))
    return fillFields();
  change((draft) =>
    Object.assign(draft, { radius: size, starts: board.usualStarts[size], hexagons: {} }),
  );
});
scope.addEventListener("change", () => {
  fillFields(true);
  show();
});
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
  const found = await backend.playtest(tested).catch((error) => {
    if (tested === board.game) setText(byId("findings"), "The playtest failed.");
    throw error;
  });
  if (tested === board.game) setText(byId("findings"), found.join(" "));
});
onFile(find("#load", HTMLInputElement), async (file) => {
  const value = await backend.readOptionFile(name, "board", file);
  queue = queue.then(async () => {
    keep(); // One that came by a link is not in the list yet.
    if (await adopt({ game: `${name}(board=${value})` })) keep();
    show();
  });
  await queue;
});
kept.begin(board.game);
show();
byId("workshop").inert = false;
