/** The button that takes back a move, for as long as that can be done. */

import { Button } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr } from "../lib/language.js";
import { sentence } from "../lib/text.js";
import { html } from "../lib/ui.js";
import { takeBack } from "./actions.js";
import { choiceOf } from "./choices.js";
import { clockOf, useTicking } from "./clocks.js";
import { isChosen } from "./log.js";

/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

/** The clock runs on while the request travels. */
const TRAVEL_SECONDS = 1;

/**
 * A move's increment has to be returned, so the back end refuses once the clock is down to that.
 * @type {(state: GameState, now: number) => "no move" | "no time" | undefined}
 */
export function obstacleToTakingBack(state, now) {
  const [{ steps, events }, seats] = [state.log, choiceOf(state, "take_back")?.seats ?? []];
  const last = steps.findLast((step) => isChosen(step, seats));
  if (!last) return "no move";
  const increment = state.table.clock?.increment;
  const [before, after] = [2, 1].map((back) => events[last.number - back].clocks?.[last.seat]);
  if (!increment || before === after) return; // A move that the computer made earned nothing.
  const { left, isRunning } = clockOf(state, last.seat, now);
  if (left <= increment + (isRunning ? TRAVEL_SECONDS : 0)) return "no time";
}

/** @param {Props} props */
export function TakeBack({ session, state }) {
  const obstacle = obstacleToTakingBack(state, performance.now());
  useTicking(!obstacle && Boolean(state.table.clock?.increment));
  const why =
    obstacle === "no time"
      ? sentence(tr("without what that move earned, you would have no time left"))
      : null;
  return html`<${Button} disabled=${Boolean(obstacle || state.pending)} title=${why}
    onClick=${() => takeBack(session)}><${Glyph} name="undo" />${tr("Take back")}<//>`;
}
