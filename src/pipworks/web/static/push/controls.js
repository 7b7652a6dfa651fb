/** The offer of notifications at a table, and their switch in Settings. */

import { Button } from "../lib/controls.js";
import { tr } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { sentence } from "../lib/text.js";
import { html, useLayoutEffect, useState, useStore } from "../lib/ui.js";
import { decline, device, turnOff, turnOn } from "./device.js";
import { followLooking } from "./looking.js";
import { awaited } from "./state.js";

/** @import { Props } from "../game/page.js" */
/** @import { Status } from "./state.js" */

/** @type {Record<Status, string>} */
const STATUSES = {
  off: tr(
    "Hear of your turn in a slow game, a clock that is running out, a full table and a rematch.",
  ),
  checking: tr("Checking with the server…"),
  on: tr("Notifications are on for this device."),
  failed: tr("Notifications could not be checked or renewed, so they may not reach you."),
  insecure: tr("Notifications need HTTPS, which this server does not use."),
  "home-screen": tr(
    "For notifications on an iPhone or iPad, this site must be on the home screen: press Share, then Add to Home Screen.",
  ),
  unsupported: tr("This browser cannot show notifications from a site."),
  blocked: tr(
    "Notifications are blocked for this site. You can allow them in the browser's settings.",
  ),
};
const NO_PLAYER = tr("Sit at a table first, and then turn notifications on.");
const OFFERS = {
  table: tr("Get a notification when the table is full?"),
  turn: tr("Get a notification when it is your turn?"),
};

/** @param {Props} props */
export function PushOffer({ session, state: { table, tokens, present } }) {
  useLayoutEffect(() => followLooking(session.store), []);
  const { status, hasAnswered } = useStore(device);
  const moment = awaited(table, Object.keys(tokens ?? {}), present);
  const isObstructed = status === "insecure" || status === "home-screen";
  const isOffered = status === "failed" || (!hasAnswered && (status === "off" || isObstructed));
  if (!moment || !isOffered) return null;
  const pressing = (/** @type {() => unknown} */ act) => async () => {
    const isByKey = document.activeElement?.matches(":focus-visible");
    await act();
    if (device.state.status !== "off") announce(STATUSES[device.state.status]);
    if (isByKey) session.board.focus();
  };
  return html`<div id="push-offer" class="question tutor offer" role="group" aria-label=${tr("Notifications")}>
    <p>${status === "off" ? OFFERS[moment] : STATUSES[status]}</p>
    ${!isObstructed && html`<${Button} onClick=${pressing(turnOn)}>${status === "off" ? tr("Notify me") : tr("Try again")}<//>`}
    <${Button} onClick=${pressing(status === "failed" ? turnOff : decline)}>${isObstructed ? tr("Dismiss") : tr("No thanks")}<//>
  </div>`;
}

export function PushSetting() {
  const [{ status }, [fault, setFault]] = [useStore(device), useState("")];
  const isOn = status === "on" || status === "checking";
  const canChange = isOn || status === "off" || status === "failed";
  // The page's own notice would lie behind the dialog.
  const change = () =>
    (isOn ? turnOff() : turnOn()).then(
      () => setFault(""),
      (error) => setFault(error.status === 401 ? NO_PLAYER : sentence(error.message)),
    );
  return html`<div id="push-setting" class="setting">
    ${canChange && html`<${Button} onClick=${change}>${isOn ? tr("Turn notifications off") : tr("Turn notifications on")}<//>`}
    <p class=${fault ? "notice" : "quiet"} role="status">${fault || STATUSES[status]}</p>
  </div>`;
}
