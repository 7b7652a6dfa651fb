/** The game's dialogs: its links, and the check of its dice. */

import { Dialog } from "../lib/controls.js";
import { html, useLayoutEffect, useMemo, useState } from "../lib/ui.js";
import { LinkBox } from "./link-box.js";
import { diceWitnessed } from "./seating.js";
import { tokensOf } from "./state.js";

/** @import { Props } from "./page.js" */

/** @param {Props} props */
export function Dialogs({ session, state, site }) {
  const onClose = () => session.store.set({ dialog: undefined });
  if (state.dialog === "dice")
    return html`<${Dialog} id="dice" title="Dice that you can check" onClose=${onClose}>
      <${DiceVerdict} state=${state} />
      ${
        site.isStatic
          ? html`<p>Before the first roll, this browser drew a secret and published its fingerprint. Every roll follows from it, so neither a take-back nor a reload rolls again, and the computer is never shown it.</p>`
          : html`<p>Before anyone sat down, the server promised a secret by publishing its fingerprint. Each player's browser then added randomness of its own, and every roll follows from the two.</p>`
      }
      <p>The fingerprint: <code>${state.table.dice?.commitment}</code></p>
      <p class="quiet">You can also download the record and run <code>pipworks verify</code> on it.</p>
    <//>`;
  if (state.dialog === "watching")
    return html`<${Dialog} id="watching" title="Link for watchers" onClose=${onClose}>
      <p>Whoever has this link can watch, but can neither play nor read the chat.</p>
      <${LinkBox} id="watch-link" label="Watching link" link=${site.address} />
    <//>`;
  const link = `${site.address}#${tokensOf(state).join(",")}`;
  return (
    state.dialog === "carrying" &&
    html`<${Dialog} id="carrying" title="Play on another device" onClose=${onClose}>
    <p>Open this link there. Whoever has it can play your seat, so keep it to yourself.</p>
    <${LinkBox} id="carry-link" label="Your seat's link" link=${link} key=${link} />
  <//>`
  );
}

/** @param {Props} props */
function DiceVerdict({ state: { setup, table, log } }) {
  const [fairness, setFairness] = useState(
    /** @type {typeof import("./fairness.js") | null | undefined} */ (undefined),
  );
  useLayoutEffect(() => {
    import("./fairness.js").then(setFairness, () => setFairness(null)); // Its hashes are large.
  }, []);
  const [text, look] = useMemo(() => {
    if (fairness === null)
      return ["The check could not be loaded. Reload the page to run it.", "nudge"];
    if (!fairness || log.events.length < table.event)
      return ["Fetching the game's rolls…", "quiet"];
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
