/** The home page's games: the way back to one, all of the player's, and the lobby. */

import { link, pictureAddress } from "../backend.js";
import { Glyph } from "../lib/glyphs.js";
import { counted } from "../lib/text.js";
import { classes, html, useLayoutEffect, useRef, useState, useStore } from "../lib/ui.js";
import { namesOf, standingOf } from "./state.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Children } from "../lib/ui.js" */
/** @import { Listed } from "../types.js" */
/** @import { HomeState } from "./state.js" */

/** @typedef {{store: Store<HomeState>, isStatic?: boolean}} Props */

/** @param {string} when A moment, or only a day. */
const localTime = (when) =>
  when.includes("T")
    ? new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })
    : new Date(when).toLocaleDateString([], { dateStyle: "medium", timeZone: "UTC" });

/** @param {{listed: Listed, badge: string, children?: Children}} props */
function Listing({ listed, badge, children }) {
  const { id, title, rules, ply, clock, when, is_due } = listed;
  const team = (/** @type {string} */ name) =>
    namesOf(listed, name).map((each, n) => html`${n > 0 && " & "}<bdi>${each}</bdi>`);
  return html`<li>
    <a href=${link(`/games/${id}`)}>
      <span>
        <strong>${title}</strong> <span class="quiet">${rules}</span><br />
        ${team("light")} <span class="quiet">against</span> ${team("dark")}<br />
        <small class="quiet">
          ${ply > 0 && `${counted(ply, "move")} · `}${clock && `${clock} · `}
          ${when ? html`<time datetime=${when}>${localTime(when)}</time>` : "No date"}
        </small>
      </span>
      <span class=${classes("badge", is_due && "due")}>${badge}</span>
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
        <strong>${status === "playing" ? "Go on with your game" : "Back to your table"}</strong>
        <span>${title}<span class="when-wide"> · ${short_rules}</span></span>
        <span>${standingOf(first)}${ply > 0 && ` · ${counted(ply, "move")}`}</span>
      </span>
      <${Glyph} name="next" />
    </a>
    ${others.length > 0 && html`<a class="others" href="#my-games">${others.length} more <span>under way</span></a>`}`;
}

/** @param {Props} props On the static site, `library.js` deletes a game. */
export function MyGames({ store, isStatic }) {
  const { own, page, pages } = useStore(store).lists;
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (location.hash === "#my-games") section.current?.scrollIntoView();
  }, [own.length > 0]);
  const item = (/** @type {Listed} */ listed) =>
    html`<${Listing} key=${listed.id} listed=${listed} badge=${standingOf(listed)}>
      ${
        isStatic &&
        html`<button type="button" class="plain" data-delete=${listed.id} title="Delete"
        aria-label="Delete this game of ${listed.title}, after ${counted(listed.ply, "move")}"><${Glyph} name="delete" /></button>`
      }
    <//>`;
  const turnTo = (/** @type {number} */ number, /** @type {string} */ label) =>
    html`<a class="button" href="${link("/", { page: String(number) })}#my-games">${label}</a>`;
  return (
    own.length > 0 &&
    html`<section id="my-games" ref=${section} aria-labelledby="own-title">
    <h2 id="own-title">My games</h2>
    <ul class="games">${own.map(item)}</ul>
    ${
      pages > 1 &&
      html`<nav class="pages" aria-label="Pages of my games">
      ${page > 1 && turnTo(page - 1, "Previous")}
      <span class="quiet">Page ${page} of ${pages}</span>
      ${page < pages && turnTo(page + 1, "Next")}
    </nav>`
    }
  </section>`
  );
}

/** @param {Props} props */
export function Lobby({ store }) {
  const { waiting, playing, under_way } = useStore(store).lists;
  const item = (/** @type {Listed} */ listed) => {
    const [own, other] =
      listed.status === "waiting" ? ["Your table", "Join"] : ["Your game", "Watch"];
    const badge = under_way.some(({ id }) => id === listed.id) ? own : other;
    return html`<${Listing} key=${listed.id} listed=${listed} badge=${badge} />`;
  };
  return html`<h2 id="lobby-title">Lobby</h2>
    ${
      waiting.length + playing.length
        ? html`<ul id="lobby" class="games">${[...waiting, ...playing].map(item)}</ul>`
        : html`<p class="empty quiet">No public table is open. To start one, open a game’s “More” and choose “Seats and options”.</p>`
    }`;
}
