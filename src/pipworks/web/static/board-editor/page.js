/** The board editor, laid out. */

import { link } from "../backend.js";
import { Button, FileField, GlyphButton } from "../lib/controls.js";
import { download } from "../lib/dom.js";
import { tr, trAs, trCount } from "../lib/language.js";
import { announce, report } from "../lib/notices.js";
import { focusOn, html, useRef, useStore } from "../lib/ui.js";
import { KeptRow, when } from "../studies/rows.js";
import { draftOf, piecesOf, sidesOf, sizeQuestion } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Editing } from "./editing.js" */
/** @import { KeptBoard, Place, State } from "./state.js" */

/** @typedef {{editing: Editing, state: State}} Props */
/** @typedef {{current: HTMLInputElement | null}} FieldRef */

/** @type {Record<string, string>} */
const SIDES = {
  NE: trAs("compass", "NE"),
  E: trAs("compass", "E"),
  SE: trAs("compass", "SE"),
  SW: trAs("compass", "SW"),
  W: trAs("compass", "W"),
  NW: trAs("compass", "NW"),
};
const HEXAGONS_BY_RADIUS = { 2: 19, 3: 37, 4: 61 };

/** @param {{editing: Editing, nameLength: number}} props */
export function EditorPage({ editing, nameLength }) {
  const [state, firstSide] = [useStore(editing.store), useRef(null)];
  const [{ board, playtest }, props] = [state, { editing, state, firstSide }];
  const save = async () => {
    const { file, draft } = await editing.settled();
    download(new Blob([file]), `${draft.name.replace(/[^\p{L}\p{N}]+/gu, "-")}.toml`);
  };
  /** @type {(path: string) => object} A field's last change may still be on its way. */
  const leading = (path) => ({
    href: link(`${path}/${editing.name}`, { game: board.game }),
    onClick: async (/** @type {Event} */ event) => {
      event.preventDefault();
      location.assign(link(`${path}/${editing.name}`, { game: (await editing.settled()).game }));
    },
  });
  return html`<main id="workshop" class="workshop" data-game=${board.game}>
    <section aria-label=${tr("The board")}>
      <${Plan} ...${props} />
      <p class="quiet">${tr("Our board is a reconstruction. If you know the real one, or want your own, enter it here. Pick a hexagon to number it alone, or a notch to start a piece there.")}</p>
      <ul id="warnings" class="warnings" aria-label=${tr("Warnings")} aria-live="polite">
        ${board.warnings.map((text) => html`<li key=${text} class="nudge">${text}</li>`)}
      </ul>
    </section>
    <div>
      <${Fields} ...${props} nameLength=${nameLength} />
      <div class="buttons">
        <a class="button primary" ...${leading("/new")}>${tr("Play it")}</a>
        <a class="button" ...${leading("/rules")}>${tr("Print it")}</a>
        <${Button} onClick=${() => editing.playtest()}>${tr("Playtest it")}<//>
        <${Button} onClick=${save}>${tr("Save the board file")}<//>
      </div>
      <p id="findings" role="status">${playtest?.game === board.game && playtest.words}</p>
      <label for="load">${tr("Open a board file")}</label> <${FileField} id="load" onFile=${(/** @type {File} */ file) => editing.open(file)} />
      <${MyBoards} ...${props} />
    </div>
  </main>`;
}

/** @param {Props & {firstSide: FieldRef}} props Its buttons are a pointer's short cuts to the lists. */
function Plan({ editing, state, firstSide }) {
  const { board, hexagon, piece, picture } = state;
  /** @type {(kind: string, chosen: string | undefined, choose: (key: string) => unknown) => (place: Place) => unknown} */
  const spot =
    (kind, chosen, choose) =>
    ({ key, x, y }) => {
      const press = () => {
        // Safari leaves the focus in a field when a button is clicked, and its number would go astray.
        if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
        return choose(key);
      };
      return html`<${Button} key=${key} class=${kind} aria-label=${kind === "notch" ? tr("notch {notch}", { notch: key }) : tr("hexagon {hexagon}", { hexagon: key })} aria-pressed=${key === chosen}
        tabindex="-1" style=${{ left: `${100 * x}%`, top: `${100 * y}%` }} onClick=${press} />`;
    };
  const number = async (/** @type {string} */ key) => {
    editing.store.set({ hexagon: key === hexagon ? "" : key });
    await null; // The fields are drawn by then.
    firstSide.current?.focus();
    firstSide.current?.select();
  };
  const start = (/** @type {string} */ notch) => void editing.make({ kind: "start", piece, notch });
  return html`<div class="plan">
    <img id="plan" src=${picture} alt=${tr("The board as it stands")} />
    <div id="places" style=${{ "--spot": `${70 / (2 * board.draft.radius + 1.5)}%` }}>
      ${board.hexagons.map(spot("hexagon", hexagon, number))}
      ${board.notches.map(spot("notch", piecesOf(draftOf(state))[piece]?.notch, start))}
    </div>
  </div>`;
}

/** @param {Props & {firstSide: FieldRef, nameLength: number}} props */
function Fields({ editing, state, firstSide, nameLength }) {
  const [{ board, hexagon, piece, typing }, draft, { store }] = [state, draftOf(state), editing];
  const pieces = piecesOf(draft);
  /** @type {(act: (value: string) => unknown) => (event: Typed) => unknown} */
  const given = (act) => (event) => act(event.currentTarget.value);
  /**
   * What is typed stands until it is committed.
   * @type {(field: string, value: string | number, commit: (input: HTMLInputElement) => unknown) => object}
   */
  const typed = (field, value, commit) => ({
    value: typing?.field === field ? typing.text : value,
    onInput: given((text) => store.set({ typing: { field, text } })),
    onBlur: () => store.set({ typing: undefined }),
    onChange: (/** @type {Typed} */ event) => {
      store.set({ typing: undefined });
      commit(event.currentTarget);
    },
  });
  const sideField = (/** @type {string} */ name, /** @type {number} */ side) => {
    const fault = tr(
      "the {direction} side needs a whole number from 1 to 12, so it stays as it was",
      { direction: SIDES[name] },
    );
    const field = typed(name, sidesOf(draft, hexagon)[side], ({ validity, valueAsNumber }) =>
      validity.valid
        ? editing.make({ kind: "side", hexagon, side, number: valueAsNumber })
        : report(new Error(fault)),
    );
    return html`<label>${SIDES[name]}<input type="number" min="1" max="12" required ref=${side ? undefined : firstSide} ...${field} /></label>`;
  };
  const resize = (/** @type {Typed} */ { currentTarget: field }) => {
    const [radius, question] = [Number(field.value), sizeQuestion(state)];
    if (question && !confirm(question)) field.value = String(draft.radius);
    else editing.make({ kind: "size", radius });
  };

  return html`<form id="draft" onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
    <fieldset>
      <legend>${tr("Side numbers")}</legend>
      <div class="row">
        <label for="scope">${trAs("side numbers of…", "Of")}</label>
        <select id="scope" value=${hexagon} onChange=${given((key) => store.set({ hexagon: key }))}>
          <option value="">${tr("every hexagon")}</option>
          ${board.hexagons.map(({ key }) => html`<option value=${key}>${draft.hexagons[key] ? tr("{hexagon} (its own)", { hexagon: key }) : key}</option>`)}
        </select>
      </div>
      <div id="sides" class="sides">${board.sides.map(sideField)}</div>
      <${Button} hidden=${!draft.hexagons[hexagon]} onClick=${() => editing.make({ kind: "forget", hexagon })}>${tr("Number it like the rest")}<//>
    </fieldset>
    <fieldset>
      <legend>${tr("The board")}</legend>
      <div class="row">
        <label for="board-name">${tr("Name")}</label>
        <input id="board-name" type="text" required maxlength=${nameLength}
          ...${typed("name", draft.name, ({ value }) => editing.make({ kind: "name", name: value }))} />
      </div>
      <div class="row">
        <label for="radius">${tr("Size")}</label>
        <select id="radius" value=${draft.radius} onChange=${resize}>
          ${Object.entries(HEXAGONS_BY_RADIUS).map(([radius, count]) => html`<option value=${radius}>${trCount("{count} hexagon", "{count} hexagons", count)}</option>`)}
        </select>
      </div>
    </fieldset>
    <fieldset>
      <legend>${trAs("where pieces start", "Starts")}</legend>
      <div class="row">
        <label for="piece">${tr("Piece")}</label>
        <select id="piece" value=${piece} onChange=${given((n) => store.set({ piece: Number(n) }))}>
          ${pieces.map(({ name }, n) => html`<option value=${n}>${name}</option>`)}
        </select>
        <label for="notch">${trAs("a piece starts in a notch", "in")}</label>
        <select id="notch" value=${pieces[piece]?.notch} onChange=${given((notch) => editing.make({ kind: "start", piece, notch }))}>
          ${board.notches.map(({ key }) => html`<option value=${key}>${key}</option>`)}
        </select>
      </div>
    </fieldset>
  </form>`;
}

/** @param {Props} props */
function MyBoards({ editing, state: { kept, board, isStored } }) {
  const heading = useRef(null);
  const row = (/** @type {KeptBoard} */ { id, name, updated }) => {
    const remove = () => {
      if (!confirm(tr("Delete the board “{name}”? That is for good.", { name }))) return;
      editing.remove(id);
      announce(tr("The board is deleted."));
      focusOn(heading);
    };
    const isCurrent = id === board.game;
    return html`<${KeptRow} key=${id} address=${link(`/boards/${editing.name}`, { game: id })} title=${name}
      about=${isCurrent ? tr("in the editor") : when(updated)} isCurrent=${isCurrent}>
      <${GlyphButton} glyph="delete" label=${tr("Delete {name}", { name })} title=${tr("Delete")} onClick=${remove} />
    <//>`;
  };
  return html`<section id="my-boards" class="kept" aria-labelledby="boards-title" hidden=${!kept.length}>
    <h2 id="boards-title" ref=${heading} tabindex="-1">${tr("My boards")}</h2>
    <p class="notice" role="alert" hidden=${isStored}>${tr("This browser has no room for these, or refuses to store them. Save the board file before you leave the page.")}</p>
    <ul id="board-list">${kept.toSorted((a, b) => b.updated - a.updated).map(row)}</ul>
    <p class="quiet">${tr("Boards are kept in this browser until you delete them or clear its data. Save a board's file for a copy.")}</p>
  </section>`;
}
