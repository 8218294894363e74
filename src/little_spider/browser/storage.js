/**
 * The saved games in IndexedDB, as the blocks of their files. A save writes only the blocks that have
 * changed, so it takes as long with thousands of games as with ten.
 *
 * Every tab works on a copy of its own. The head names the stored state with a token, and a save goes
 * through only if that is still the token that the copy was made from.
 */

import { pause } from "../page/ui/signal.js";
import { SCOPE } from "./downloads.js";

/** `sizes` has each file's bytes. @typedef {{token: string, sizes: Record<string, number>}} Head */
/** Its bytes begin `index` blocks into the file. The journal is one block, however long it is.
 * @typedef {{file: string, index: number, bytes: Uint8Array}} Block */
/** `sizes` lists every file that is to remain. @typedef {{sizes: Head["sizes"], blocks: Block[]}} Files */

export const BLOCK_BYTES = 4096;
/** The version of this layout. The SQLite file that is stored in it has a version of its own. */
const FORMAT = 1;
const STORES = ["head", "blocks"];
const HEAD = "head";
/** The pauses before a transaction is tried again on a new connection, in milliseconds. */
const RETRIES = [0, 300, 1500];

/** @type {IDBDatabase | undefined} */
let database;
/** @type {IDBTransaction | undefined} */
let latest;

// WebKit freezes a page that is left, and an open transaction would lock the games for later pages.
addEventListener("pagehide", () => abort(latest));

/** All that is stored. The token is empty if that is nothing. @returns {Promise<Head & Files>} */
export const load = () =>
  transact("readonly", async (heads, blocks) => ({
    ...(await headIn(heads)),
    blocks: await resultOf(blocks.getAll()),
  }));

/** Whether the stored state still has this token. @param {string} token */
export const isCurrent = async (token) => (await transact("readonly", headIn)).token === token;

/** Resolves once the changes are on disk, to the new token; or to null, with nothing written, if
 * somebody else has saved since. @param {string} token @param {Files} changes */
export const save = (token, { sizes, blocks: changed }) =>
  transact("readwrite", async (heads, blocks) => {
    const head = await headIn(heads);
    if (head.token !== token) return null;
    for (const [file, size] of Object.entries(head.sizes)) {
      if ((sizes[file] ?? 0) >= size) continue;
      const end = Math.ceil((sizes[file] ?? 0) / BLOCK_BYTES);
      blocks.delete(IDBKeyRange.bound([file, end], [file, Infinity]));
    }
    for (const block of changed) blocks.put(block);
    const next = crypto.getRandomValues(new Uint32Array(2)).join("-");
    heads.put({ token: next, sizes }, HEAD);
    heads.transaction.commit();
    return next;
  });

/** @param {IDBObjectStore} heads @returns {Promise<Head>} */
const headIn = async (heads) => (await resultOf(heads.get(HEAD))) ?? { token: "", sizes: {} };

/** Safari often loses its connection to the database, above all in the background.
 * @param {unknown} failure */
export const isLostConnection = (failure) =>
  failure instanceof DOMException &&
  ["UnknownError", "InvalidStateError", "AbortError"].includes(failure.name);

/** @type {typeof attempt} */
async function transact(mode, work) {
  for (const delay of RETRIES) {
    try {
      return await attempt(mode, work);
    } catch (failure) {
      if (!isLostConnection(failure)) throw failure;
      await pause(delay);
    }
  }
  return attempt(mode, work);
}

/** Runs one transaction, and resolves once it is complete. The work may wait for nothing but its own
 * requests, since a transaction ends as soon as it has none.
 * @template T @param {IDBTransactionMode} mode
 * @param {(heads: IDBObjectStore, blocks: IDBObjectStore) => Promise<T>} work @returns {Promise<T>} */
async function attempt(mode, work) {
  database ??= await open();
  try {
    const transaction = database.transaction(STORES, mode, { durability: "strict" });
    latest = transaction;
    const completed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
    const working = work(transaction.objectStore("head"), transaction.objectStore("blocks"));
    // Work that fails halfway must leave nothing written.
    working.catch(() => abort(transaction));
    const [result] = await Promise.all([working, completed]);
    return result;
  } catch (failure) {
    close();
    throw failure;
  }
}

/** @param {IDBTransaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {} // It had ended already.
}

async function open() {
  const request = indexedDB.open(SCOPE, FORMAT);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
  };
  return Object.assign(await resultOf(request), { onversionchange: close, onclose: close });
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export function close() {
  database?.close();
  database = undefined;
}
