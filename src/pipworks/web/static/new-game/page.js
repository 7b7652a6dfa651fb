/** The new-game form, laid out. */

import { link } from "../backend.js";
import { Button, Form } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { remember } from "../lib/preferences.js";
import { classes, html, useRef, useStore } from "../lib/ui.js";
import { OptionFields, RuleSets } from "../options/fields.js";
import { areValid, gameOf } from "../options/state.js";
import { borrowing, LevelOptions, RatingField, rememberChoice } from "../rating/level-fields.js";
import * as states from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { OnChange } from "../options/fields.js" */
/** @import { Choice } from "../rating/levels.js" */
/** @import { Offer, State } from "./state.js" */

/** @typedef {{store: Store<State>, state: State, offer: Offer}} Props */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

/** @param {{store: Store<State>, offer: Offer, picture?: string, onStart: (form: HTMLFormElement) => unknown}} props */
export function NewGamePage({ store, offer, picture, onStart }) {
  const [state, form] = [useStore(store), useRef(/** @type {any} */ (null))];
  const [{ options, rules }, { choices, position }] = [state, offer];
  const [props, game] = [{ store, state, offer }, gameOf(choices, options)];
  /** @type {OnChange} */
  const change = (alter, set) => {
    store.set({ options: alter(store.state.options) });
    if (set) remember(`rules:${choices.name}`, set);
  };
  const choosing = { choices, options, onChange: change };
  const leave = (/** @type {string} */ path) => () =>
    areValid(choices, options)
      ? leaveFor(link(`${path}/${choices.name}`, { game }))
      : form.current.querySelector("[data-option] :invalid").reportValidity();
  const isPitched = rules.differs || (!position && choices.sets.length > 1);

  return html`<main class="narrow">
    <h1>A new game of ${choices.title}</h1>
    <${Form} id="new-game" ref=${form} novalidate onSubmit=${() => onStart(form.current)}>
      ${position && html`<img class="set-position" src=${picture} alt="The position to start from" />`}
      ${!position && html`<${RuleSets} ...${choosing} chosen=${(state.told === game && rules.set) || undefined} />`}
      <p id="rule-set" class=${classes("pitch", !rules.differs && "quiet")} data-name=${rules.set} hidden=${!isPitched}>${rules.pitch}</p>
      <${Players} ...${props} />
      <${TableTerms} ...${props} />
      ${!position && choices.fields.length > 0 && html`<fieldset><legend>Options</legend><${OptionFields} ...${choosing} /></fieldset>`}
      <div id="warnings">${rules.warnings.map((warning) => html`<p class="nudge">${warning}</p>`)}</div>
      <div class="start"><button class="primary" type="submit">Start the game</button></div>
      <div class="buttons" hidden=${Boolean(position)}>
        <${Button} onClick=${leave("/analysis")}>Analyse with these options<//>
        <${Button} onClick=${leave("/rules")} hidden=${!offer.hasBook}>Print with these options<//>
      </div>
    <//>
    <h2>How to play</h2>
    <dl id="how-to-play" class="rules">${rules.paragraphs.map(([heading, text]) => html`<dt>${heading}</dt><dd>${text}</dd>`)}</dl>
  </main>`;
}

/** @param {Props} props */
function Players({ store, state, offer }) {
  const [{ scale }, { name }, { isLocal, server }] = [state.rules, offer.choices, offer];
  const field = (/** @type {Offer["seats"][0]} */ { seat, title }, /** @type {number} */ place) => {
    const holder = states.holderOf(state, place);
    const choose = (/** @type {Typed} */ { currentTarget: { value } }) => {
      store.update(states.withHolder, place, value);
      if (scale) rememberChoice(name, store.state.levels[place].choice, scale);
    };
    const rate = (/** @type {Choice} */ choice) => store.update(states.withLevel, place, choice);
    const rename = (/** @type {Typed} */ { currentTarget: { value } }) =>
      store.update(states.withPerson, place, { name: value });
    return html`<div class="field" data-seat=${seat}>
      <label for="seat-${seat}">${title}</label>
      <select id="seat-${seat}" value=${holder} onChange=${choose}>
        <option value="human">On this screen</option>
        ${!isLocal && html`<option value="open">A friend, by link</option>`}
        ${scale && html`<${LevelOptions} scale=${scale} isAmongPeople />`}
      </select>
      ${scale && html`<${RatingField} name=${name} scale=${scale} choice=${state.levels[place].choice} onChoice=${rate} label="the rating for ${title}" />`}
      <input type="text" maxlength=${offer.nameLength} placeholder="Name (optional)" autocomplete="off" hidden=${holder !== "human"}
        aria-label="Name of the person playing ${title}" value=${state.people[place].name} onInput=${rename} />
    </div>`;
  };
  const online =
    server && html`With friends elsewhere, <a href=${server} rel="noreferrer">play online</a>.`;
  const hasComputer = state.levels.some(({ choice }) => choice.level);
  return html`<fieldset>
    <legend>Who plays</legend>
    <p class="quiet">One person may take several seats. ${isLocal ? online : "Friends elsewhere join by a link that you get next."}</p>
    ${offer.seats.map(field)}
    <p id="partners" class="quiet" role="status">${states.aboutPartners(state) || null}</p>
    <p id="borrowing" class="quiet" role="status">${(scale && hasComputer && borrowing(scale)) || null}</p>
  </fieldset>`;
}

/** @param {Props} props */
function TableTerms({ store, state, offer }) {
  const { clock, times, isPublic, isAssisted } = state;
  /** @type {(id: keyof State["times"], label: string, least: number, most: number) => unknown} */
  const time = (id, label, least, most) =>
    html`<div class="field">
      <label for=${id}>${label}</label>
      <input id=${id} type="number" required min=${least} max=${most} value=${times[id]}
        onInput=${(/** @type {Typed} */ event) => store.set({ times: { ...times, [id]: event.currentTarget.value } })} />
    </div>`;
  return html`<fieldset>
    <legend>The table</legend>
    <div class="field">
      <label for="clock">Clock</label>
      <select id="clock" value=${clock} onChange=${(/** @type {any} */ event) => store.set({ clock: event.currentTarget.value })}>
        <option value="">None</option>
        <option value="minutes">Minutes a player</option>
        <option value="days">Days a move</option>
      </select>
    </div>
    ${clock === "minutes" && [time("minutes", "Minutes", 1, 600), time("increment", "Seconds added a move", 0, 600)]}
    ${clock === "days" && time("days", "Days", 1, 30)}
    <label class="check" hidden=${offer.isLocal}>
      <input type="checkbox" checked=${isPublic} onChange=${() => store.set({ isPublic: !isPublic })} /> List it in the lobby, for anyone to join or watch
    </label>
    <label class="check" hidden=${!states.isBetweenPeople(state)}>
      <input type="checkbox" checked=${isAssisted} onChange=${() => store.set({ isAssisted: !isAssisted })} /> Allow hints and take-backs
    </label>
  </fieldset>`;
}
