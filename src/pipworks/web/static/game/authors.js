/** Who has left a seat, and so who said a line of chat. Nothing here touches the page. */

/** @import { ChatLine, Update } from "../types.js" */

/**
 * @param {Update["events"]} events
 * @param {string} seat
 * @param {number} after An event's number.
 */
export function wasLeft(events, seat, after) {
  return events.some(
    (each) => each.type === "seated" && each.number > after && each.players[seat] === "open",
  );
}

/**
 * @param {ChatLine} line
 * @param {Update["events"]} events
 * @param {string} title That of the line's seat.
 */
export function authorOf({ seat, name, event }, events, title) {
  const hasLeft = event !== null && wasLeft(events, seat, event);
  if (name) return hasLeft ? `${name} (left)` : name;
  return hasLeft ? "Someone who left" : title;
}
