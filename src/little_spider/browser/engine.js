/** The worker that answers the page's requests, as the server does for a served table. */

import { Folder } from "./folder.js";
import { Games } from "./games.js";
import { forgetSnapshot, startPython } from "./python.js";
import { startSearches } from "./searches.js";

/** A request that has only an id says that the page has stopped waiting for that answer.
 * @typedef {{id: number, method?: string, path?: string, data?: object | Blob}} Request */
/** `Reply` in `host.py`. @typedef {{ok: boolean, body: string, changes: boolean, wait?: number}} Answer */
/** @typedef {{kind: "progress", received: number, total: number} | {kind: "ready"} | {kind: "failed", cause: string}
 *   | {kind: "reply", id: number, reply: Answer, trouble: Games["trouble"]}} Message */

/** Fires "news" when a search ends or the table changes, so that waiting requests are tried again. */
const news = new EventTarget();
const announce = () => news.dispatchEvent(new Event("news"));
/** @type {Set<number>} the ids of the requests that the page still waits for */
const wanted = new Set();

/** @param {Message} message */
const tell = (message) => postMessage(message);

/** @param {any} failure */
function giveUp(failure) {
  const lastLine = `${failure?.message}`.trim().split("\n").at(-1);
  tell({ kind: "failed", cause: `${failure?.name}: ${lastLine}` });
}

async function start() {
  const { pyodide, module } = await startPython((received, total) =>
    tell({ kind: "progress", received, total }),
  );
  const folder = new Folder(pyodide.FS, "/games");
  const sendOrder = startSearches((number, message) => {
    if (backend.receive(number, message)) announce();
  });
  const host = module.Host(folder.path, sendOrder);
  const { backend } = host;
  tell({ kind: "ready" });
  return { module, host, games: new Games(folder, () => host.close_store()) };
}

const started = start();
started.catch(giveUp);

/** Copies a Python object and frees it, which JavaScript would not do. @param {any} held @returns {Answer} */
function unwrap(held) {
  const { ok, body, changes, wait } = held;
  held.destroy();
  return { ok, body, changes, wait };
}

/** @param {Required<Request>} request */
async function answer({ id, method, path, data }) {
  const { module, host, games } = await started;
  const file = data instanceof Blob && (await data.slice(0, module.MAX_BODY_BYTES).arrayBuffer());
  const body = file ? new Uint8Array(file) : JSON.stringify(data);
  const began = performance.now();
  for (;;) {
    const round = new AbortController();
    // Listening starts before the call, as a search can end while the call's changes are saved.
    const heard = new Promise((resolve) => news.addEventListener("news", resolve, round));
    const waited = () => (wanted.has(id) ? (performance.now() - began) / 1000 : Infinity);
    /** @type {Answer} */
    const reply = await games
      .run(() => unwrap(host.answer(method, path, body, waited())), method === "GET")
      .catch((failure) => {
        if (failure instanceof DOMException) return unwrap(module.storage_failure(failure.name));
        if (failure.name !== "PythonError") throw failure;
        console.error(failure);
        return { ok: false, body: "{}", changes: false };
      });
    const { wait } = reply;
    if (wait) await Promise.race([heard, new Promise((end) => setTimeout(end, wait * 1000))]);
    round.abort(null);
    if (wait) continue;
    wanted.delete(id);
    tell({ kind: "reply", id, reply, trouble: games.trouble });
    if (reply.changes) announce();
    return;
  }
}

self.onmessage = ({ data: request }) => {
  if (request.path) {
    wanted.add(request.id);
    // Python is unusable after a failure that it could not catch. The cause may be a damaged snapshot.
    answer(request).catch((failure) => forgetSnapshot().then(() => giveUp(failure)));
  } else if (wanted.delete(request.id)) {
    announce();
  }
};
