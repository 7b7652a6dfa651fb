/** The home page's games: the way back to one, all of the player's, and the lobby. */

import { link, pictureAddress } from "../backend.js";
import { GlyphButton } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { LOCALE, tr, trAs, trCount } from "../lib/language.js";
import { classes, html, useLayoutEffect, useRef, useState, useStore } from "../lib/ui.js";
import { namesOf, standingOf } from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Listed, Lists } from "../types.js" */
/** @import { HomeState } from "./state.js" */

/** @typedef {{store: Store<HomeState>, isStatic?: boolean}} Props */

/** @param {string} when A moment, or only a day. */
const localTime = (when) =>
  when.includes("T")
    ? new Date(when).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" })
    : new Date(when).toLocaleDateString(LOCALE, { dateStyle: "medium", timeZone: "UTC" });

/** @param {number} ply */
const moves = (ply) => trCount("{count} move", "{count} moves", ply);

/** @param {{lists: Lists, listed: Listed, badge: string, children?: Children}} props */
function Listing({ lists, listed, badge, children }) {
  const { id, title, rules, ply, clock, when, is_due, sending } = listed;
  const team = (/** @type {string} */ name) =>
    namesOf(lists, listed, name).map((each, n) => html`${n > 0 && " & "}<bdi>${each}</bdi>`);
  return html`<li>
    <a href=${link(`/games/${id}`)}>
      <span>
        <strong>${title}</strong> <span class="quiet">${rules}</span><br />
        ${team("light")} <span class="quiet">${trAs("between two teams", "against")}</span> ${team("dark")}<br />
        <small class="quiet">
          ${ply > 0 && `${moves(ply)} · `}${clock && `${clock} · `}
          ${when ? html`<time datetime=${when}>${localTime(when)}</time>` : tr("No date")}
        </small>
      </span>
      <span class=${classes("badge", (is_due || sending === "unsent") && "due")}>${badge}</span>
    </a>
    ${children}
  </li>`;
}

/** @param {{game: string, position: string}} props */
function Picture({ game, position }) {
  const [address, setAddress] = useState(/** @type {string | undefined} */ (undefined));
  useLayoutEffect(() => void pictureAddress({ game, position }).then(setAddress, () => {}), []);
  return html`<img src=${address} alt="" />`;
}

/** @param {Props} props It takes the heading's place, so nothing below it moves. */
export function WayBack({ store }) {
  const [first, ...others] = useStore(store).lists.under_way;
  if (!first) return null;
  const { id, game, position, title, short_rules, status, ply, is_due } = first;
  return html`
    <a class=${classes("way-back", is_due && "is-due")} href=${link(`/games/${id}`)}>
      <${Picture} key=${game + position} game=${game} position=${position} />
      <span>
        <strong>${status === "playing" ? tr("Go on with your game") : tr("Back to your table")}</strong>
        <span>${title}<span class="when-wide"> · ${short_rules}</span></span>
        <span>${standingOf(first)}${ply > 0 && ` · ${moves(ply)}`}</span>
      </span>
      <${Glyph} name="next" />
    </a>
    ${others.length > 0 && html`<a class="others" href="#my-games">${trCount("{count} more", "{count} more", others.length)} <span>${trAs("games", "under way")}</span></a>`}`;
}

/** @param {{listed: Listed}} props The static site's `library.js` asks, and deletes it. */
function Delete({ listed: { id, title, ply } }) {
  const label = trCount(
    "Delete this game of {game}, after {count} move",
    "Delete this game of {game}, after {count} moves",
    ply,
    { game: title },
  );
  const question = trCount(
    "Delete this game of {game}, after {count} move? That is for good.",
    "Delete this game of {game}, after {count} moves? That is for good.",
    ply,
    { game: title },
  );
  const detail = { id, question };
  return html`<${GlyphButton} glyph="delete" label=${label} title=${tr("Delete")} data-delete
    onClick=${() => dispatchEvent(new CustomEvent("delete-game", { detail }))} />`;
}

/** @param {Props} props */
export function MyGames({ store, isStatic }) {
  const { lists } = useStore(store);
  const { own, page, pages } = lists;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (location.hash === "#my-games") section.current?.scrollIntoView();
  }, [own.length > 0]);
  const item = (/** @type {Listed} */ listed) =>
    html`<${Listing} key=${listed.id} lists=${lists} listed=${listed} badge=${standingOf(listed)}>
      ${isStatic && html`<${Delete} listed=${listed} />`}
    <//>`;
  const turnTo = (/** @type {number} */ number, /** @type {string} */ label) =>
    html`<a class="button" href="${link("/", { page: String(number) })}#my-games">${label}</a>`;
  return (
    own.length > 0 &&
    html`<section id="my-games" ref=${section} aria-labelledby="own-title">
    <h2 id="own-title">${tr("My games")}</h2>
    <ul class="games">${own.map(item)}</ul>
    ${
      pages > 1 &&
      html`<nav class="pages" aria-label=${tr("Pages of my games")}>
      ${page > 1 && turnTo(page - 1, tr("Previous"))}
      <span class="quiet">${tr("Page {page} of {pages}", { page, pages })}</span>
      ${page < pages && turnTo(page + 1, tr("Next"))}
    </nav>`
    }
  </section>`
  );
}

/** @param {Props} props */
export function Lobby({ store }) {
  const { lists } = useStore(store);
  const { waiting, playing, under_way } = lists;
  const item = (/** @type {Listed} */ listed) => {
    const [own, other] =
      listed.status === "waiting" ? [tr("Your table"), tr("Join")] : [tr("Your game"), tr("Watch")];
    const badge = under_way.some(({ id }) => id === listed.id) ? own : other;
    return html`<${Listing} key=${listed.id} lists=${lists} listed=${listed} badge=${badge} />`;
  };
  return html`<h2 id="lobby-title">${tr("Lobby")}</h2>
    ${
      waiting.length + playing.length
        ? html`<ul id="lobby" class="games">${[...waiting, ...playing].map(item)}</ul>`
        : html`<p class="empty quiet">${tr("No public table is open. To start one, open a game’s “More” and choose “Seats and options”.")}</p>`
    }`;
}
