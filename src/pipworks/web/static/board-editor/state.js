/** The board editor: the board that was last checked, and the edits that wait to be. */

import { tr } from "../lib/language.js";

/**
 * @typedef {{name: string, radius: number, sides: number[], starts: Record<string, string[]>,
 *   hexagons: Record<string, number[]>}} Draft
 * @typedef {{key: string, x: number, y: number}} Place
 * @typedef {{game: string, draft: Draft, file: string, hexagons: Place[], notches: Place[],
 *   sides: string[], usualStarts: Record<string, Draft["starts"]>, builtIn: string[],
 *   warnings: string[]}} Checked
 * @typedef {{kind: "name", name: string} | {kind: "size", radius: number}
 *   | {kind: "side", hexagon: string, side: number, number: number}
 *   | {kind: "forget", hexagon: string} | {kind: "start", piece: number, notch: string}} Edit
 * @typedef {{id: string, name: string, updated: number}} KeptBoard Its `id` is its game's text.
 */
/**
 * @typedef {object} State
 * @property {Checked} board
 * @property {Edit[]} edits The oldest first. One that is refused leaves the board as it was.
 * @property {boolean} isOwn Whether an edit replaces the board in the list. It does not if the
 *   board came out the same as another there.
 * @property {string} hexagon The one that is being numbered. It is empty for all of them.
 * @property {number} piece Among the starts of all seats.
 * @property {{field: string, text: string}} [typing] What is in a field and is no edit yet.
 * @property {{game: string, words: string}} [playtest]
 * @property {string} picture Its address.
 * @property {KeptBoard[]} kept
 * @property {boolean} isStored Whether that list will outlast the page.
 */

/** @type {(board: Checked, picture: string, kept: KeptBoard[]) => State} */
export const opened = (board, picture, kept) => ({
  ...{ board, edits: [], isOwn: true, hexagon: "", piece: 0 },
  ...{ picture, kept, isStored: true },
});

/** @type {(board: Checked, draft: Draft, edit: Edit) => Draft} A built-in board loses its name. */
export function edited({ builtIn, usualStarts }, before, edit) {
  const draft = { ...before, name: builtIn.includes(before.name) ? tr("my board") : before.name };
  switch (edit.kind) {
    case "name":
      return edit.name === before.name ? draft : { ...draft, name: edit.name };
    case "size":
      return { ...draft, radius: edit.radius, starts: usualStarts[edit.radius], hexagons: {} };
    case "side": {
      const sides = sidesOf(draft, edit.hexagon).with(edit.side, edit.number);
      if (!edit.hexagon) return { ...draft, sides };
      return { ...draft, hexagons: { ...draft.hexagons, [edit.hexagon]: sides } };
    }
    case "forget": {
      const { [edit.hexagon]: _, ...hexagons } = draft.hexagons;
      return { ...draft, hexagons };
    }
    case "start": {
      // A piece that is already there takes the notch that is left.
      const left = piecesOf(draft)[edit.piece]?.notch;
      const swapped = (/** @type {string} */ notch) =>
        notch === left ? edit.notch : notch === edit.notch && left ? left : notch;
      const starts = Object.entries(draft.starts).map(([seat, own]) => [seat, own.map(swapped)]);
      return { ...draft, starts: Object.fromEntries(starts) };
    }
  }
}

/** @type {(state: State) => Draft} As the fields show it, with the edits that are on their way. */
export const draftOf = ({ board, edits }) =>
  edits.reduce((draft, edit) => edited(board, draft, edit), board.draft);

/** @type {(draft: Draft, hexagon: string) => number[]} */
export const sidesOf = ({ hexagons, sides }, hexagon) => hexagons[hexagon] ?? sides;

/** @type {(draft: Draft) => {name: string, notch: string}[]} */
export const piecesOf = ({ starts }) =>
  Object.entries(starts).flatMap(([seat, own]) =>
    own.map((notch, n) => ({ name: `${seat}${n + 1}`, notch })),
  );

/** @type {(state: State) => string} What to ask before the size changes, if that drops anything. */
export function sizeQuestion(state) {
  const { hexagons, starts, radius } = draftOf(state);
  const numbers = Object.keys(hexagons).length > 0;
  const placed = JSON.stringify(starts) !== JSON.stringify(state.board.usualStarts[radius]);
  if (numbers && placed)
    return tr(
      "Another size drops the numbers given to single hexagons and the starts that you placed. Go on?",
    );
  if (numbers) return tr("Another size drops the numbers given to single hexagons. Go on?");
  return placed ? tr("Another size drops the starts that you placed. Go on?") : "";
}

/**
 * Puts a board in the editor, and in the list unless it is built in.
 * @param {State} state
 * @param {Checked} board
 * @param {number} now
 * @param {boolean} [isEdit] Whether it is the board that was in the editor, changed.
 * @returns {State}
 */
export function withBoard(state, board, now, isEdit = false) {
  const [{ game, draft }, earlier] = [board, state.board.game];
  const hexagon = board.hexagons.some(({ key }) => key === state.hexagon) ? state.hexagon : "";
  const piece = state.piece < piecesOf(draft).length ? state.piece : 0;
  const shown = { ...state, board, hexagon, piece };
  if (!game.includes("board=custom:")) return shown;
  const isListed = state.kept.some(({ id }) => id === game);
  const replaced = isEdit && state.isOwn ? [game, earlier] : [game];
  const others = state.kept.filter(({ id }) => !replaced.includes(id));
  const isOwn = game === earlier ? state.isOwn : !isEdit || !isListed;
  return { ...shown, isOwn, kept: [{ id: game, name: draft.name, updated: now }, ...others] };
}
