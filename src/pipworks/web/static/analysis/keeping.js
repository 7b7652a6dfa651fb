/** Keeping the study that is on the board: stored at each edit, and in step with other tabs. */

import { RemoteTable } from "../backend.js";
import { sleep } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { report, retrying } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { address } from "../lib/text.js";
import { beginReview } from "../review/coaching.js";
import { wasFlipped } from "../review/retry.js";
import { library, linkTo } from "../studies/shelf.js";
import { watch } from "../studies/store.js";
import { blankStudy, hasContents, newId, startedFrom } from "../study/games.js";
import * as trees from "../study/tree.js";
import { studyOf, turnedTo } from "./files.js";
import { leaveWord, setAddress, setStudyOfEntry, studyOfEntry } from "./history.js";
import { edited, opened } from "./state.js";

/** @import { Choices } from "../review/coaching.js" */
/** @import { Tree } from "../study/tree.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { Analysis } from "./playing.js" */

/** Safari allows a page to change its address only so often. */
const ADDRESS_MS = 400;

/** @type {(setup: Setup) => Tree} */
export const blankTree = ({ name, game, start }) =>
  trees.treeOf(blankStudy({ id: newId(), name, game }, start));

/**
 * Opens the study of this place in the tab's history, or else what the address names. That gives
 * way to anything that has been done on the page meanwhile.
 * @param {Analysis} analysis
 */
export async function openStudy(analysis) {
  const { store, setup, board } = analysis;
  const news = recall("study-news", "", THIS_TAB);
  remember("study-news", undefined, THIS_TAB);
  const { tree, note, isReviewed, isFlipped, ...choices } = await firstTree(analysis).catch(
    (error) => {
      report(error);
      return /** @type {First} */ ({ tree: store.state.tree });
    },
  );
  if (store.state.arrival) return;
  const flipping = isFlipped ?? wasFlipped(setup, tree.head.tags.Seats);
  if (flipping) board.flip(true).catch(report);
  store.update(opened, tree, note ?? news);
  const isHere = tree.head.game === setup.game;
  if (isReviewed && isHere && trees.hasMoves(tree)) beginReview(analysis, choices);
}

/** @typedef {Choices & {isReviewed?: boolean, isFlipped?: boolean}} Place What a reload keeps. */
/** @typedef {Place & {tree: Tree, note?: string}} First */

/** @type {(analysis: Analysis) => Promise<First>} */
async function firstTree(analysis) {
  const [{ store, board, setup }, query] = [analysis, new URLSearchParams(location.search)];
  const [own, linked] = [studyOfEntry(), query.get("study") ?? undefined];
  const [id, table, position] = [own ?? linked, query.get("review"), query.get("position")];
  const kept = id ? await library.open(id) : undefined;
  library.rescue(store.state.arrival ? undefined : id);
  if (kept) {
    const [tree, isWhereLeft] = [trees.treeOf(kept), own && "undos" in kept];
    const place = recall(`place:${id}`, /** @type {Place} */ ({}), THIS_TAB);
    return { ...place, tree: isWhereLeft ? tree : trees.goToPosition(tree, position ?? "") };
  }
  if (table) {
    const study = await retrying(async () =>
      studyOf(analysis, new Blob([await new RemoteTable(table).record()])),
    );
    const tree = trees.treeOf({ ...study, cursor: trees.endOf(study) });
    const side = Object.values(setup.teams).find((team) => team === query.get("side"));
    const isFlipped = query.has("flipped") ? query.get("flipped") === "true" : undefined;
    return { tree, isReviewed: setup.facts.has_computer, side, isFlipped };
  }
  const blank = store.state.tree;
  const view = position && (await retrying(() => board.views.of(position)));
  const note = linked ? tr("The study of this link is not kept in this browser.") : "";
  return { tree: view ? trees.treeOf(startedFrom(blank, view.position)) : blank, note };
}

/** @param {Analysis} analysis */
export function keepStudy(analysis) {
  const { store, setup, board } = analysis;
  const blank = store.state.tree;
  let isLeaving = false;
  /** @returns {boolean} Whether this tab's next page will find the study. */
  const handOver = () =>
    trees.isUnedited(store.state.tree, blank) || library.copy(store.state.tree);

  store.follow(
    ({ tree }) => [tree.nodes, tree.head],
    () => {
      const { nodes, head, cursor } = store.state.tree;
      const isSetUp = head.game === setup.game && nodes[trees.ROOT].position !== setup.start;
      const isWorthIt = isSetUp || library.knows(head.id) || hasContents({ nodes, head });
      if (store.state.isEdited && isWorthIt) library.save({ nodes, head, cursor });
    },
  );
  const keepPlace = () => {
    const [{ tree, arrival, review }, { isFlipped }] = [store.state, board.state];
    if (!arrival) return;
    setStudyOfEntry(tree.head.id);
    const choices = { side: review?.side, chosen: review?.players.chosen };
    remember(
      `place:${tree.head.id}`,
      { isReviewed: Boolean(review), isFlipped, ...choices },
      THIS_TAB,
    );
  };
  store.follow(
    ({ tree, arrival, review }) => [arrival && tree.head.id, review?.players, review?.side],
    keepPlace,
  );
  board.store.follow(({ isFlipped }) => isFlipped, keepPlace);
  store.follow(
    ({ tree, arrival }) => arrival && tree,
    async (tree, fresh) => {
      if (tree?.head.game !== setup.game) return;
      await fresh(sleep(ADDRESS_MS));
      const place = { game: setup.game, position: trees.here(tree).position };
      const query = library.knows(tree.head.id) ? { ...place, study: tree.head.id } : place;
      setAddress(address(location.pathname, query));
    },
  );
  // Another game needs its own page, which is handed the study.
  store.follow(
    ({ tree }) => tree.head.game,
    async (game, fresh) => {
      if (game === setup.game) return;
      await fresh(library.flush());
      isLeaving = handOver();
      const note = tr(
        "That game needs another page, and this browser has no room to take it there.",
      );
      if (!isLeaving) return store.update(edited, trees.undo, note);
      remember("study-news", store.state.note, THIS_TAB);
      location.replace(linkTo(store.state.tree.head));
    },
    report,
  );

  watch((id) => id === store.state.tree.head.id && catchUp(analysis).catch(report));
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp(analysis).catch(report));
  addEventListener("pagehide", handOver);
  addEventListener("pagehide", leaveWord);
  document.addEventListener("visibilitychange", () => document.hidden && handOver());
  addEventListener("beforeunload", (event) => {
    if (library.hasUnsaved && !isLeaving) event.preventDefault();
  });
  library.addEventListener("fork", (event) => {
    const [{ from, to }, { tree }] = [/** @type {CustomEvent} */ (event).detail, store.state];
    const note = tr(
      "Another tab has changed this study too, so this one goes on as a copy. Both are kept.",
    );
    if (from === tree.head.id)
      store.update(opened, { ...tree, head: { ...tree.head, ...to } }, note);
  });
}

/**
 * Takes up what another tab has done, and stays with the game that is on show here.
 * @type {(analysis: Analysis) => Promise<void>}
 */
async function catchUp(analysis) {
  const { store, setup } = analysis;
  const before = store.state.tree;
  const { id, index } = before.head;
  const stored = await library.newsOf(id);
  if (!stored || id !== store.state.tree.head.id) return;
  if (stored === "deleted")
    return store.set({
      note: tr("This study was deleted in another tab. An edit here keeps it again."),
    });
  const isElsewhere = stored.head.index !== index && stored.head.games[index];
  const study = isElsewhere ? await turnedTo(setup, stored, index) : stored;
  if (!trees.isUnedited(before, store.state.tree)) return catchUp(analysis);
  library.accept(stored);
  store.update(opened, trees.reset(store.state.tree, study));
}
