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
import { Drawing } from "../study/drawing.js";
import { Editor } from "../study/editor.js";
import { Files } from "../study/files.js";
import { blankStudy, isTiedToItsStart, newId, startedFrom } from "../study/games.js";
import { Keeper } from "../study/keeping.js";
import { MoveList } from "../study/moves.js";
import { Review } from "../study/review.js";
import { Rolls } from "../study/rolling.js";
import { ROOT, Tree } from "../study/tree.js";

/** @import { Study } from "../study/tree.js" */
/** @import { View } from "../types.js" */

const SETTLE_MS = 150;
/** Safari allows a page to change its address only so often. */
const ADDRESS_MS = 400;

const { name = "", game = "", start = "" } = byId("table").dataset;
const query = new URLSearchParams(location.search);
const tree = new Tree(blankStudy({ id: newId(), name, game }, start));
const keeper = new Keeper(tree, show);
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
const drawing = new Drawing(stage, tree, {
  mayDraw: () => !editor.isOn && !review.moment.isOpen,
  onChange: () => show().catch(report),
});
const files = new Files(tree, show);
const rolls = new Rolls(stage, tree, step);
const engineSwitch = find("#engine-on", HTMLInputElement);
let [thinking, addressing] = [0, 0];
/** @type {Promise<unknown>} Steps are made one after another, however fast they are typed. */
let stepping;

/** @param {number} id */
async function goTo(id) {
  tree.goTo(id);
  await show();
  announce(`${stage.view?.step?.words ?? "The start."} ${drawing.words}`.trim());
}

/**
 * @param {string} [news] What an edit has done that may not be expected.
 * @returns {Promise<void>}
 */
async function show(news = "") {
  keeper.keep(review.isBegun);
  if (tree.head.game !== game) {
    // Another game needs its own page, which is handed the study.
    remember("study-news", news, THIS_TAB);
    if (await keeper.goToItsPage()) return;
    tree.undo();
    return show("That game needs another page, and this browser has no room to take it there.");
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
    const { version, cursor, here } = tree;
    const from = (await rolls.corrects(text)) ? here.parent : cursor;
    if (version !== tree.version) return false;
    const view = await stage.show(tree.nodes[from].position, text, chosenPace() / 2).catch(report);
    if (!view?.step) return false;
    report();
    if (version === tree.version) tree.play(from, { ...view, ...view.step });
    await show();
    return true;
  };
  const made = stepping.then(make);
  stepping = made.catch(report);
  return made;
}

/** @param {string} position */
function startFrom(position) {
  const isAnother = isTiedToItsStart(tree);
  tree.replace(startedFrom(tree, position));
  return show(
    isAnother ? `This is game ${tree.head.index + 1} of the study, which keeps the others.` : "",
  );
}

function showStudy() {
  review.show();
  showAnnotations(tree);
  files.show();
  drawing.show();
  byId("return").hidden = !tree.branchesTo(tree.cursor).length;
  byId("edit-warning").hidden = !isTiedToItsStart(tree);
}

/** @param {View} view */
function present(view) {
  const isLast = tree.stoppage?.at === tree.cursor && !tree.here.children.length;
  const result = view.result ?? (isLast ? tree.stoppage : null);
  if (editor.isOn || review.moment.isOpen) drawing.switchTo(false);
  stage.allow(!view.result && !editor.isOn && !drawing.isOn, !result);
  find("#to-play", HTMLSelectElement).value = view.seat;
  const doing = view.rolls.length ? "to roll" : "to play";
  const status = result ? ending(result) : `${titleOf(view.seat)} ${doing}`;
  setText(byId("status"), editor.isOn ? "Set up the position" : status);
  byId("status").classList.toggle("over", Boolean(result) && !editor.isOn);
  setText(byId("last-step"), view.step?.words ?? "");
  rolls.offer(view);
  drawing.show();
  const here = { game, position: view.position };
  find("#position", HTMLInputElement).value = view.position;
  setText(byId("copy"), "Copy");
  byId("play-on").setAttribute("href", backend.link(`/new/${name}`, here));
  byId("play-on").hidden = view.result !== null;
  clearTimeout(addressing);
  addressing = setTimeout(() => {
    const query = keeper.isListed ? { ...here, study: tree.head.id } : here;
    history.replaceState(history.state, "", address(location.pathname, query));
  }, ADDRESS_MS);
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
  keeper.keep(true);
  scrollTo({ top: 0 });
}

function endReview() {
  review.end();
  keeper.keep(false);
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
  const kept = await keeper.restore();
  if (typeof kept === "object") {
    await show(news);
    return kept.isReviewed && tree.hasMoves && beginReview();
  }
  if (reviewed) {
    const study = await insist(async () =>
      files.studyOf(new Blob([await new backend.RemoteTable(reviewed).record()])),
    );
    if (!begin(study)) return;
    await show(news);
    return FACTS.has_computer && tree.hasMoves && tree.head.game === game && beginReview();
  }
  if (position) {
    const view = await insist(() => stage.show(position));
    begin(startedFrom(tree, view.position));
  }
  await show(kept === "missing" ? "The study of this link is not kept in this browser." : "");
}

/**
 * What a link brings is not stored until it is edited, and gives way to a file opened meanwhile.
 * @param {Study} study
 */
function begin(study) {
  if (tree.version) return false;
  tree.restore(study);
  tree.goTo(tree.endOf(ROOT));
  keeper.settle();
  return true;
}

listenForSteps({
  first: () => goTo(ROOT),
  previous: () => goTo(tree.here.parent),
  next: () => goTo(tree.here.children[0] ?? tree.cursor),
  last: () => goTo(tree.endOf(tree.cursor)),
});
listenForEdits(tree, (news) => show(news).catch(report));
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
