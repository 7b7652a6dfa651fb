/** A game's card: the player's next steps, and under "More" the choices that they follow. */

import { link } from "../backend.js";
import { SITTING, startGame } from "../game/seating.js";
import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trCount } from "../lib/language.js";
import { remember } from "../lib/preferences.js";
import { classes, html, useRef, useStore } from "../lib/ui.js";
import { LevelMenu, playerOf, RatingField, ratingIn } from "../rating/level-fields.js";
import { ANY, choiceFault, MINE } from "../rating/levels.js";
import { levelName } from "../table/setup.js";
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

/** @type {(game: string) => Record<string, string[]>} Each page's label, and its name in full. */
const linksOf = (game) => ({
  strategy: [tr("Strategy"), tr("Strategy for {game}", { game })],
  puzzles: [tr("Puzzles"), tr("Puzzles for {game}", { game })],
  progress: [tr("My progress"), tr("My progress for {game}", { game })],
  new: [tr("Seats and options"), tr("Seats and options for {game}", { game })],
  analysis: [tr("Analysis board"), tr("Analysis board for {game}", { game })],
  rules: [tr("Rulebook and printing"), tr("Rulebook and printing for {game}", { game })],
  boards: [tr("Board editor"), tr("Board editor for {game}", { game })],
});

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
  const named = { game: title };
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
    aria-label=${isStatic ? tr("Share this screen for {game}", named) : tr("Invite friends to {game}", named)}
    onClick=${() => start(offer, () => (isStatic ? "human" : "open"))}>${isStatic ? tr("Share this screen") : tr("Invite friends")}<//>`;

  return html`
    <div class="about">
      <p>${pitch}</p>
      ${
        standing &&
        html`<${Button} class="standing" aria-describedby="${name}-title" hidden=${!standing.results.length} onClick=${showHistory}>
        <${RatingLine} ratings=${standing.ratings} />
        <small>${shown.title} · ${trCount("{count} rated game", "{count} rated games", standing.results.length)}</small>
      <//>`
      }
    </div>
    <div class="steps">
      ${
        isLearning &&
        html`<a class="button primary" href=${learning}>
        <strong>${lesson > 1 ? tr("Go on") : tr("Learn to play")}</strong> <small>${lesson > 1 ? tr("with lesson {number} of {total}", { number: lesson, total: lessons.length }) : trCount("{count} short lesson", "{count} short lessons", lessons.length)}</small> <span class="unseen">${tr("in {game}", named)}</span>
      </a>`
      }
      ${
        !isLearning &&
        card.has_puzzles &&
        html`<a class="button" href=${link(`/puzzles/${name}`, { game, set: isTried ? "level" : "daily" })}>
        <strong>${isTried ? tr("More puzzles") : tr("Today’s puzzle")}</strong><span class="unseen"> ${tr("of {game}:", named)} </span>
        <small>${isTried ? tr("You have tried today’s") : offer.title}</small>
      </a>`
      }
      ${
        scale
          ? html`<${Button} ref=${playButton} data-step="play" kind=${SITTING} class=${classes(!isLearning && "primary")} onClick=${play}
            aria-label=${tr("Play the computer at {game}", named)} aria-describedby="${name}-terms">
            <strong>${tr("Play the computer")}</strong><small id="${name}-terms" data-terms=${termsOf(offer, choice)} />
          <//>`
          : friends
      }
    </div>
    <details ref=${more} class="more">
      <summary>
        <strong>${tr("More")}<span class="unseen"> ${tr("of {game}:", named)}</span></strong> <span class="inside">${[...offers.filter((each) => each !== offer).map((each) => each.title), tr("friends…")].join(", ")}</span>
        <${Glyph} name="next" />
      </summary>
      <div class="rule-sets" role="radiogroup" aria-label=${tr("The rules of {game}", named)} hidden=${offers.length < 2}>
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
        <label for="${name}-level">${tr("The computer's level")}<span class="unseen"> ${tr("at {game}", named)}</span></label>
        <${LevelMenu} id="${name}-level" ...${{ name, scale, choice, onChoice }} />
        <${RatingField} label=${tr("the rating for the computer at {game}", named)} field=${rating} ...${{ name, scale, choice, onChoice }}
          onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Enter" && playButton.current?.click()} />
        ${friends}
      </div>`
      }
      <ul class="links">
        ${lessons.length > 0 && html`<li><a href=${learning} aria-label=${tr("Lessons for {game}", named)}>${tr("Lessons")}</a></li>`}
        ${isStatic && html`<li><a href="${link(`/new/${name}`, { game })}#by-link" aria-label=${tr("Play a friend by link at {game}", named)}>${tr("Play a friend by link")}</a></li>`}
        ${Object.entries(linksOf(title)).map(
          ([path, [label, inFull]]) =>
            pages[path] !== false &&
            (path !== "progress" || scale) &&
            html`<li><a href=${link(`/${path}/${name}`, { game })} aria-label=${inFull}>${label}</a></li>`,
        )}
        ${scale && html`<li><${Button} aria-label=${tr("Your ratings at {game}", named)} onClick=${showHistory}>${tr("Your ratings")}<//></li>`}
      </ul>
    </details>`;
}

/** @type {(offer: Offer, choice: Choice) => string} */
function termsOf({ title, scale }, choice) {
  if (!scale || choiceFault(choice, scale)) return title;
  if (choice.level === ANY)
    return `${title} · ${tr("rated {rating}", { rating: ratingIn(choice, scale) })}`;
  return `${title} · ${choice.level === MINE ? tr("your level") : levelName(choice.level)}`;
}
