/** The buttons under the moves, and those that "More" unfolds. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { remember } from "../lib/preferences.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { ACTIONS, concedeButton, downloadRecord } from "./actions.js";
import { isAnswered, offerStands } from "./concession.js";
import { askFirst, CONFIRMATIONS } from "./confirmations.js";
import { positionAt } from "./log.js";
import { noteHelp } from "./rated.js";
import { SITTING } from "./seating.js";
import {
  cursorOf,
  held,
  isOver,
  isTutored,
  mayBeTutored,
  playing,
  seatsOf,
  side,
} from "./state.js";
import { standUp } from "./waiting.js";

/** @import { Ref } from "../lib/ui.js" */
/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

/** @param {GameState} state @returns {Record<string, boolean>} Which of them the player is offered. */
export function offers(state) {
  const [{ setup, table }, own, seats] = [state, held(state), side(state)];
  const [people, isWaiting] = [seatsOf(state, "person", "program"), table.status === "waiting"];
  const isPlaying = table.status === "playing" && seats.length > 0;
  const hasOpponent = people.some((seat) => setup.teams[seat] !== setup.teams[seats[0]]);
  return {
    takeBack: isPlaying && table.assistance,
    hint: isPlaying && table.assistance && setup.facts.has_computer,
    typing: table.status === "playing" && (own.length > 0 || !state.tokens),
    standUp: isWaiting && own.length > 0,
    cancel: Boolean(CONFIRMATIONS.cancel(state, own)),
    draw: isPlaying && hasOpponent && table.offering_draw === null,
    concede: table.status === "playing" && Boolean(state.concededIn) && isAnswered(state),
    resign: Boolean(CONFIRMATIONS.resign(state, seats)),
    analyse: !isWaiting && !isOver(state) && table.assistance,
    carry: own.length > 0 && !isOver(state),
    handOver: isPlaying && setup.facts.has_computer && people.some((seat) => !own.includes(seat)),
  };
}

/** @param {Props & {moveField: Ref}} props */
export function Menu({ session, state, site, moveField }) {
  const [{ store, board, tutor }, { setup, table, isMenuOpen, isTyping }] = [session, state];
  const [may, isBegun] = [offers(state), table.status !== "waiting"];
  const more = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(
    () => void (isMenuOpen && more.current?.scrollIntoView({ block: "nearest" })),
    [isMenuOpen],
  );
  /** @type {(isOffered: unknown, label: string, act: () => unknown, props?: object) => unknown} */
  const item = (isOffered, label, act, props) =>
    Boolean(isOffered) && html`<${Button} onClick=${act} ...${props}>${label}<//>`;
  const toggleTyping = () => {
    store.set({ isTyping: !isTyping });
    remember("typing", !isTyping);
    if (!isTyping) moveField.current?.focus();
  };
  const here = {
    game: table.game,
    position: positionAt(state.log, cursorOf(state)) || table.position,
  };
  const help = () => noteHelp(store);
  return html`
    <div class="buttons lesser">
      ${item(may.standUp, "Leave the table", () => standUp(session), { kind: SITTING })}
      ${item(may.cancel, "Cancel the table", () => store.update(askFirst, "cancel", []))}
      ${item(may.draw && site.hasDraws, "Offer a draw", () => ACTIONS.offerDraw(session, side(state)))}
      ${item(may.concede, "Let the computer resign", () => ACTIONS.acceptResignation(session), { ref: concedeButton, disabled: !offerStands(state) })}
      ${item(mayBeTutored(state), isTutored(state) ? "Tutor: on" : "Tutor: off", () => tutor.switchTo(!isTutored(state)), { id: "tutor", title: "It warns you before a blunder stands", "data-repeats": "" })}
      ${item(may.resign, "Resign", () => ACTIONS.askToResign(session, side(state)), { id: "resign" })}
      ${item(true, "More", () => store.set({ isMenuOpen: !isMenuOpen }), { "aria-expanded": Boolean(isMenuOpen), "aria-controls": "more" })}
    </div>
    <div id="more" ref=${more} class="menu" hidden=${!isMenuOpen}>
      ${
        may.analyse &&
        html`<a class="button" href=${backend.link(`/analysis/${setup.name}`, here)}
        onClick=${help} onAuxClick=${help} onContextMenu=${help}>Analysis board</a>`
      }
      ${item(isBegun, "Download record", () => downloadRecord(session))}
      ${item(may.typing, isTyping ? "Hide the move field" : "Type moves", toggleTyping)}
      ${item(isBegun, "Save image", () => board.saveImage())}
      ${item(!site.isStatic, "Link for watchers", () => store.set({ dialog: "watching" }))}
      ${item(!site.isStatic && may.carry, "Play on another device", () => store.set({ dialog: "carrying" }))}
      ${item(may.handOver, "Leave my seat", () => store.update(askFirst, "handOver", playing(state)))}
      ${item(table.dice, "About the dice", () => store.set({ dialog: "dice" }))}
    </div>`;
}
