/** Talking to the server. */

const PATIENCE_MS = 20000;

export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} status The HTTP status, or 0 when there was no answer.
   */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {{json?: object, file?: Blob, tokens?: string[]}} [parts]
 */
export async function request(method, path, { json, file, tokens } = {}) {
  const headers = new Headers();
  if (json) headers.set("Content-Type", "application/json");
  if (tokens) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  const body = json ? JSON.stringify(json) : file;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const unanswered = () => {
    throw new Refusal("the server is not answering: check that it is running, and try again", 0);
  };
  const response = await fetch(path, { method, headers, body, signal }).catch(unanswered);
  const answer = await response.json().catch(unanswered);
  if (!response.ok) throw new Refusal(answer.detail, response.status);
  return answer;
}

/**
 * Creates a game and goes to it, holding every person's seat.
 * @param {{game: string, seats: Record<string, string>, names?: Record<string, string>}} json
 */
export async function startGame(json) {
  const { id, tokens } = await request("POST", "/api/games", { json });
  location.assign(`/games/${id}#${Object.values(tokens).join(",")}`);
}
