/** The game page, drawn from its state. */

import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { remember } from "../lib/preferences.js";
import { classes, html, onServer, useLayoutEffect, useRef, useStore } from "../lib/ui.js";
import { COMPILING, Hints } from "../table/advice.js";
import { Table, TypedMove } from "../table/layout.js";
import { Seats } from "../table/seats.js";
import { hint } from "./actions.js";
import { Confirmation, Questions } from "./asking.js";
import { Chat, hasChat, Unread } from "./chat.js";
import { choiceOf } from "./choices.js";
import { Clock } from "./clocks.js";
import { Dialogs } from "./dialogs.js";
import { Ending } from "./ending.js";
import { Menu, offers } from "./menu.js";
import { GameStepper, Moves } from "./moves.js";
import { NewRating, Terms } from "./rated.js";
import * as game from "./state.js";
import { TakeBack } from "./take-back.js";
import { TutorOffer, TutorWarning } from "./tutor.js";
import { WaitingRoom } from "./waiting.js";
import { note, playerName, recentTurns, status } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { GameState } from "./state.js" */

/**
 * @typedef {object} Site What never changes while the page is open.
 * @property {boolean} isStatic
 * @property {string} address The table's, as others reach it.
 * @property {string} differences How these rules differ from the lessons'.
 * @property {number} longestName
 * @property {number} longestMessage
 * @property {(props: Props) => unknown} [ByLink] For a game whose moves are sent as links.
 */
/** @typedef {{session: Session, state: GameState, site: Site}} Props */

const PushOffer = onServer(async () => (await import("../push/controls.js")).PushOffer);

/** @param {{session: Session, site: Site}} props */
export function GamePage({ session, site }) {
  const [state, { store, board }] = [useStore(session.store), session];
  const [{ setup, table }, props] = [state, { session, state, site }];
  const [isDue, isEnd, may] = [game.isDue(state), game.isEndShown(state), offers(state)];
  const isWaiting = table.status === "waiting";
  const [moveField, settledAt] = [
    useRef(null),
    useRef(/** @type {number | undefined} */ (undefined)),
  ];
  if (game.isCurrent(state) && !state.pending) settledAt.current = table.event;
  const type = (/** @type {string} */ move) => {
    remember("typing", true);
    return session.play(move);
  };
  // The field for typed moves is always there for a screen reader and the Tab key.
  return html`<${Table} board=${board} class=${classes("is-game", isWaiting && "is-waiting")}
    data-id=${table.id} data-event=${settledAt.current}
    top=${html`<${Seats} board=${board} isGoing=${!isWaiting && !(isEnd && game.isLive(state))} playerAt=${playerAt.bind(null, state)} />`}
    status=${status(state)} statusClass=${classes(isDue && "due", isEnd && "over")}
    tools=${html`
      ${choiceOf(state, "hint") && html`<${Button} id="hint" disabled=${!isDue} onClick=${() => hint(session)}><${Glyph} name="hint" />${tr("Hint")}<//>`}
      ${choiceOf(state, "take_back") && html`<${TakeBack} ...${props} />`}`}
    dock=${html`<${Dock} ...${props} />`}
    moves=${html`<${Moves} ...${props} />`}
    stepper=${html`<${GameStepper} ...${props} />`}>
    ${
      may.typing &&
      html`<${TypedMove} setup=${setup} onMove=${type} field=${moveField}
      class=${!state.isTyping && "unseen"} onFocusIn=${() => store.set({ isTyping: true })} />`
    }
    <${Menu} ...${props} moveField=${moveField} />
    <${Terms} ...${props} />
    ${!site.isStatic && hasChat(state) && html`<${Chat} ...${props} longest=${site.longestMessage} />`}
    <${Confirmation} ...${props} />
    <${Dialogs} ...${props} />
  <//>`;
}

/** @type {(state: GameState, seat: string) => object} */
function playerAt(state, seat) {
  const { table, tokens, present } = state;
  const isHuman = game.seatsOf(state, "person", "program").includes(seat);
  const isHere = present?.includes(seat);
  const where = isHere ? tr("online") : tr("offline");
  return {
    name: tokens && playerName(state, seat),
    isLabel: !table.occupants[seat].name,
    clock:
      table.clock &&
      table.occupants[seat].kind !== "computer" &&
      html`<${Clock} state=${state} seat=${seat} />`,
    presence:
      present &&
      isHuman &&
      !tokens?.[seat] &&
      html`<span class=${classes("presence", isHere && "here")} role="img" aria-label=${where} title=${where} />`,
  };
}

/** @param {Props} props */
function Dock(props) {
  const { session, state, site } = props;
  const [{ lines, isCrowded }, finding] = [recentTurns(state), game.heldBack(state)];
  const differences = state.shown && game.isOpening(state) && site.differences;
  useLayoutEffect(() => void (differences && announce(differences)), [differences]);
  return html`
    ${differences && html`<p id="differences" class="differences" role="note">${differences}</p>`}
    ${game.held(state).length > 0 && html`<${PushOffer} ...${props} />`}
    ${state.choices && state.table.status === "waiting" && html`<${WaitingRoom} ...${props} />`}
    <${TutorOffer} ...${props} />
    <${NewRating} ...${props} />
    ${site.ByLink && html`<${site.ByLink} ...${props} />`}
    ${game.isEndShown(state) && html`<${Ending} ...${props} />`}
    ${
      !game.isLive(state) &&
      html`<${Button} id="return" class="minor" onClick=${() => session.store.update(game.toPresent)}>
      ${game.isOver(state) ? tr("Back to the end") : tr("Back to the game")}
    <//>`
    }
    ${state.shown && html`<${Questions} ...${props} />`}
    ${finding && game.isDue(state) && html`<${TutorWarning} ...${props} finding=${finding} />`}
    ${state.check?.isSlow && html`<${Button} class="minor" onClick=${() => session.tutor.stopWaiting()}>${tr("Play it without waiting")}<//>`}
    <${Hints} adviser=${session.adviser} onPlay=${session.play} class="brief" aria-label=${tr("Hints")} />
    <${Unread} ...${props} />
    <ol id="recent" class=${classes("recent", isCrowded && "crowded")} aria-label=${tr("Since your last turn")}>
      ${lines.map(({ words, isNews }) => html`<li class=${classes(isNews && "news")}>${words}</li>`)}
    </ol>
    <p id="tutor-note" class="quiet" role="status">${state.unchecked && game.isTutored(state) && tr("The tutor did not check {move}.", { move: state.unchecked })}</p>
    <p id="note" class="quiet" role="status">${note(state)}</p>
    <p id="engine" class="quiet" role="status">${state.isCompiling && COMPILING}</p>`;
}
