/** How far the players at this screen are into their game. Nothing here touches the page. */

/** @typedef {{kind: string, text: string, seat: string}} Played */

/**
 * How many moves these seats have chosen. A forced pass is not one.
 * @param {Played[]} steps
 * @param {string[]} seats
 */
export function movesChosen(steps, seats) {
  return steps.filter(
    ({ kind, text, seat }) => kind === "move" && text !== "pass" && seats.includes(seat),
  ).length;
}

/**
 * Whether a team at this screen, or for a watcher any team, has yet to make its first move.
 * @param {Played[]} steps
 * @param {string[]} held
 * @param {string[][]} teams The seats of each.
 */
export function isOpening(steps, held, teams) {
  const here = teams.map((team) => team.filter((seat) => !held.length || held.includes(seat)));
  return here.some((seats) => seats.length > 0 && !movesChosen(steps, seats));
}
