/** Getting games into a study, going between them, and giving one another start or other rules. */

import * as backend from "../backend.js";
import { tr, trCount } from "../lib/language.js";
import { listed, sentence } from "../lib/text.js";
import { wasFlipped } from "../review/retry.js";
import { recordOf, unlessRefused } from "../study/exporting.js";
import * as games from "../study/games.js";
import { isUnedited, lineFrom, ROOT, replace, resultOf } from "../study/tree.js";
import { withTree } from "./state.js";

/** @import { Study, Tree } from "../study/tree.js" */
/** @import { Setup } from "../table/setup.js" */
/** @import { ListedGame, LoadedStudy } from "../types.js" */
/** @import { Analysis } from "./playing.js" */

/** @typedef {{study: Study, note?: string, cursor?: number}} Reworked */

/** @type {(setup: Setup, text: string) => Promise<LoadedStudy>} */
const read = ({ game, start }, text) => backend.readStudy(new Blob([text]), { game, start });

/**
 * Makes one edit of what takes the back end to work out.
 * @type {(analysis: Analysis, make: (tree: Tree) => Promise<Reworked | undefined>) => Promise<void>}
 */
export const rework = ({ store, inTurn }, make) =>
  inTurn(async () => {
    const before = store.state.tree;
    const [made, { tree }] = [await make(before), store.state];
    if (!made) return;
    if (!isUnedited(before, tree)) throw new Error(tr("the study changed meanwhile, so try again"));
    store.update(withTree, replace(tree, made.study, made.cursor), { note: made.note });
  });

/** @type {(analysis: Analysis, file: Blob, title?: string) => Promise<Study>} One of its own. */
export async function studyOf({ setup: { game }, store }, file, title = "") {
  const start = store.state.tree.nodes[ROOT].position;
  const loaded = await backend.readStudy(file, { game, start });
  return games.placed(loaded, { ...loaded, id: games.newId(), title });
}

/** @type {(analysis: Analysis, file: Blob, title?: string) => Promise<void>} */
export async function openFile(analysis, file, title) {
  const [study, { tree }] = [await studyOf(analysis, file, title), analysis.store.state];
  const aside = games.hasContents(tree) ? [tr("Undo goes back to the earlier study.")] : [];
  const note = [...refusals(study.head.games), ...aside].join("\n");
  analysis.store.update(withTree, replace(tree, study), { note });
  scrollTo({ top: 0 });
  const isFlipped = wasFlipped(analysis.setup, study.head.tags.Seats);
  if (isFlipped !== undefined) await analysis.board.flip(isFlipped);
}

/** @param {ListedGame[]} all @returns {string[]} Lines that name each one that is refused. */
function refusals(all) {
  const numbers = all.flatMap(({ fault }, n) => (fault ? String(n + 1) : []));
  if (!numbers.length) return [];
  const heading = trCount(
    "Not read: game {numbers} of {total}. The record keeps that text as it is.",
    "Not read: games {numbers} of {total}. The record keeps that text as it is.",
    numbers.length,
    { numbers: listed(numbers), total: all.length },
  );
  return [heading, ...all.flatMap(({ fault }) => (fault ? `• ${sentence(fault)}` : []))];
}

/**
 * The study with another of its games on the board. The one that is left keeps its edits.
 * @type {(setup: Setup, study: Study, index: number) => Promise<Study>}
 */
export async function turnedTo(setup, study, index) {
  const { record, fault } = study.head.games[index];
  if (fault) throw new Error(fault);
  const [loaded, left] = await Promise.all([read(setup, record), recordOf(study)]);
  return games.placed(loaded, { ...study.head, games: games.gamesOf(study, left), index });
}

/** @type {(analysis: Analysis, index: number) => Promise<void>} Only the last asked for is shown. */
export async function turnTo(analysis, index) {
  const { store, setup } = analysis;
  store.set({ turningTo: index });
  const fresh = store.since(({ turningTo, tree }) => [turningTo, tree.head.id]);
  try {
    await rework(analysis, async (tree) => {
      if (await fresh(index === tree.head.index)) return undefined;
      return { study: await fresh(turnedTo(setup, tree, index)) };
    });
    scrollTo({ top: 0 });
  } finally {
    if (store.state.turningTo === index) store.set({ turningTo: undefined });
  }
}

/** @type {(study: Study, position: string) => Promise<Reworked>} */
export async function startFrom(study, position) {
  if (!games.isTiedToItsStart(study)) return { study: games.startedFrom(study, position) };
  const wider = games.withAnotherGame(study, await recordOf(study), position);
  const note = tr("This is game {number} of the study, which keeps the others.", {
    number: wider.head.index + 1,
  });
  return { study: wider, note };
}

/**
 * A game moves to other rules only if all its moves and its result hold there.
 * @type {(setup: Setup, study: Study, game: string) => Promise<Reworked>}
 */
export async function playUnder(setup, study, game) {
  const [outline, result] = [games.outlineOf(study), resultOf(study)];
  const under = async (/** @type {object} */ written) =>
    read(setup, await backend.writeStudy({ ...written, game }));
  const start = outline.start === setup.start ? null : outline.start;
  const moved = await under({ ...outline, start }).catch(unlessRefused);
  const same = moved && games.placed(moved, study.head);
  if (same && (!result || resultOf(same)?.winner === result.winner)) return { study: same };
  const place = games.placeAfter(study, await recordOf(study));
  const number = place.index + 1;
  const note = moved
    ? tr(
        "The game ends otherwise under these rules, so its moves are copied, as game {number} of the study.",
        { number },
      )
    : tr(
        "The game does not fit these rules, so the board starts afresh, as game {number} of the study.",
        { number },
      );
  const bare = { start: null, steps: [{ text: "", parent: ROOT }], tags: {}, stoppage: null };
  return { study: games.placed(moved ?? (await under(bare)), place), note };
}

/** @type {(analysis: Analysis) => Promise<void>} */
export const writeReview = (analysis) =>
  rework(analysis, async (tree) => {
    const findings = analysis.store.state.review?.turns;
    if (!findings) return undefined;
    const text = await backend.askCoach("annotate", {
      record: await recordOf(tree),
      findings,
      language: document.documentElement.lang,
    });
    const study = games.placed(await read(analysis.setup, text), tree.head);
    const cursor = lineFrom(study)[lineFrom(tree).indexOf(analysis.store.state.tree.cursor)];
    const note = tr("The review is in the record, ready to download. Undo takes it out.");
    return { study, cursor: cursor ?? ROOT, note };
  });
