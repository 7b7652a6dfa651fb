/** The game's dialogs: its links, and the check of its dice. */

import { Dialog } from "../lib/controls.js";
import { tr, trParts } from "../lib/language.js";
import { html, useAnswer, useMemo } from "../lib/ui.js";
import { LinkBox } from "./link-box.js";
import { Reporting } from "./reporting.js";
import { diceWitnessed } from "./seating.js";
import { tokensOf } from "./state.js";

/** @import { Props } from "./page.js" */

/** @param {Props} props */
export function Dialogs({ session, state, site }) {
  const onClose = () => session.store.set({ dialog: undefined });
  if (state.dialog === "reporting")
    return html`<${Reporting} session=${session} state=${state} onClose=${onClose} />`;
  if (state.dialog === "dice")
    return html`<${Dialog} id="dice" title=${tr("Dice that you can check")} onClose=${onClose}>
      <${DiceVerdict} state=${state} />
      ${
        site.isStatic
          ? html`<p>${tr("Before the first roll, this browser drew a secret and published its fingerprint. Every roll follows from it, so neither a take-back nor a reload rolls again, and the computer is never shown it.")}</p>`
          : html`<p>${tr("Before the first roll, the server promised a secret by publishing its fingerprint. A browser that claims a seat adds randomness of its own, and every roll follows from the two.")}</p>`
      }
      <p>${trParts("The fingerprint: {code}", { code: html`<code>${state.table.dice?.commitment}</code>` })}</p>
      <p class="quiet">${trParts("You can also download the record and run {command} on it.", { command: html`<code>pipworks verify</code>` })}</p>
    <//>`;
  if (state.dialog === "watching")
    return html`<${Dialog} id="watching" title=${tr("Link for watchers")} onClose=${onClose}>
      <p>${state.table.club ? tr("Any member of the club can watch with this link.") : tr("Whoever has this link can watch, but can neither play nor read the chat.")}</p>
      <${LinkBox} id="watch-link" label=${tr("Watching link")} link=${site.address} />
    <//>`;
  const link = `${site.address}#${tokensOf(state).join(",")}`;
  return (
    state.dialog === "carrying" &&
    html`<${Dialog} id="carrying" title=${tr("Play on another device")} onClose=${onClose}>
    ${
      state.table.club
        ? html`<p><a href="/me">${tr("Bring all your games and progress to another device")}</a></p>`
        : html`<p>${tr("Open this link there. Whoever has it can play your seat, so keep it to yourself.")}</p>
      <${LinkBox} id="carry-link" label=${tr("Your seat's link")} link=${link} key=${link} />
      <p><a href="/me">${tr("Bring all your games and progress instead")}</a></p>`
    }
  <//>`
  );
}

/** @param {Props} props */
function DiceVerdict({ state: { setup, table, log } }) {
  const fairness = useAnswer(() => import("./fairness.js").catch(() => null), []); // It is large.
  const [text, look] = useMemo(() => {
    if (fairness === null)
      return [tr("The check could not be loaded. Reload the page to run it."), "nudge"];
    if (!fairness || log.events.length < table.event)
      return [tr("Fetching the game's rolls…"), "quiet"];
    const found = fairness.checkDice(
      table.dice,
      log.events,
      diceWitnessed(table.id),
      setup.facts.rolls,
    );
    return [found.text, found.isSound ? "verdict" : "notice"];
  }, [fairness, table, log]);
  return html`<p id="dice-verdict" class=${look} role="status">${text}</p>`;
}
