/** The analysis board: a study, moved through and edited freely beside the engine's lines. */

import * as backend from "../backend.js";
import { advise, clearAdvice } from "../board/hints.js";
import { ending, FACTS, teamName, titleOf } from "../board/seats.js";
import { Stage } from "../board/stage.js";
import { listenForSteps } from "../board/stepper.js";
import { copyFrom } from "../game/sharing.js";
import { insist, onClick, report } from "../lib/actions.js";
import { announce, byId, find, setText } from "../lib/dom.js";
import { chosenPace } from "../lib/pace.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { address, percent } from "../lib/text.js";
import { listenForEdits, showAnnotations } from "../study/annotating.js";
import { Editor } from "../study/editor.js";
import { Files } from "../study/files.js";
import { keep, keptStudy, STUDY_ID } from "../study/keeping.js";
import { MoveList } from "../study/moves.js";
import { Review } from "../study/review.js";
import { offerRolls } from "../study/rolling.js";
import { ROOT, rootAt, Tree } from "../study/tree.js";

/** @import { View } from "../types.js" */

const SETTLE_MS = 150;
/** Safari allows a page to change its address only so often. */
const ADDRESS_MS = 400;

const { name = "", game = "", start = "" } = byId("table").dataset;
const query = new URLSearchParams(location.search);
const blank = { name, game, tags: {}, games: [], index: 0 };
const kept = keptStudy();
const tree =
  kept.tree ??
  new Tree({ nodes: [rootAt(start)], head: { ...blank, stoppage: null }, undos: [], redos: [] });
const stage = new Stage(step);
const moves = new MoveList(tree, goTo);
/** @type {Review} */
const review = new Review(stage, tree, goTo, () => moves.render(review.labels));
const editor = new Editor(
  stage,
  startFrom,
  () => stage.view && present(stage.view),
  () => stepping,
);
const files = new Files(tree, show);
const engineSwitch = find("#engine-on", HTMLInputElement);
let [thinking, addressing] = [0, 0];
/** @type {Promise<unknown>} Steps are made one after another, however fast they are typed. */
let stepping;

/** @param {number} id */
async function goTo(id) {
  tree.goTo(id);
  await show();
  announce(stage.view?.step?.words ?? "The start.");
}

/** @param {string} [news] What an edit has done that may not be expected. */
async function show(news = "") {
  const isKept = keep(tree, review.isBegun);
  if (tree.head.game !== game) {
    // Another game needs its own page, which is handed the study.
    if (!isKept) return tree.undo();
    remember("study-news", news, THIS_TAB);
    const there = { game: tree.head.game, study: STUDY_ID };
    return location.replace(backend.link(`/analysis/${tree.head.name}`, there));
  }
  setText(byId("note"), news.trim());
  showStudy();
  const { position, parent, text } = tree.here;
  const arrival = tree.cursor === ROOT ? [position] : [tree.nodes[parent].position, text];
  if (stage.view?.position === position && (stage.view.step?.text ?? "") === text)
    return present(stage.view);
  const view = await insist(() => stage.show(arrival[0], arrival[1]));
  if (tree.here.position === position) present(view);
}

/** @param {string} text A move, or a roll when one is due. */
function step(text) {
  if (review.moment.isAsking) return review.moment.attempt(text);
  const make = async () => {
    const [from, version] = [tree.cursor, tree.version];
    const view = await stage.show(tree.here.position, text, chosenPace() / 2).catch(report);
    if (!view?.step) return false;
    report();
    if (version === tree.version) tree.play(from, { ...view.step, position: view.position });
    await show();
    return true;
  };
  const made = stepping.then(make);
  stepping = made.catch(report);
  return made;
}

/** @param {string} position */
function startFrom(position) {
  const news = tree.hasMoves ? "The moves are set aside. Undo brings them back." : "";
  const { Light = "", Dark = "" } = tree.head.tags;
  tree.replace([rootAt(position)], { ...blank, tags: { Light, Dark } });
  return show(news);
}

function showStudy() {
  review.show();
  showAnnotations(tree);
  files.show();
  byId("return").hidden = !tree.branchesTo(tree.cursor).length;
  byId("edit-warning").hidden = !tree.hasMoves;
}

/** @param {View} view */
function present(view) {
  const result = view.result ?? (tree.stoppage?.at === tree.cursor ? tree.stoppage : null);
  stage.allow(!view.result && !editor.isOn, !result);
  find("#to-play", HTMLSelectElement).value = view.seat;
  const doing = view.rolls.length ? "to roll" : "to play";
  const status = result ? ending(result) : `${titleOf(view.seat)} ${doing}`;
  setText(byId("status"), editor.isOn ? "Set up the position" : status);
  byId("status").classList.toggle("over", Boolean(result) && !editor.isOn);
  setText(byId("last-step"), view.step?.words ?? "");
  offerRolls(view, step);
  const here = { game, position: view.position };
  find("#position", HTMLInputElement).value = view.position;
  setText(byId("copy"), "Copy");
  byId("play-on").setAttribute("href", backend.link(`/new/${name}`, here));
  byId("play-on").hidden = view.result !== null;
  clearTimeout(addressing);
  const shown = address(location.pathname, here);
  addressing = setTimeout(() => history.replaceState(history.state, "", shown), ADDRESS_MS);
  const facts = `${view.position} ${editor.isOn} ${review.moment.isOpen}`;
  if (byId("advice").dataset.of !== facts) think(view);
  [byId("advice").dataset.of, byId("table").dataset.position] = [facts, view.position];
}

/** @param {View} view */
function think(view) {
  clearTimeout(thinking);
  clearAdvice();
  setText(byId("chances"), "");
  stage.hint([]);
  if (editor.isOn || review.moment.isOpen || !engineSwitch.checked || !view.choices.length) return;
  thinking = setTimeout(async () => {
    const [best] = (await advise(stage, step).catch(report)) ?? [];
    if (best) setText(byId("chances"), `${teamName(view.team)} wins ${percent(best.chance)}`);
  }, SETTLE_MS);
}

function beginReview() {
  review.begin().catch(report);
  keep(tree, true);
  scrollTo({ top: 0 });
}

function endReview() {
  review.end();
  keep(tree, false);
  byId("begin-review").focus({ preventScroll: true });
}

async function writeReview() {
  await files.annotate(review.turns);
  setText(byId("note"), "The review is in the record, ready to download. Undo takes it out.");
  byId("note").scrollIntoView({ block: "nearest" });
}

async function open() {
  const [news, reviewed, position] = [
    recall("study-news", "", THIS_TAB),
    query.get("review"),
    query.get("position"),
  ];
  remember("study-news", undefined, THIS_TAB);
  if (kept.tree) {
    await show(news);
    return kept.isReviewed && tree.hasMoves && beginReview();
  }
  if (reviewed) {
    await insist(async () =>
      files.open(new Blob([await new backend.RemoteTable(reviewed).record()])),
    );
    tree.undos = [];
    if (FACTS.has_computer && tree.hasMoves) beginReview();
  } else if (position) {
    const { version } = tree;
    const view = await insist(() => stage.show(position));
    if (version === tree.version) tree.nodes[ROOT] = rootAt(view.position);
  }
  await show();
}

listenForSteps({
  first: () => goTo(ROOT),
  previous: () => goTo(tree.here.parent),
  next: () => goTo(tree.here.children[0] ?? tree.cursor),
  last: () => goTo(tree.endOf(tree.cursor)),
});
listenForEdits(tree, () => show().catch(report));
engineSwitch.addEventListener("change", () => stage.view && think(stage.view));
onClick(byId("return"), () =>
  goTo(tree.siblingsOf(tree.branchesTo(tree.cursor).at(-1) ?? ROOT)[0] ?? ROOT),
);
onClick(byId("begin-review"), beginReview);
onClick(byId("end-review"), endReview);
onClick(byId("write-review"), writeReview);
onClick(byId("copy"), () => copyFrom(find("#position", HTMLInputElement), byId("copy")));
stepping = open().catch((error) => {
  report(error);
  return show();
});
