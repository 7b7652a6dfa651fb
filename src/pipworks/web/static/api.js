/** Talking to the server. */

const PATIENCE_MS = 20_000;
/** Long enough for an engine to compile on a first run. */
export const LONG_PATIENCE_MS = 300_000;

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
 * @param {{json?: object, file?: Blob, tokens?: string[], patience?: number}} [parts]
 */
export async function request(method, path, { json, file, tokens, patience = PATIENCE_MS } = {}) {
  const headers = new Headers();
  if (json) headers.set("Content-Type", "application/json");
  if (tokens) headers.set("Authorization", `Bearer ${tokens.join(",")}`);
  const body = json ? JSON.stringify(json) : file;
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(path, { method, headers, body, signal }).catch(unanswered);
  const answer = await response.json().catch(unanswered);
  if (!response.ok) throw new Refusal(answer.detail, response.status);
  return answer;
}

/** @param {string} path */
export async function fetchText(path) {
  const response = await fetch(path).catch(unanswered);
  if (!response.ok) throw new Refusal((await response.json()).detail, response.status);
  return response.text();
}

/** @returns {never} */
function unanswered() {
  throw new Refusal("the server is not answering: check the connection, and try again", 0);
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function address(path, query) {
  return `${path}?${new URLSearchParams(query)}`;
}
