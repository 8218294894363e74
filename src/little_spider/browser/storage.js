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
addEventListener("pagehide", () => {
  try {
    latest?.abort();
  } catch {} // It had ended already.
});

/** All that is stored. The token is empty if that is nothing. @returns {Promise<Head & Files>} */
export async function load() {
  const { head, blocks } = await transact("readonly", (heads, blocks) => ({
    head: heads.get(HEAD),
    blocks: blocks.getAll(),
  }));
  return { token: "", sizes: {}, ...head.result, blocks: blocks.result };
}

/** Whether the stored state still has this token. @param {string} token */
export async function isCurrent(token) {
  const head = await transact("readonly", (heads) => heads.get(HEAD));
  return (head.result?.token ?? "") === token;
}

/** Resolves once the changes are on disk, to the new token; or to null, with nothing written, if
 * somebody else has saved since. @param {string} token @param {Files} changes */
export async function save(token, { sizes, blocks: changed }) {
  /** @type {string | null} */
  let next = null;
  await transact("readwrite", (heads, blocks, guard) => {
    next = null;
    const head = heads.get(HEAD);
    head.onsuccess = guard(() => {
      if ((head.result?.token ?? "") !== token) return;
      for (const [file, size] of Object.entries(head.result?.sizes ?? {})) {
        if ((sizes[file] ?? 0) >= size) continue;
        const end = Math.ceil((sizes[file] ?? 0) / BLOCK_BYTES);
        blocks.delete(IDBKeyRange.bound([file, end], [file, Infinity]));
      }
      for (const block of changed) blocks.put(block);
      next = crypto.getRandomValues(new Uint32Array(2)).join("-");
      heads.put({ token: next, sizes }, HEAD);
      heads.transaction.commit();
    });
  });
  return next;
}

/** Safari often loses its connection to the database, above all in the background.
 * @param {unknown} failure */
export const isLostConnection = (failure) =>
  failure instanceof DOMException &&
  ["UnknownError", "InvalidStateError", "AbortError"].includes(failure.name);

/** @type {typeof attempt} */
async function transact(mode, begin) {
  for (const delay of RETRIES) {
    try {
      return await attempt(mode, begin);
    } catch (failure) {
      if (!isLostConnection(failure)) throw failure;
      await pause(delay);
    }
  }
  return attempt(mode, begin);
}

/** Runs one transaction. Wrap a callback in `guard`, so that an error in it aborts with that error.
 * @template T @param {IDBTransactionMode} mode
 * @param {(heads: IDBObjectStore, blocks: IDBObjectStore, guard: (step: () => void) => () => void) => T} begin
 * @returns {Promise<T>} */
async function attempt(mode, begin) {
  database ??= await open();
  const connection = database;
  try {
    return await new Promise((resolve, reject) => {
      const transaction = connection.transaction(STORES, mode, { durability: "strict" });
      latest = transaction;
      const [heads, blocks] = STORES.map((name) => transaction.objectStore(name));
      const result = begin(heads, blocks, (step) => () => {
        try {
          step();
        } catch (failure) {
          reject(failure);
          transaction.abort();
        }
      });
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    });
  } catch (failure) {
    close();
    throw failure;
  }
}

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(SCOPE, FORMAT);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("head");
      request.result.createObjectStore("blocks", { keyPath: ["file", "index"] });
    };
    request.onsuccess = () => {
      request.result.onversionchange = request.result.onclose = close;
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });

export function close() {
  database?.close();
  database = undefined;
}
