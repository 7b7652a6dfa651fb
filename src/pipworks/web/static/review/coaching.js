/** Asking the coach for a review, a few turns at a time, and for its verdict on a try. */

import { viewOf, withReview, withTry } from "../analysis/state.js";
import * as backend from "../backend.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { Stale } from "../lib/store.js";
import { keepHabits } from "../progress/habits.js";
import { keepMistakes } from "../puzzles/mistakes.js";
import { here } from "../study/tree.js";
import { noticingCompilation } from "../table/advice.js";
import { playersOf } from "../table/coach.js";
import { costsOf, nextStretch, ownMistakes, ownTeams, reviewOf, toldOf } from "./state.js";

/** @import { Analysis } from "../analysis/playing.js" */
/** @import { Fresh } from "../lib/store.js" */
/** @import { Moment, Review, Try } from "./state.js" */

/** Under this the tab keeps the findings over a reload. */
const KEY = "review";

/** @typedef {{side?: string, chosen?: number | null}} Choices The reader's team, and a rating. */

/** @type {(analysis: Analysis, choices?: Choices) => void} */
export function beginReview({ store, setup }, { side, chosen } = {}) {
  const [{ tree }, kept] = [store.state, recall(KEY, { name: "", turns: [] }, THIS_TAB)];
  store.set({
    review: { ...reviewOf(tree, kept, playersOf(setup, tree.head.tags, chosen)), side },
  });
  scrollTo({ top: 0 });
}

/** @type {(analysis: Analysis, answer: Promise<any>) => Promise<any>} */
const awaiting = ({ setup, store }, answer) =>
  noticingCompilation(setup.name, answer, () => store.set({ isCompiling: true }));

/** @param {Analysis} analysis */
export function followReview(analysis) {
  const { store, board } = analysis;
  store.follow(
    ({ review }) => [review?.line, review?.turns, review?.side],
    (_, fresh) => store.state.review && advance(analysis, store.state.review, fresh),
    (error) => {
      store.set({ review: undefined });
      report(error);
    },
  );
  store.follow(
    (state) => viewOf(state) && state.review?.moment,
    (moment) => {
      const turn = moment && store.state.review?.turns[moment.items[0].number - 1];
      const { good = [], bad = [], lit = [] } = turn ? toldOf(moment, turn) : {};
      board.hint(good, bad);
      board.light(lit);
    },
  );
}

/** @type {(analysis: Analysis, review: Review, fresh: Fresh) => Promise<void>} */
async function advance(analysis, review, fresh) {
  const [{ store, setup }, { name, game, players, side }, stretch] = [
    analysis,
    review,
    nextStretch(review),
  ];
  /** @type {(question: string, asked: object) => Promise<any>} */
  const ask = (question, asked) =>
    awaiting(
      analysis,
      retrying(() => fresh(backend.askCoach(question, asked))),
    );
  if (stretch) {
    const turns = [...review.turns, ...(await ask("review", stretch))];
    remember(KEY, { name, turns }, THIS_TAB);
    return store.update(withReview, { turns });
  }
  const summary = await ask("summary", { game, findings: review.turns, players, reader: side });
  const [own, ...others] = ownTeams({ ...review, summary });
  keepMistakes(setup.name, game, ownMistakes({ ...review, summary }));
  if (own && !others.length) keepHabits(setup.name, game, review.line, costsOf(review, own));
  store.update(withReview, { summary });
  announce(`${tr("The review is ready.")} ${summary.heading}`);
}

/**
 * A try at a better move than the one of the moment on the board.
 * @type {(analysis: Analysis, typed: string) => Promise<boolean>} Whether it is a legal one.
 */
export async function attempt(analysis, typed) {
  const { store, board } = analysis;
  const { game, players, turns, moment } = /** @type {Review & {moment: Moment}} */ (
    store.state.review
  );
  const [turn, { position }] = [turns[moment.items[0].number - 1], here(store.state.tree)];
  /** @type {(tried: Try) => Fresh} What was awaited before it is overtaken. */
  const tell = (tried) => {
    store.update(withTry, tried);
    if (tried.kind === "found" || tried.kind === "good") sound("chime");
    return store.since(({ review }) => review?.moment);
  };
  try {
    const moves = [typed, turn.move, turn.better ?? turn.move];
    const views = Promise.all(moves.map((each) => board.views.of(position, each)));
    const [tried, played, better] = await tell(moment.tried)(views);
    const move = tried.step?.text ?? typed;
    report();
    if (tried.position === played.position) tell({ kind: "played" });
    else {
      const fresh = tell({ kind: "checking" });
      const ask = (/** @type {string} */ question) =>
        fresh(awaiting(analysis, backend.askCoach(question, { game, position, move, players })));
      const finding = tried.position === better.position ? undefined : await ask("judge");
      const after = { move, position: tried.position, isOver: Boolean(tried.result) };
      if (finding?.label) tell({ kind: "wrong", move, finding });
      else tell({ kind: finding ? "good" : "found", ...after, merit: await ask("merit") });
    }
    return true;
  } catch (error) {
    if (error instanceof Stale) return true;
    tell({ kind: "untried" });
    report(error);
    return false;
  }
}
