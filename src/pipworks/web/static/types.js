/**
 * The shapes of the server's answers. The page holds no rule: it draws a frame, and offers the
 * frame's choices.
 *
 * @typedef {{key: string, symbol: string, x: number, y: number, scale: number, angle: number}} Sprite
 * @typedef {{key: string, x: number, y: number, width: number, height: number, shape: string, label: string}} Spot
 * @typedef {{move: string, steps: string[], label: string}} Choice
 * @typedef {{kind: string, places: string[], text: string}} Effect
 * @typedef {{ply: number, seat: string, text: string, effects: Effect[]}} Turn
 *
 * @typedef {object} State
 * @property {string} id
 * @property {string} seat
 * @property {number} ply
 * @property {number} event
 * @property {"waiting" | "playing" | "finished" | "stopped"} status
 * @property {{winner: string | null, reason: string} | null} result
 * @property {Record<string, string>} seats
 * @property {Record<string, string>} names
 * @property {string[]} resigning
 *
 * @typedef {object} Frame
 * @property {number} event The moment shown, which may be earlier than the state's.
 * @property {State} state
 * @property {string} seat
 * @property {Record<string, string>} standings
 * @property {Turn[]} recent
 * @property {Sprite[]} sprites
 * @property {Spot[]} spots
 * @property {Choice[]} choices
 * @property {string} prompt
 * @property {boolean} compiling Whether the computer's move waits for its engine.
 *
 * @typedef {{number: number, type: string, ply: number, seat?: string, roll?: string, move?: string}} GameEvent
 */
export {};
