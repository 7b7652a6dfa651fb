/** Asking the coach for a review, a few turns at a time, and for its verdict on a try. */

import { viewOf, withReview, withTry } from "../analysis/state.js";
import * as backend from "../backend.js";
import { announce, report, retrying } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { Stale } from "../lib/store.js";
import { keepMistakes } from "../puzzles/mistakes.js";
import { here } from "../study/tree.js";
import { noticingCompilation } from "../table/advice.js";
import { nextStretch, ownMistakes, reviewOf, toldOf } from "./state.js";

/** @import { Analysis } from "../analysis/playing.js" */
/** @import { Fresh } from "../lib/store.js" */
/** @import { Moment, Review, Try } from "./state.js" */

/** Under this the tab keeps the findings over a reload. */
const KEY = "review";

/** @param {Analysis} analysis */
export function beginReview({ store }) {
  const kept = recall(KEY, { name: "", turns: [] }, THIS_TAB);
  store.set({ review: reviewOf(store.state.tree, kept) });
  scrollTo({ top: 0 });
}

/** @type {(analysis: Analysis, answer: Promise<any>) => Promise<any>} */
const awaiting = ({ setup, store }, answer) =>
  noticingCompilation(setup.name, answer, () => store.set({ isCompiling: true }));

/** @param {Analysis} analysis */
export function followReview(analysis) {
  const { store, board } = analysis;
  store.follow(
    ({ review }) => [review?.line, review?.turns],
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
      const { good = [], bad = [] } = turn ? toldOf(moment, turn) : {};
      board.hint(good, bad);
    },
  );
}

/** @type {(analysis: Analysis, review: Review, fresh: Fresh) => Promise<void>} */
async function advance(analysis, review, fresh) {
  const [{ store, setup }, { name, game }, stretch] = [analysis, review, nextStretch(review)];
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
  const seats = store.state.tree.head.tags.Seats ?? "";
  const summary = await ask("summary", { game, findings: review.turns, seats });
  keepMistakes(setup.name, game, ownMistakes({ ...review, summary }));
  store.update(withReview, { summary });
  announce(`The review is ready. ${summary.heading}`);
}

/**
 * A try at a better move than the one of the moment on the board.
 * @type {(analysis: Analysis, typed: string) => Promise<boolean>} Whether it is a legal one.
 */
export async function attempt(analysis, typed) {
  const { store, board } = analysis;
  const { game, turns, moment } = /** @type {Review & {moment: Moment}} */ (store.state.review);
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
    else if (tried.position === better.position) tell({ kind: "found", move });
    else {
      const judged = awaiting(analysis, backend.askCoach("judge", { game, position, move }));
      const finding = await tell({ kind: "checking", move })(judged);
      tell(finding.label ? { kind: "wrong", move, finding } : { kind: "good", move });
    }
    return true;
  } catch (error) {
    if (error instanceof Stale) return true;
    tell({ kind: "untried" });
    report(error);
    return false;
  }
}
