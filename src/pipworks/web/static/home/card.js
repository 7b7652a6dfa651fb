/** A game's card: the player's next steps, and under "More" the choices that they follow. */

import { link } from "../backend.js";
import { SITTING, startGame } from "../game/seating.js";
import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { remember } from "../lib/preferences.js";
import { counted } from "../lib/text.js";
import { classes, html, useRef, useStore } from "../lib/ui.js";
import { LevelMenu, playerOf, RatingField, ratingIn } from "../rating/level-fields.js";
import { ANY, choiceFault, MINE } from "../rating/levels.js";
import { RatingLine } from "./ratings.js";
import { hasTriedTodays, nextSteps, offerOf, scaleToShow, standingOn } from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Choice } from "../rating/levels.js" */
/** @import { Card, Offer } from "../types.js" */
/** @import { HomeState } from "./state.js" */

/**
 * @typedef {object} About
 * @property {Card} card
 * @property {string} pitch
 * @property {string[]} labels That of each set of rules.
 * @property {Record<string, boolean>} pages Which of those that a game may lack it has.
 */

const LINKS = {
  strategy: "Strategy",
  puzzles: "Puzzles",
  new: "Seats and options",
  analysis: "Analysis board",
  rules: "Rulebook and printing",
  boards: "Board editor",
};

/** @type {(offer: Offer, playerAt: (seat: string) => string) => Promise<void>} */
const start = ({ game, seats }, playerAt) =>
  startGame({ game, seats: Object.fromEntries(seats.map((seat) => [seat, playerAt(seat)])) });

/** @param {About & {store: Store<HomeState>, isStatic: boolean}} props */
export function GameCard({ store, card, pitch, labels, pages, isStatic }) {
  const [state, { name, title, lessons, offers }] = [useStore(store), card];
  const [offer, { isLearning, lesson }] = [offerOf(state, card), nextSteps(state, card)];
  const [{ scale, game }, choice] = [offer, state.levels[name]];
  const more = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  const rating = useRef(/** @type {HTMLInputElement | null} */ (null));
  const playButton = useRef(/** @type {HTMLElement | null} */ (null));
  const learning = link(lesson > 1 ? `/learn/${name}/${lesson}` : `/learn/${name}`);
  const shown = scale && scaleToShow(state, card, scale);
  const standing = shown && standingOn(state, card, shown);
  const isTried = hasTriedTodays(state, card, new Date());

  const showHistory = () => shown && store.set({ history: { card, scale: shown } });
  const choose = (/** @type {Offer} */ { name: rules }) => {
    remember(`rules:${name}`, rules);
    store.set({ progress: { ...state.progress, [name]: { ...state.progress[name], rules } } });
  };
  const onChoice = (/** @type {Choice} */ made) =>
    store.set({ levels: { ...state.levels, [name]: made } });
  const play = () => {
    if (scale && !choiceFault(choice, scale))
      return start(offer, (seat) =>
        offer.computer_seats.includes(seat) ? playerOf(choice, scale) : "human",
      );
    if (more.current) more.current.open = true;
    rating.current?.reportValidity();
  };
  const friends = html`<${Button} kind=${SITTING} class=${classes(!scale && "primary")}
    aria-label=${isStatic ? `Share this screen for ${title}` : `Invite friends to ${title}`}
    onClick=${() => start(offer, () => (isStatic ? "human" : "open"))}>${isStatic ? "Share this screen" : "Invite friends"}<//>`;

  return html`
    <div class="about">
      <p>${pitch}</p>
      ${
        standing &&
        html`<${Button} class="standing" aria-describedby="${name}-title" hidden=${!standing.results.length} onClick=${showHistory}>
        <${RatingLine} ratings=${standing.ratings} />
        <small>${shown.title} · ${counted(standing.results.length, "rated game")}</small>
      <//>`
      }
    </div>
    <div class="steps">
      ${
        isLearning &&
        html`<a class="button primary" href=${learning}>
        <strong>${lesson > 1 ? "Go on" : "Learn to play"}</strong> <small>${lesson > 1 ? `with lesson ${lesson} of ${lessons.length}` : `${lessons.length} short lessons`}</small> <span class="unseen">in ${title}</span>
      </a>`
      }
      ${
        !isLearning &&
        card.has_puzzles &&
        html`<a class="button" href=${link(`/puzzles/${name}`, { game, set: isTried ? "level" : "daily" })}>
        <strong>${isTried ? "More puzzles" : "Today’s puzzle"}</strong><span class="unseen"> of ${title}: </span>
        <small>${isTried ? "You have tried today’s" : offer.title}</small>
      </a>`
      }
      ${
        scale
          ? html`<${Button} ref=${playButton} data-step="play" kind=${SITTING} class=${classes(!isLearning && "primary")} onClick=${play}
            aria-label="Play the computer at ${title}" aria-describedby="${name}-terms">
            <strong>Play the computer</strong><small id="${name}-terms" data-terms=${termsOf(offer, choice)} />
          <//>`
          : friends
      }
    </div>
    <details ref=${more} class="more">
      <summary>
        <strong>More<span class="unseen"> of ${title}:</span></strong> <span class="inside">${[...offers.filter((each) => each !== offer).map((each) => each.title), "friends…"].join(", ")}</span>
        <${Glyph} name="next" />
      </summary>
      <div class="rule-sets" role="radiogroup" aria-label="The rules of ${title}" hidden=${offers.length < 2}>
        ${offers.map(
          (each, n) => html`<label>
          <input type="radio" name="${name}-rules" value=${each.name} checked=${each === offer} onChange=${() => choose(each)} />
          <strong>${each.title}</strong> <small>${labels[n]}</small>
        </label>`,
        )}
      </div>
      <p class="pitch quiet">${offer.pitch}</p>
      ${
        scale &&
        html`<div class="ways">
        <label for="${name}-level">The computer's level<span class="unseen"> at ${title}</span></label>
        <${LevelMenu} id="${name}-level" ...${{ name, scale, choice, onChoice }} />
        <${RatingField} label="the rating for the computer at ${title}" field=${rating} ...${{ name, scale, choice, onChoice }}
          onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && playButton.current?.click()} />
        ${friends}
      </div>`
      }
      <ul class="links">
        ${lessons.length > 0 && html`<li><a href=${learning} aria-label="Lessons for ${title}">Lessons</a></li>`}
        ${Object.entries(LINKS).map(
          ([path, label]) =>
            pages[path] !== false &&
            html`<li><a href=${link(`/${path}/${name}`, { game })} aria-label="${label} for ${title}">${label}</a></li>`,
        )}
        ${scale && html`<li><${Button} aria-label="Your ratings at ${title}" onClick=${showHistory}>Your ratings<//></li>`}
      </ul>
    </details>`;
}

/** @type {(offer: Offer, choice: Choice) => string} */
function termsOf({ title, scale }, choice) {
  if (!scale || choiceFault(choice, scale)) return title;
  if (choice.level === ANY) return `${title} · rated ${ratingIn(choice, scale)}`;
  return choice.level === MINE ? `${title} · your level` : `${title} · ${choice.level}`;
}
