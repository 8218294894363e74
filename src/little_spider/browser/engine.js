/** The worker that answers the page's requests, as the server does for a served table. */

import { Folder } from "./folder.js";
import { Games } from "./games.js";
import { forgetSnapshot, startPython } from "./python.js";
import { startSearches } from "./searches.js";

/** `waited` is how many seconds the page has waited for a search to give the answer.
 * @typedef {{id: number, method: string, path: string, data: object | Blob, waited: number}} Request */
/** `Reply` in `host.py`. @typedef {{ok: boolean, body: string, changes: boolean, wait?: number}} Answer */
/** @typedef {{kind: "progress", received: number, total: number} | {kind: "ready" | "searched"} | {kind: "failed", cause: string}
 *   | {kind: "reply", id: number, reply: Answer, trouble: Games["trouble"]}} Message */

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
    backend.receive(number, message);
    tell({ kind: "searched" });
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

/** @param {Request} request */
async function answer({ id, method, path, data, waited }) {
  const { module, host, games } = await started;
  const file = data instanceof Blob && (await data.slice(0, module.MAX_BODY_BYTES).arrayBuffer());
  const body = file ? new Uint8Array(file) : JSON.stringify(data);
  const reply = await games
    .run(() => unwrap(host.answer(method, path, body, waited)), method === "GET")
    .catch((failure) => {
      if (failure instanceof DOMException) return unwrap(module.storage_failure(failure.name));
      if (failure.name !== "PythonError") throw failure;
      console.error(failure);
      return { ok: false, body: "{}", changes: false };
    });
  tell({ kind: "reply", id, reply, trouble: games.trouble });
}

// Python is unusable after a failure that it could not catch. The cause may be a damaged snapshot.
self.onmessage = ({ data: request }) =>
  answer(request).catch((failure) => forgetSnapshot().then(() => giveUp(failure)));
