/**
 * The shapes of the server's answers. The page holds no rule: it draws a view, and offers the
 * view's choices. `core/scene.py` explains the fields.
 *
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {key: string, symbol: string, scale: number, angle: number,
 *   is_ground: boolean}} Sprite
 * @typedef {Point & {key: string, width: number, height: number, shape: string, label: string,
 *   detail: string, piece: string, covers: string[], covered_by: string[]}} Spot
 * @typedef {{move: string, steps: string[], label: string, note: string, path: string[],
 *   tolls: string[], takes: string[]}} Choice
 * @typedef {{spot: string, seat: string, text: string, chance: number}} Threat
 * @typedef {{kind: string, places: string[], text: string, piece: string}} Effect
 * @typedef {{winner: string | null, reason: string}} Result
 * @typedef {{kind: string, text: string, seat: string, position: string}} Step A roll or a move.
 * @typedef {{move: string, chance: number, text: string}} Hint
 *
 * @typedef {object} View
 * @property {string} game
 * @property {string} position
 * @property {string} seat
 * @property {string} team
 * @property {Result | null} result
 * @property {string | null} roll In words.
 * @property {{roll: string, chance: number, words: string}[]} rolls While one is due.
 * @property {Record<string, string>} standings
 * @property {Sprite[]} sprites
 * @property {Spot[]} spots
 * @property {Choice[]} choices
 * @property {string} prompt
 * @property {Threat[]} threats
 * @property {Threat[] | null} risks
 * @property {boolean} showsEveryTarget
 * @property {{kind: string, text: string, seat: string, words: string, effects: Effect[]} | null} step
 *
 * @typedef {object} State
 * @property {string} id
 * @property {string} game
 * @property {string} position
 * @property {string} seat
 * @property {number} ply
 * @property {number} event
 * @property {"waiting" | "playing" | "finished" | "stopped"} status
 * @property {Result | null} result
 * @property {string | null} stopped
 * @property {Record<string, string>} seats
 * @property {Record<string, string>} names
 * @property {string[]} hosts
 * @property {string[]} away
 * @property {boolean} public
 * @property {boolean} assistance
 * @property {{minutes?: number, days?: number} | null} clock
 * @property {Record<string, number> | null} clocks
 * @property {{commitment: string, randomness: Record<string, string>, secret: string | null} | null} dice
 * @property {string[]} resigning
 * @property {string | null} offering_draw
 * @property {string | null} rematch
 *
 * @typedef {Record<string, string>} Tokens For each seat that is played from this page.
 * @typedef {{number: number, type: string, ply: number, position: string, seat?: string,
 *   roll?: string, move?: string, commitment?: string}} GameEvent
 */
export {};
