/** The buttons under the moves, and those that "More" unfolds. */

import * as backend from "../backend.js";
import { Button } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { remember } from "../lib/preferences.js";
import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { choose, downloadRecord } from "./actions.js";
import { acceptResignation, concedeButton } from "./asking.js";
import { choiceOf } from "./choices.js";
import { isAnswered, offerStands } from "./concession.js";
import { positionAt } from "./log.js";
import { noteHelp } from "./rated.js";
import { reportable } from "./reporting.js";
import { SITTING } from "./seating.js";
import { cursorOf, held, isOver, isTutored, mayBeTutored } from "./state.js";

/** @import { Ref } from "../lib/ui.js" */
/** @import { Act } from "./choices.js" */
/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

/** @param {GameState} state Which of the page's own tools the player is offered. */
export function offers(state) {
  const [{ status, assistance }, isSeated] = [state.table, held(state).length > 0];
  return {
    typing: status === "playing" && (isSeated || !state.tokens),
    concede: status === "playing" && Boolean(state.concededIn) && isAnswered(state),
    analyse: status === "playing" && assistance,
    carry: isSeated && !isOver(state),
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
  /** @type {(acts: Act[], label: string, props?: object) => unknown} */
  const chosen = (acts, label, props) => {
    const choice = choiceOf(state, ...acts);
    return item(choice, label, () => choice && choose(session, choice), props);
  };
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
      ${chosen(["leave"], tr("Leave the table"), { kind: SITTING })}
      ${!isOver(state) && chosen(["cancel", "withdraw_rematch"], tr("Cancel the table"))}
      ${isOver(state) && chosen(["withdraw_rematch"], tr("Withdraw the rematch"))}
      ${table.tournament && html`<a class="button" href=${backend.link(`/tournaments/${table.tournament}`)}>${tr("Standings")}</a>`}
      ${chosen(["offer_draw"], tr("Offer a draw"))}
      ${item(may.concede, tr("Let the computer resign"), () => acceptResignation(session), { ref: concedeButton, disabled: !offerStands(state) })}
      ${item(mayBeTutored(state), isTutored(state) ? tr("Tutor: on") : tr("Tutor: off"), () => tutor.switchTo(!isTutored(state)), { id: "tutor", title: tr("It warns you before a blunder stands"), "data-repeats": "" })}
      ${chosen(["resign", "offer_resignation", "agree_to_resign"], tr("Resign"), { id: "resign" })}
      ${item(true, tr("More"), () => store.set({ isMenuOpen: !isMenuOpen }), { "aria-expanded": Boolean(isMenuOpen), "aria-controls": "more" })}
    </div>
    <div id="more" ref=${more} class="menu" hidden=${!isMenuOpen}>
      ${
        may.analyse &&
        html`<a class="button" href=${backend.link(`/analysis/${setup.name}`, here)}
        onClick=${help} onAuxClick=${help} onContextMenu=${help}>${tr("Analysis board")}</a>`
      }
      ${item(isBegun, tr("Download record"), () => downloadRecord(session))}
      ${item(may.typing, isTyping ? tr("Hide the move field") : tr("Type moves"), toggleTyping)}
      ${item(isBegun, tr("Save image"), () => board.saveImage())}
      ${item(!site.isStatic, tr("Link for watchers"), () => store.set({ dialog: "watching" }))}
      ${item(!site.isStatic && may.carry, tr("Play on another device"), () => store.set({ dialog: "carrying" }))}
      ${chosen(["hand_over"], tr("Leave my seat"))}
      ${item(!site.isStatic && state.tokens && reportable(state).length, tr("Report or block"), () => store.set({ dialog: "reporting" }))}
      ${item(table.dice, tr("About the dice"), () => store.set({ dialog: "dice" }))}
    </div>`;
}
