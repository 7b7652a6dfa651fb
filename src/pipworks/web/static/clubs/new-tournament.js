/** The form for a tournament. All that it needs is the time that there is. */

import { call } from "../backend.js";
import { Dialog, Form } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { LOCALE, tr, trAs } from "../lib/language.js";
import { html, useAnswer, useState } from "../lib/ui.js";
import { OptionFields, RuleSets } from "../options/fields.js";
import { gameOf, optionsOf } from "../options/state.js";
import { TextField } from "./parts.js";
import { clockText, FORMATS, roundsText } from "./words.js";

/** @import { Typed } from "../lib/ui.js" */
/** @import { Timetable } from "../types.js" */
/** @import { Offer } from "./club-page.js" */

const MINUTES = [20, 30, 45, 60, 75, 90, 120, 150, 180];
const inMinutes = new Intl.NumberFormat(LOCALE, {
  style: "unit",
  unit: "minute",
  unitDisplay: "long",
});
const USUAL = {
  name: "",
  format: "swiss",
  time: "90",
  rounds: "",
  minutes: "",
  increment: "",
  computer: false,
  real_boards: false,
};

/** @param {{club: string, offers: Offer[], onClose: () => void}} props */
export function NewTournament({ club, offers, onClose }) {
  const [form, setForm] = useState({ ...USUAL, offer: 0, options: optionsOf(offers[0].choices) });
  const { choices, hasComputer } = offers[form.offer];
  const set = (/** @type {Partial<typeof form>} */ fields) =>
    setForm((now) => ({ ...now, ...fields }));
  const terms = {
    game: gameOf(choices, form.options),
    minutes: Number(form.time),
    rounds: Number(form.rounds) || null,
    clock: form.minutes
      ? { minutes: Number(form.minutes), increment: Number(form.increment) }
      : null,
  };
  /** @type {Timetable | undefined} */
  const plan = useAnswer(
    () => call("tournaments/plan", terms).catch(() => {}),
    [JSON.stringify(terms)],
  );
  const make = async () => {
    const { name, format, real_boards } = form;
    const more = { name, format, real_boards, computer: form.computer && hasComputer };
    const { id } = await call("tournaments/create", { club_id: club, ...terms, ...more });
    await leaveFor(`/tournaments/${id}`);
  };
  const typed = (/** @type {keyof typeof USUAL} */ key) => ({
    id: `new-${key}`,
    value: form[key],
    onInput: (/** @type {Typed} */ { currentTarget }) => set({ [key]: currentTarget.value }),
  });
  const check = (/** @type {"computer" | "real_boards"} */ key, /** @type {string} */ words) =>
    html`<label class="check"><input type="checkbox" checked=${form[key]} onChange=${() => set({ [key]: !form[key] })} />${words}</label>`;
  const radios = (
    /** @type {string} */ label,
    /** @type {[string, boolean, () => void][]} */ each,
  ) =>
    html`<div class="rule-sets" role="radiogroup" aria-label=${label}>
      ${each.map(([words, checked, onChange]) => html`<label><input type="radio" name=${label} checked=${checked} onChange=${onChange} /><strong>${words}</strong></label>`)}
    </div>`;
  const fitted = form.format === "swiss" ? plan : null;
  const rules = {
    choices,
    options: form.options,
    onChange: (/** @type {Function} */ change) =>
      setForm((now) => ({ ...now, options: change(now.options) })),
  };
  return html`<${Dialog} id="new-tournament" title=${tr("New tournament")} onClose=${onClose}>
    <${Form} onSubmit=${make}>
      ${radios(
        trAs("which of the two", "Game"),
        offers.map((each, offer) => [
          each.choices.title,
          offer === form.offer,
          () => set({ offer, options: optionsOf(each.choices) }),
        ]),
      )}
      <${RuleSets} ...${rules} />
      ${radios(
        tr("Format"),
        Object.entries(FORMATS).map(([format, words]) => [
          words,
          format === form.format,
          () => set({ format }),
        ]),
      )}
      <div class="row">
        <label for="new-time">${tr("Time available")}</label>
        <select ...${typed("time")}>${MINUTES.map((each) => html`<option value=${each}>${inMinutes.format(each)}</option>`)}</select>
      </div>
      <p id="plan" class="verdict" role="status">${planText(plan, form.format, terms.minutes)}</p>
      ${hasComputer && check("computer", tr("The computer plays, instead of a bye"))}
      <details>
        <summary>${tr("More choices")}</summary>
        <${TextField} id="new-name" label=${tr("Name")} required=${false} value=${form.name} onValue=${(/** @type {string} */ name) => set({ name })} />
        <div class="inline">
          <div class="stacked"><label for="new-rounds">${tr("Rounds")}</label><input type="number" min="1" max="200" placeholder=${fitted?.rounds} ...${typed("rounds")} /></div>
          <div class="stacked"><label for="new-minutes">${tr("Minutes")}</label><input type="number" min="0.5" max="600" step="0.5" placeholder=${fitted?.clock.minutes} required=${!!form.increment} ...${typed("minutes")} /></div>
          <div class="stacked"><label for="new-increment">${tr("+ seconds")}</label><input type="number" min="0" max="600" placeholder=${fitted?.clock.increment} ...${typed("increment")} /></div>
        </div>
        ${check("real_boards", tr("Every game is on a real board"))}
        <${OptionFields} ...${rules} />
      </details>
      <button type="submit" class="primary">${tr("Create the tournament")}</button>
    <//>
  <//>`;
}

/** @type {(plan: Timetable | undefined, format: string, minutes: number) => unknown} */
function planText(plan, format, minutes) {
  if (format !== "swiss")
    return tr(
      "Everyone plays everyone. The clock is fitted to the time once you know who is playing.",
    );
  if (!plan) return "";
  const time = inMinutes.format(plan.minutes);
  return html`<strong>${roundsText(plan.rounds)} · ${clockText(plan.clock)}</strong><br />
    ${plan.minutes > minutes ? tr("That may take {time}, which is more than you have.", { time }) : tr("Allow up to {time}.", { time })}`;
}
