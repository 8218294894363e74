/** How the page reaches a server. The static site has a module of its own in this one's place. */

import { Signal } from "../ui/signal.js";

/** @typedef {{ok: boolean, body: any}} Reply */
/**
 * @typedef {object} Host
 * @property {"server" | "browser"} kind
 * @property {boolean} isStarting whether requests are being held until it is ready
 * @property {string | null} warning about how the games are kept, as a key in the language files
 */

/** What a proxy answers when the server behind it is gone. */
const GATEWAY_FAILURES = [502, 504];

export const host = new Signal(
  /** @type {Host} */ ({ kind: "server", isStarting: false, warning: null }),
);

/** What to show until the host has answered. A server answers at once.
 * @returns {{session: import("./types.js").SessionView, table: import("./types.js").TableView} | null} */
export const remembered = () => null;

/** The whole answer, or null if the server could not be reached.
 * @param {string} method @param {string} path
 * @param {Record<string, any> | Blob} data a Blob is sent as it is
 * @param {AbortSignal} signal @returns {Promise<Reply | null>} */
export async function send(method, path, data, signal) {
  const isQuery = method === "GET" && !(data instanceof Blob);
  const query = isQuery ? String(new URLSearchParams(data)) : "";
  const content = {
    headers: { "Content-Type": "application/json" },
    body: data instanceof Blob ? data : JSON.stringify(data),
  };
  try {
    const url = `api/${path}${query && `?${query}`}`;
    const response = await fetch(url, { method, signal, ...(!isQuery && content) });
    // A server that dies in mid-answer must fail here, where it is tried again.
    const text = await response.text();
    if (GATEWAY_FAILURES.includes(response.status)) return null;
    const isJson = response.headers.get("content-type")?.includes("json");
    return { ok: response.ok && Boolean(isJson), body: isJson ? JSON.parse(text) : {} };
  } catch {
    return null;
  }
}

/** Whether other people play here too, each with games of their own. */
export const isShared = () =>
  fetch("server")
    .then((response) => response.json())
    .then(({ shared }) => Boolean(shared))
    .catch(() => false);
