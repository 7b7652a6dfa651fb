/** The new-game form, laid out. */

import { link } from "../backend.js";
import { Button, Form } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr, trAs, trParts } from "../lib/language.js";
import { remember } from "../lib/preferences.js";
import { classes, html, useRef, useStore } from "../lib/ui.js";
import { OptionFields, RuleSets } from "../options/fields.js";
import { areValid, gameOf } from "../options/state.js";
import { borrowing, LevelOptions, RatingField, rememberChoice } from "../rating/level-fields.js";
import * as states from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Typed } from "../lib/ui.js" */
/** @import { OnChange } from "../options/fields.js" */
/** @import { Choice } from "../rating/levels.js" */
/** @import { Offer, State } from "./state.js" */

/** @typedef {{store: Store<State>, state: State, offer: Offer}} Props */

const BY_LINK = tr(
  "After each turn you send your friend a link, by any messaging app, and they send one back. There is no clock, and there are no hints.",
);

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
    <h1>${tr("A new game of {game}", { game: choices.title })}</h1>
    <${Form} id="new-game" ref=${form} novalidate onSubmit=${() => onStart(form.current)}>
      ${position && html`<img class="set-position" src=${picture} alt=${tr("The position to start from")} />`}
      ${!position && html`<${RuleSets} ...${choosing} chosen=${(state.told === game && rules.set) || undefined} />`}
      <p id="rule-set" class=${classes("pitch", !rules.differs && "quiet")} data-name=${rules.set} hidden=${!isPitched}>${rules.pitch}</p>
      <${Players} ...${props} />
      ${!states.isByLink(state, offer) && html`<${TableTerms} ...${props} />`}
      ${!position && choices.fields.length > 0 && html`<fieldset><legend>${tr("Options")}</legend><${OptionFields} ...${choosing} /></fieldset>`}
      <div id="warnings">${rules.warnings.map((warning) => html`<p class="nudge">${warning}</p>`)}</div>
      <div class="start"><button class="primary" type="submit">${tr("Start the game")}</button></div>
      <div class="buttons" hidden=${Boolean(position)}>
        <${Button} onClick=${leave("/analysis")}>${tr("Analyse with these options")}<//>
        <${Button} onClick=${leave("/rules")} hidden=${!offer.hasBook}>${tr("Print with these options")}<//>
      </div>
    <//>
    <h2>${tr("How to play")}</h2>
    <dl id="how-to-play" class="rules">${rules.paragraphs.map(([heading, text]) => html`<dt>${heading}</dt><dd>${text}</dd>`)}</dl>
  </main>`;
}

/** @param {Props} props */
function Players({ store, state, offer }) {
  const [{ scale }, { name }, { isLocal, server }] = [state.rules, offer.choices, offer];
  const isByLink = states.isByLink(state, offer);
  const field = (/** @type {Offer["seats"][0]} */ { seat, title }, /** @type {number} */ place) => {
    const holder = states.holderOf(state, place);
    const choose = (/** @type {Typed} */ { currentTarget: { value } }) => {
      store.update(isLocal ? states.withLocalHolder : states.withHolder, place, value);
      if (scale) rememberChoice(name, store.state.levels[place].choice, scale);
    };
    const rate = (/** @type {Choice} */ choice) => store.update(states.withLevel, place, choice);
    const rename = (/** @type {Typed} */ { currentTarget: { value } }) =>
      store.update(states.withPerson, place, { name: value });
    return html`<div class="field" data-seat=${seat}>
      <label for="seat-${seat}">${title}</label>
      <select id="seat-${seat}" value=${holder} onChange=${choose}>
        <option value="human">${tr("On this screen")}</option>
        <option value="open">${tr("A friend, by link")}</option>
        ${scale && html`<${LevelOptions} scale=${scale} isAmongPeople />`}
      </select>
      ${scale && html`<${RatingField} name=${name} scale=${scale} choice=${state.levels[place].choice} onChoice=${rate} label=${tr("the rating for {seat}", { seat: title })} />`}
      <input type="text" maxlength=${offer.nameLength} placeholder=${tr("Name (optional)")} autocomplete="off" hidden=${isByLink ? !states.leadsTeam(state, place) : holder !== "human"}
        aria-label=${tr("Name of the person playing {seat}", { seat: title })} value=${state.people[place].name} onInput=${rename} />
    </div>`;
  };
  const online =
    server &&
    trParts("For a live game with friends elsewhere, {link}.", {
      link: html`<a href=${server} rel="noreferrer">${tr("play online")}</a>`,
    });
  const hasComputer = state.levels.some(({ choice }) => choice.level);
  return html`<fieldset>
    <legend>${tr("Who plays")}</legend>
    <p class="quiet">${tr("One person may take several seats.")} ${isLocal ? online : tr("Friends elsewhere join by a link that you get next.")}</p>
    ${offer.seats.map(field)}
    <p id="partners" class="quiet" role="status">${isByLink ? BY_LINK : states.aboutPartners(state) || null}</p>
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
    <legend>${tr("The table")}</legend>
    <div class="field">
      <label for="clock">${tr("Clock")}</label>
      <select id="clock" value=${clock} onChange=${(/** @type {{currentTarget: {value: typeof clock}}} */ event) => store.set({ clock: event.currentTarget.value })}>
        <option value="">${trAs("clock", "None")}</option>
        <option value="minutes">${tr("Minutes a player")}</option>
        <option value="days">${tr("Days a move")}</option>
      </select>
    </div>
    ${clock === "minutes" && [time("minutes", tr("Minutes"), 1, 600), time("increment", tr("Seconds added a move"), 0, 600)]}
    ${clock === "days" && time("days", tr("Days"), 1, 30)}
    <label class="check" hidden=${offer.isLocal}>
      <input type="checkbox" checked=${isPublic} onChange=${() => store.set({ isPublic: !isPublic })} /> ${tr("List it in the lobby, for anyone to join or watch")}
    </label>
    <label class="check" hidden=${!states.isBetweenPeople(state)}>
      <input type="checkbox" checked=${isAssisted} onChange=${() => store.set({ isAssisted: !isAssisted })} /> ${tr("Allow hints and take-backs")}
    </label>
  </fieldset>`;
}
