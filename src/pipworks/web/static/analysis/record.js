/** The panels that take a study in and out, and the dialog for its rules. */

import { Button, Dialog, FileField, Form } from "../lib/controls.js";
import { copyText } from "../lib/dom.js";
import { tr, trAs } from "../lib/language.js";
import { announce, report } from "../lib/notices.js";
import { html, useRef, useState } from "../lib/ui.js";
import { OptionFields, RuleSets } from "../options/fields.js";
import { gameOf, optionsOf } from "../options/state.js";
import { downloadStudy, studyText } from "../study/exporting.js";
import { titlesOf, usualTitle } from "../study/games.js";
import { hasMoves, setHead } from "../study/tree.js";
import { openFile, playUnder, rework, turnTo } from "./files.js";
import { edited } from "./state.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { RuleChoices } from "../types.js" */
/** @import { Props } from "./page.js" */

/** @typedef {{current: HTMLInputElement | HTMLTextAreaElement | null}} FieldRef */

/** @param {Props} props */
export function RecordPanel({ analysis, state: { tree, shown, record, copied, turningTo } }) {
  const [{ store, board }, titles] = [analysis, titlesOf(tree)];
  /** @type {FieldRef[]} */
  const [recordField, positionField] = [useRef(null), useRef(null)];
  /** @type {(what: "record" | "position", field: FieldRef) => Promise<void>} */
  const copy = async (what, { current }) => {
    if (current) await copyText(current);
    store.set({ copied: what });
    announce(tr("Copied."));
  };
  const copyRecord = async () => {
    store.set({ record: await studyText(tree) });
    await null; // The field is drawn by then.
    await copy("record", recordField);
  };
  const rename = (/** @type {Typed} */ { currentTarget: { value } }) =>
    store.update(edited, (now) => setHead(now, { title: value }, "title"));
  const turn = (/** @type {Typed} */ { currentTarget: { value } }) => {
    report();
    turnTo(analysis, Number(value)).catch(report);
  };
  const holds =
    titles.length > 2
      ? tr("The record holds all {number} games.", { number: titles.length })
      : tr("The record holds both games.");

  return html`<section class="panel paste" aria-label=${tr("The record")}>
    <div class="row">
      <label for="study-title">${trAs("noun", "Study")}</label>
      <input id="study-title" type="text" maxlength="100" autocomplete="off" value=${tree.head.title}
        placeholder=${hasMoves(tree) ? usualTitle(tree) : tr("A name for it")} onInput=${rename} />
    </div>
    <div id="games" class="row" hidden=${titles.length < 2}>
      <label for="which-game">${tr("Game")}</label>
      <select id="which-game" value=${turningTo ?? tree.head.index} onChange=${turn}>
        ${titles.map((title, n) => html`<option value=${n}>${n + 1}. ${title}</option>`)}
      </select>
    </div>
    <div class="menu">
      <${Button} id="download" onClick=${() => downloadStudy(tree)}>${tr("Download record")}<//>
      <${Button} id="copy-record" onClick=${copyRecord}>${copied === "record" ? tr("Copied") : tr("Copy record")}<//>
      <${Button} onClick=${() => store.set({ dialog: "details" })}>${tr("Players and result")}<//>
      <${Button} id="image" onClick=${() => board.saveImage()}>${tr("Save image")}<//>
    </div>
    <p id="all-games" class="quiet" hidden=${titles.length < 2}>${holds}</p>
    <textarea id="record" ref=${recordField} rows="5" readonly aria-label=${tr("The record's text")} value=${record} hidden=${!record} />
    <div class="row">
      <label for="position">${tr("Position")}</label>
      <input id="position" ref=${positionField} type="text" readonly value=${shown?.view.position ?? ""} />
      <${Button} id="copy" onClick=${() => copy("position", positionField)}>${copied === "position" ? tr("Copied") : trAs("verb", "Copy")}<//>
    </div>
  </section>`;
}

/** @param {Props} props */
export function Opening({ analysis }) {
  const pasted = useRef(/** @type {FieldRef["current"]} */ (null));
  return html`<${Form} id="paste" class="panel paste" onSubmit=${() => openFile(analysis, new Blob([pasted.current?.value ?? ""]))}>
    <label for="pasted">${tr("Paste a position or a record")}</label>
    <textarea id="pasted" ref=${pasted} rows="2" placeholder=${tr("Bare moves will do")} required spellcheck=${false} autocapitalize="none" />
    <button type="submit">${tr("Open it")}</button>
    <label for="upload">${tr("Or open a record file")}</label>
    <${FileField} id="upload" onFile=${(/** @type {File} */ file) => openFile(analysis, file, file.name.replace(/\.\w+$/, ""))} />
  <//>`;
}

/** @param {Props & {choices: RuleChoices}} props */
export function OtherRules({ analysis, choices }) {
  const [options, change] = useState(optionsOf(choices));
  // A file that is still being read when the form is sent has its say too.
  const latest = useRef(options);
  latest.current = options;
  const close = () => analysis.store.set({ dialog: undefined });
  const submit = async () => {
    const game = gameOf(choices, latest.current);
    close();
    await rework(analysis, (tree) => playUnder(analysis.setup, tree, game));
    scrollTo({ top: 0 });
  };
  return html`<${Dialog} id="options-dialog" title=${tr("Board and rules")} onClose=${close}>
    <${Form} id="other-rules" onSubmit=${submit}>
      <${RuleSets} choices=${choices} options=${options} onChange=${change} />
      <${OptionFields} choices=${choices} options=${options} onChange=${change} />
      <div class="sheet-foot"><button type="submit" class="primary">${tr("Analyse under these rules")}</button></div>
    <//>
  <//>`;
}
