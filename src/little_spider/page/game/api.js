/** Requests to the host. One that cannot get through is tried again until it does. */

import { pause, Signal } from "../ui/signal.js";
import { send } from "./transport.js";

export { host, isShared, remembered } from "./transport.js";

/** @import { Answers, ErrorView, TableView } from "./types.js" */

/** @template {string} Key @typedef {Key extends keyof Answers ? Answers[Key] : any} Answer */
/** `timeOut` is how long one try may stay unanswered, in milliseconds.
 * @typedef {{signal?: AbortSignal, timeOut?: number}} Options */

const FIRST_RETRY = 250;
const SLOWEST_RETRY = 2000;
/** Longer than the host lets any request wait. */
const TIME_OUT = 40_000;

export const online = new Signal(true);

/** A request that the host refused. If it was about an older table, `table` is the present one, and
 * `request` is the id of the request that last changed it. */
export class ApiError extends Error {
  /** @param {{error?: Partial<ErrorView>, table?: TableView, request?: string}} answer
   * @param {boolean} wasRepeated whether the request had been sent before, with no answer */
  constructor({ error = {}, table, request }, wasRepeated = false) {
    super(error.message);
    this.error = error;
    this.table = table;
    this.request = request;
    this.wasRepeated = wasRepeated;
  }
}

/** @template {string} Path @param {Path} path @param {object} query @param {Options} options
 * @returns {Promise<Answer<`GET ${Path}`>>} */
export const get = (path, query = {}, options = {}) => call("GET", path, query, options);

/** @template {string} Path @param {Path} path @param {object} body @param {Options} options
 * @returns {Promise<Answer<`POST ${Path}`>>} */
export const post = (path, body, options = {}) => call("POST", path, body, options);

/** Repeating a change is safe: it names a revision, and so is made at most once.
 * @param {string} method @param {string} path @param {object} data @param {Options} options */
async function call(method, path, data, { signal, timeOut = TIME_OUT }) {
  for (let delay = FIRST_RETRY; ; delay = Math.min(delay * 2, SLOWEST_RETRY)) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), timeOut);
    signal?.throwIfAborted();
    signal?.addEventListener("abort", () => attempt.abort(), { signal: attempt.signal });
    const reply = await send(method, path, data, attempt.signal);
    clearTimeout(timer);
    attempt.abort(null); // The default reason has a stack trace, which keeps the reply in memory.
    signal?.throwIfAborted();
    if (online.value !== Boolean(reply)) online.set(Boolean(reply));
    if (reply?.ok) return reply.body;
    if (reply) throw new ApiError(reply.body, delay > FIRST_RETRY);
    await pause(delay);
  }
}
