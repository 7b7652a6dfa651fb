/** What a game by link adds to the game's page. */

import { call, link } from "../backend.js";
import { held, isCurrent, isOver, movesChosen } from "../game/state.js";
import { Button, Dialog } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { announce, report, retrying } from "../lib/notices.js";
import { remember } from "../lib/preferences.js";
import { Store } from "../lib/store.js";
import { classes, html, useLayoutEffect, useMemo, useStore } from "../lib/ui.js";
import { startByLink } from "../new-game/by-link.js";
import { arrival } from "./opening.js";
import { addressFor } from "./paste.js";
import { AboutDialog, SendDialog } from "./sending.js";
import { friendsTeam, noteOf, sendingOf, verdictOn } from "./words.js";

/** @import { Props } from "../game/page.js" */
/** @import { Session } from "../game/session.js" */
/** @import { LinkState } from "./words.js" */

export class ByLink {
  /** @type {Store<{known?: LinkState, dialog?: "naming" | "copying" | "about"}>} */
  store = new Store({});
  /** @type {Promise<unknown>} */
  renamed = Promise.resolve();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.store.follow(
      ({ table, tokens }) => [table.event, tokens],
      () => retrying(() => this.ask("state")),
      report,
    );
  }

  /** @type {(name: string, asked?: object) => Promise<void>} Answers come in the order asked. */
  async ask(name, asked) {
    const { id } = this.#session.state.table;
    /** @type {LinkState} */
    const known = await call(`links/${name}`, { ...asked, game_id: id });
    this.store.set({ known });
    // With the game in its address, the page can go on in another browser, as from a messenger's own.
    history.replaceState(null, "", `${link(`/games/${id}`)}#${known.link}`);
  }

  /** @param {LinkState} known */
  words(known) {
    const { state } = this.#session;
    return sendingOf(known, { hasMoved: movesChosen(state) > 0, isOver: isOver(state) });
  }

  /** @param {string} name */
  rename(name) {
    this.renamed = this.ask("name", { name }).then(() => {
      remember("name", name.trim() || undefined);
      this.#session.refresh();
    });
    return this.renamed;
  }

  close = () => {
    this.renamed = Promise.resolve();
    this.store.set({ dialog: undefined });
  };

  noteSent = () => this.ask("sent", { event: this.store.state.known?.event });

  share = async () => {
    const known = /** @type {LinkState} */ (this.store.state.known);
    try {
      await navigator.share({ text: this.words(known)[1], url: addressFor(known.link) });
    } catch (error) {
      if (Object(error).name === "AbortError") return;
      throw new Error(tr("this browser would not share it. Copy the link instead"));
    }
    this.close();
    await this.ask("sent", { event: known.event });
  };
}

/** @param {Props} props */
export function Panel({ session, state, site }) {
  const byLink = useMemo(() => new ByLink(session), []);
  const [{ known, dialog }, { setup, table, log }] = [useStore(byLink.store), state];
  const isReady = known?.event === table.event && isCurrent(state);
  const [isEnd, isOffering] = [isOver(state), held(state).includes(table.offering_draw ?? "")];
  const note = known && isReady && noteOf(known, { isOffering, isOver: isEnd });
  useLayoutEffect(() => void (note && announce(note)), [note]);
  if (!known) return null;
  const [{ sending, team, names }, [label]] = [known, byLink.words(known)];
  const isFirst = !names[team] && movesChosen(state) <= setup.seats.length / 2;
  const open = (/** @type {typeof dialog} */ which) => () => byLink.store.set({ dialog: which });
  const send = () => {
    if (isFirst && sending === "unsent") return open("naming")();
    return "share" in navigator ? byLink.share().catch(open("copying")) : open("copying")();
  };
  const changeSides = () => byLink.ask("change-sides").then(() => location.reload());
  const rematch = () =>
    startByLink({
      ...{ game: table.game, position: log.start, team: friendsTeam(known) },
      names: { light: names.dark, dark: names.light },
    });
  /** @type {(isOffered: unknown, text: string, act: () => unknown, look?: string) => unknown} */
  const button = (isOffered, text, act, look = "minor") =>
    Boolean(isOffered) && html`<${Button} class=${look} onClick=${act}>${text}<//>`;
  const [isUnsent, hasSwitched] = [sending === "unsent", known.has_friend_switched && !sending];
  return html`<div id="by-link" class=${classes("by-link", (isUnsent || hasSwitched || isEnd) && "first")} hidden=${!isReady}>
      ${note && html`<p>${note}</p>`}
      <div class="buttons">
        ${button(sending, isUnsent ? label : tr("Send it again"), send, isUnsent ? "primary" : "minor")}
        ${button(isUnsent && "share" in navigator, tr("Copy the link"), open(isFirst ? "naming" : "copying"), "")}
        ${button(!known.is_settled && !isEnd, tr("I sent this link"), changeSides)}
        ${button(!isEnd && (sending === "sent" || !known.is_settled || hasSwitched), tr("How it works"), open("about"))}
        ${button(isEnd && !isUnsent, tr("Rematch"), rematch)}
      </div>
    </div>
    ${dialog === "about" && html`<${AboutDialog} byLink=${byLink} setup=${setup} />`}
    ${
      (dialog === "naming" || dialog === "copying") &&
      sending &&
      html`<${SendDialog} byLink=${byLink} known=${known} title=${label} isNaming=${dialog === "naming"} longestName=${site.longestName} />`
    }
    <${Verdict} seats=${setup.seats.length} />`;
}

/** @param {{seats: number}} props */
function Verdict({ seats }) {
  const { opened } = useStore(arrival);
  const verdict = opened && verdictOn(opened, seats);
  if (!verdict) return null;
  const close = () => arrival.set({ opened: undefined });
  const goOn = async () => {
    const { id } = await call("links/open", { text: opened.text, anyway: true });
    history.replaceState(null, "", "?"); // So that the same game's page is loaded afresh too.
    await leaveFor(link(`/games/${id}`));
  };
  return html`<${Dialog} id="link-verdict" title=${verdict.title} onClose=${close}>
    <p>${verdict.text}</p>
    <div class="buttons">
      <${Button} class=${!verdict.anyway && "primary"} onClick=${close}>${verdict.anyway ? tr("Leave my game as it is") : tr("Show the game")}<//>
      ${verdict.anyway && html`<${Button} onClick=${goOn}>${verdict.anyway}<//>`}
    </div>
  <//>`;
}
