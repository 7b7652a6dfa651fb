/** The analysis board: any position or record, moved through freely beside the engine's lines. */

import * as backend from "../backend.js";
import { advise } from "../board/hints.js";
import { Line } from "../board/line.js";
import { ending, FACTS, teamName, titleOf } from "../board/seats.js";
import { Stage } from "../board/stage.js";
import { copyFrom } from "../game/sharing.js";
import { onClick, onSubmit, report } from "../lib/actions.js";
import { all, announce, byId, find, setText } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { address, percent } from "../lib/text.js";
import { Editor } from "../study/editor.js";
import { Review } from "../study/review.js";

/** @import { Step, View } from "../types.js" */

const SETTLE_MS = 150;

const { name, game = "", start = "" } = byId("table").dataset;
const query = new URLSearchParams(location.search);
const stage = new Stage(step);
const line = new Line(goTo);
const review = new Review(line, game, (cursor) => leaveVariation(cursor));
const editor = new Editor(stage, startFrom, () => stage.view && present(stage.view));
const engineSwitch = find("#engine-on", HTMLInputElement);
/** @type {{steps: Step[], cursor: number} | undefined} The line that a variation has left. */
let main;
/** @type {Blob | undefined} */
let source;
let thinking = 0;

/**
 * @param {number} cursor
 * @param {boolean} [isQuiet]
 */
async function goTo(cursor, isQuiet = false) {
  line.cursor = cursor;
  const view = await stage.show(...line.arrivalAt(cursor));
  if (!isQuiet) announce(view.step?.words ?? "The start.");
  if (line.cursor === cursor) present(view);
}

/** @param {string} text A move, or a roll when one is due. */
async function step(text) {
  await opened;
  const cursor = line.cursor;
  const view = await stage.show(line.positionAt(cursor), text, chosenPace() / 2).catch(report);
  if (!view?.step) return false;
  report();
  if (line.steps[cursor]?.position !== view.position) {
    if (cursor < line.steps.length || review.isBegun) main ??= { steps: line.steps, cursor };
    const { kind, text: written, seat } = view.step;
    line.replace([
      ...line.steps.slice(0, cursor),
      { kind, text: written, seat, position: view.position },
    ]);
  }
  line.cursor = cursor + 1;
  present(view);
  return true;
}

/** @param {string} position */
function startFrom(position) {
  [main, line.start] = [undefined, position];
  line.replace([]);
  review.reset();
  return goTo(0, true);
}

/** @param {number} [cursor] */
function leaveVariation(cursor = main?.cursor ?? 0) {
  if (main) line.replace(main.steps);
  main = undefined;
  return goTo(cursor);
}

/** @param {View} view */
function present(view) {
  stage.allow(!view.result && !editor.isOn);
  find("#to-play", HTMLSelectElement).value = view.seat;
  line.render();
  review.show(main === undefined);
  const doing = view.rolls.length ? "to roll" : "to play";
  const status = view.result ? ending(view.result) : `${titleOf(view.seat)} ${doing}`;
  setText(byId("status"), editor.isOn ? "Set up the position" : status);
  byId("return").hidden = main === undefined;
  for (const rolling of all("#rolling")) offerRolls(rolling, view);
  const here = { game, position: view.position };
  find("#position", HTMLInputElement).value = view.position;
  setText(byId("copy"), "Copy");
  byId("play-on").setAttribute("href", address(`/new/${name}`, here));
  byId("play-on").hidden = view.result !== null;
  byId("table").dataset.position = view.position;
  // A reload finds the whole line again, and a copied address at least the position.
  const kept = {
    start: line.start,
    steps: line.steps,
    cursor: line.cursor,
    main,
    isReviewed: review.isBegun,
  };
  history.replaceState(kept, "", address(location.pathname, here));
  think(view);
}

/**
 * @param {HTMLElement} rolling
 * @param {View} view
 */
function offerRolls(rolling, { rolls }) {
  const choice = find("select", HTMLSelectElement, rolling);
  rolling.hidden = !rolls.length;
  if (!choice.length) choice.append(...rolls.map(({ roll, words }) => new Option(words, roll)));
  onClick(byId("roll-chosen"), () => step(choice.value));
  onClick(byId("roll-random"), () => {
    let left = Math.random();
    const drawn = rolls.find(({ chance }) => {
      left -= chance;
      return left < 0;
    });
    return step((drawn ?? rolls[0]).roll);
  });
}

/** @param {View} view */
function think(view) {
  clearTimeout(thinking);
  byId("advice").replaceChildren();
  setText(byId("chances"), "");
  stage.hint([]);
  if (editor.isOn || !engineSwitch.checked || !view.choices.length) return;
  thinking = setTimeout(async () => {
    const [best] = (await advise(stage, step).catch(report)) ?? [];
    if (best) setText(byId("chances"), `${teamName(view.team)} wins ${percent(best.chance)}`);
  }, SETTLE_MS);
}

/**
 * @param {Blob} file A position's text or a record.
 * @param {number} [number] Which of the record's games.
 */
async function load(file, number = 0) {
  const loaded = await backend.readLine(game, file, number);
  report();
  if (loaded.game !== game) {
    // Another game needs its own page, which is handed the file.
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    sessionStorage.setItem("pipworks:handed", JSON.stringify({ bytes, number }));
    return location.assign(address(`/analysis/${loaded.name}`, { game: loaded.game }));
  }
  [source, main, line.start] = [file, undefined, loaded.start];
  line.replace(loaded.steps);
  review.reset();
  const games = find("#games select", HTMLSelectElement);
  games.replaceChildren(
    ...loaded.titles.map((title, index) => new Option(title, String(index + 1))),
  );
  games.value = String(loaded.number);
  byId("games").hidden = loaded.titles.length < 2;
  await goTo(loaded.steps.length, true);
}

async function open() {
  const handed = JSON.parse(sessionStorage.getItem("pipworks:handed") ?? "null");
  const [kept, reviewed] = [history.state, query.get("review")];
  sessionStorage.removeItem("pipworks:handed");
  line.start = start;
  if (handed) return load(new Blob([Uint8Array.from(handed.bytes)]), handed.number);
  if (reviewed) {
    await load(new Blob([await new backend.RemoteTable(reviewed).record()]));
    return FACTS.has_computer && beginReview();
  }
  [line.start, main] = [kept?.start ?? query.get("position") ?? start, kept?.main];
  line.replace(kept?.steps ?? []);
  await goTo(kept?.cursor ?? 0, true);
  if (kept?.isReviewed && !main) beginReview();
}

function beginReview() {
  main = undefined;
  review.begin().catch(report);
  if (stage.view) present(stage.view);
}

onSubmit("paste", () => load(new Blob([find("#pasted", HTMLTextAreaElement).value])));
const upload = find("#upload", HTMLInputElement);
upload.addEventListener("change", () => upload.files?.[0] && load(upload.files[0]).catch(report));
byId("games").addEventListener("change", () => {
  if (source) load(source, Number(find("#games select", HTMLSelectElement).value)).catch(report);
});
engineSwitch.addEventListener("change", () => stage.view && think(stage.view));
onClick(byId("return"), () => leaveVariation());
onClick(byId("begin-review"), beginReview);
onClick(byId("copy"), () => copyFrom(find("#position", HTMLInputElement), byId("copy")));
const opened = open().catch((error) => {
  report(error);
  line.start = start;
  return goTo(0, true);
});
