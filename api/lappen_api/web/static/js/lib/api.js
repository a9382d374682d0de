/** Calls the HTTP API, and waits out a server that cannot be reached. */

import { language } from "./i18n.js";

const UNAVAILABLE = [429, 502, 503, 504];
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const TIMEOUT_MS = 15_000;

/** Fires "lost" and "found". */
export const connection = new EventTarget();

let clockError = 0;

/** What the server refused, from its problem document. */
export class Problem extends Error {
  constructor(status, { detail, title, code }) {
    super(detail ?? title ?? `HTTP ${status}`);
    this.status = status;
    this.code = code;
  }
}

/** The server did not answer, and may or may not have heard. */
export class Unreachable extends Error {}

/** One request. The token goes in a header, never in the URL. */
export async function send(method, path, { token, body, signal } = {}) {
  const headers = { "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (body) headers["Content-Type"] = "application/json";
  const request = { method, headers, signal, cache: "no-store", body: JSON.stringify(body) };
  const reply = await fetch(`/v1${path}`, request).catch(unreachable);
  clockError = Date.parse(reply.headers.get("Date")) - Date.now() || 0;
  if (!reply.ok) throw new Problem(reply.status, await reply.json().catch(() => ({})));
  return reply;
}

/** One request, and its JSON. */
export async function call(method, path, options = {}) {
  const reply = await send(method, path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
  return reply.json().catch(unreachable);
}

/** Repeats a request until the server answers it. It must be one that is safe to repeat. */
export async function persist(request) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      const answer = await request();
      connection.dispatchEvent(new Event("found"));
      return answer;
    } catch (error) {
      if (!(error instanceof Unreachable || UNAVAILABLE.includes(error.status))) throw error;
      connection.dispatchEvent(new Event("lost"));
      await sleep(wait);
    }
  }
}

/** Seconds from now to a time on the server's clock, which a phone's own may not agree with. */
export function secondsUntil(time) {
  return Math.max(0, (Date.parse(time) - Date.now() - clockError) / 1000);
}

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function unreachable(cause) {
  throw new Unreachable(cause.message, { cause });
}
