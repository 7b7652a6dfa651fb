/** The form that chooses seats and options. */

import * as backend from "../backend.js";
import { startGame } from "../game/seating.js";
import { navigation } from "../lib/dom.js";
import { report, retrying } from "../lib/notices.js";
import { recall, remember, THIS_TAB } from "../lib/preferences.js";
import { Store } from "../lib/store.js";
import { html, mount, pageData } from "../lib/ui.js";
import { startByLink } from "../new-game/by-link.js";
import { NewGamePage } from "../new-game/page.js";
import {
  isByLink,
  linkTermsOf,
  opened,
  termsOf,
  withLocalHolder,
  withPerson,
} from "../new-game/state.js";
import { areValid, gameOf, optionsOf, withSet } from "../options/state.js";
import { playerOf, preferredChoice } from "../rating/level-fields.js";

/** @import { Offer, State } from "../new-game/state.js" */

/** @type {Offer} */
const offer = pageData();
const { choices, position } = offer;
const KEY = `form:${location.pathname}${location.search}`;
const store = new Store(firstState());

/** @returns {State} As it was left, for one who comes back. Else with the rules last chosen. */
function firstState() {
  const { scale } = offer.rules;
  const level = scale ? preferredChoice(choices.name, scale) : { level: "" };
  let state = opened(offer, level, gameOf(choices, optionsOf(choices)));
  if (offer.isLocal && location.hash === "#by-link") {
    const [own, friend] = [true, false].map((is) =>
      offer.seats.findIndex((each) => each.isPerson === is),
    );
    state = withPerson(withLocalHolder(state, friend, "open"), own, { name: recall("name", "") });
  }
  if (navigation()?.type === "back_forward") return recall(KEY, state, THIS_TAB);
  const usual = choices.sets.find(({ name }) => name === recall(`rules:${choices.name}`, ""));
  const isFree = usual && !position && !location.search.includes("game=");
  return isFree ? { ...state, options: withSet(state.options, usual.values) } : state;
}

/** The rules under the form, and the ratings on offer, are those of the options chosen. */
async function tellRules() {
  const { options, told } = store.state;
  const game = gameOf(choices, options);
  if (game === told || !areValid(choices, options)) return;
  const fresh = store.since((state) => state.options);
  store.set({ rules: await retrying(() => fresh(backend.describeRules(game))), told: game });
}

/** @param {HTMLFormElement} form */
async function start(form) {
  await tellRules();
  const [{ state }, scale] = [store, /** @type {any} */ (store.state.rules.scale)];
  if (!form.reportValidity()) return;
  if (isByLink(state, offer)) await startByLink(linkTermsOf(state, offer));
  else await startGame(termsOf(state, offer, (choice) => playerOf(choice, scale)));
}

const picture = document.querySelector("#page img")?.getAttribute("src");
mount(html`<${NewGamePage} store=${store} offer=${offer} picture=${picture} onStart=${start} />`);
store.follow(({ options }) => options, tellRules, report);
store.follow(
  ({ rules }) => rules,
  ({ game, is_named }) => {
    for (const link of document.querySelectorAll(".masthead nav a:not([href*=learn])"))
      if (link instanceof HTMLAnchorElement)
        link.search = is_named ? String(new URLSearchParams({ game })) : "";
  },
);
addEventListener("pagehide", () => remember(KEY, store.state, THIS_TAB));
