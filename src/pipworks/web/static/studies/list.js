/** "My studies": the list of those that this browser keeps, to open, download or delete. */

import { Button, GlyphButton } from "../lib/controls.js";
import { tr, trAs, trCount } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { focusOn, html, useLayoutEffect, useRef, useState, useStore } from "../lib/ui.js";
import { downloadStudy } from "../study/exporting.js";
import { KeptRow, when } from "./rows.js";
import { library, linkTo, shelf } from "./shelf.js";

/** @import { Row } from "./shelf.js" */

const ROWS_AT_FIRST = 5;
export const TROUBLES = {
  full: tr(
    "This browser's storage is full, so the latest changes last no longer than this tab. Download the study, or delete others to make room.",
  ),
  refused: tr(
    "This browser refuses to store studies, so they last no longer than this tab. Download what you want to keep.",
  ),
};

/**
 * @param {object} props
 * @param {Record<string, string>} props.titles Of every game, by its name.
 * @param {string} [props.current] The study on the board.
 * @param {(id: string) => unknown} [props.onDeleted]
 */
export function MyStudies({ titles, current, onDeleted }) {
  const [{ rows, trouble }, [isWhole, setWhole]] = [useStore(shelf), useState(false)];
  const [heading, list] = [useRef(null), useRef(/** @type {HTMLElement | null} */ (null))];
  const shown = isWhole ? rows : rows.slice(0, ROWS_AT_FIRST);
  useLayoutEffect(() => {
    if (isWhole) list.current?.querySelectorAll("a")[ROWS_AT_FIRST]?.focus();
  }, [isWhole]);

  const row = (/** @type {Row} */ entry) => {
    const { id, title, name, updated, isUnsaved } = entry;
    const save = async () => {
      const study = await library.read(id);
      if (!study) throw new Error(tr("that study has been deleted"));
      await downloadStudy(study);
    };
    const remove = async () => {
      if (!confirm(tr("Delete the study “{title}”? That is for good.", { title }))) return;
      await library.remove(id);
      onDeleted?.(id);
      announce(tr("The study is deleted."));
      focusOn(heading);
    };
    const where = isUnsaved
      ? tr("only in this tab")
      : id === current
        ? tr("on the board")
        : when(updated);
    return html`<${KeptRow} key=${id} class=${isUnsaved ? "unsaved" : ""} address=${linkTo(entry)} title=${title}
      about="${titles[name]} · ${sizeOf(entry)} · ${where}" isCurrent=${id === current}>
      <${GlyphButton} glyph="download" label=${tr("Download {title}", { title })} title=${trAs("verb", "Download")} onClick=${save} />
      <${GlyphButton} glyph="delete" label=${tr("Delete {title}", { title })} title=${tr("Delete")} onClick=${remove} />
    <//>`;
  };

  return html`<section id="my-studies" class="kept" aria-labelledby="studies-title" hidden=${!rows.length}>
    <h2 id="studies-title" ref=${heading} tabindex="-1">${tr("My studies")}</h2>
    ${trouble && html`<p class="notice">${TROUBLES[trouble]}</p>`}
    <ul id="study-list" ref=${list}>${shown.map(row)}</ul>
    <${Button} hidden=${shown.length === rows.length} onClick=${() => setWhole(true)}>${tr("Show all {number}", { number: rows.length })}<//>
    <p class="quiet">${tr("Studies are kept in this browser alone, until you delete them or clear its data. Download one for a copy, or to go on elsewhere.")}</p>
  </section>`;
}

/** @param {Row} row */
function sizeOf({ games, moves }) {
  if (games > 1) return trCount("{count} game", "{count} games", games);
  return trCount("{count} move", "{count} moves", moves);
}
