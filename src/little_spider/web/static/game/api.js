/** Requests to the server. One that cannot get through is tried again until it does. */

import { pause, Signal } from "../ui/signal.js";

/** @import { Table } from "./types.js" */

const FIRST_RETRY = 250;
const SLOWEST_RETRY = 2000;
/** Longer than the server lets any request wait. */
const TIME_OUT = 40_000;
/** What a proxy answers when the server behind it is gone. */
const GATEWAY_FAILURES = [502, 504];

export const online = new Signal(true);

/** The server's "no". */
export class ServerError extends Error {
  /** @param {{error?: {code: string, message: string, refusal?: string, cause?: string,
   *   params?: Record<string, string | number>}, table?: Table}} answer
   * @param {boolean} wasRepeated whether the request had been sent before, with no answer */
  constructor({ error = { code: "unexpected", message: "" }, table }, wasRepeated = false) {
    super(error.message);
    this.error = error;
    this.table = table;
    this.wasRepeated = wasRepeated;
  }
}

/** @param {string} path @returns {Promise<any>} */
export const get = async (path) => (await send(`api/${path}`)).json();

/** @param {string} path
 * @param {object} body a Blob is sent as it is
 * @param {{method?: string, signal?: AbortSignal}} options
 * @returns {Promise<any>} */
export async function post(path, body, { method = "POST", signal } = {}) {
  const response = await send(`api/${path}`, {
    method,
    signal,
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  return response.json();
}

/** @param {string} url */
export const fetchFile = async (url) => (await send(url)).text();

/** Repeating a change is safe: it names a revision, and so is played at most once.
 * @param {string} url @param {RequestInit} options */
async function send(url, options = {}) {
  for (let delay = FIRST_RETRY; ; delay = Math.min(delay * 2, SLOWEST_RETRY)) {
    const response = await attempt(url, options);
    options.signal?.throwIfAborted();
    if (online.value !== Boolean(response)) online.set(Boolean(response));
    if (response?.ok) return response;
    if (response)
      throw new ServerError(await response.json().catch(() => ({})), delay > FIRST_RETRY);
    await pause(delay);
  }
}

/** The whole answer, or null if the server could not be reached.
 * @param {string} url @param {RequestInit} options */
async function attempt(url, options) {
  const signal = options.signal ?? AbortSignal.timeout(TIME_OUT);
  try {
    const response = await fetch(url, { ...options, signal });
    // A server that dies in mid-answer must fail here, where it is tried again.
    await response.clone().arrayBuffer();
    return GATEWAY_FAILURES.includes(response.status) ? null : response;
  } catch {
    return null;
  }
}
