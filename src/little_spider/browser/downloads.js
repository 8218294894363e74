/** The build's large files, and its cache, which the service worker shares. */

import { scopeOf } from "../page/ui/storage.js";
import { BUILD } from "./build.js";

/** The page's scope. It is worked out from this file's address, as a worker has another `location`. */
export const SCOPE = scopeOf(new URL("../..", import.meta.url));
/** The name of the cache, and of the lock that keeps it from being cleared away. */
export const BUILD_CACHE = `${SCOPE}:${BUILD.name}`;

/** @param {string} name */
export const addressOf = (name) => new URL(name, import.meta.url).href;

/** Runs an action on the cache. Without one, or when it fails, the result is undefined.
 * @template T @param {(cache: Cache) => Promise<T>} action */
export async function withCache(action) {
  try {
    return await action(await caches.open(BUILD_CACHE));
  } catch {
    return undefined;
  }
}

/** Fetches and unpacks a file that `BUILD.sizes` names. These are shipped as xz, which is a quarter
 * smaller than gzip and needs no help from the host. The unpacked file is cached too, to save time.
 * @param {string} name @param {(bytes: number) => void} onProgress told of each piece */
export async function download(name, onProgress = () => {}) {
  const [address, size] = [addressOf(name), BUILD.sizes[name]];
  const unpacked = await withCache((cache) => cache.match(address));
  const packed = unpacked ?? (await withCache((cache) => cache.match(`${address}.xz`)));
  if (packed) onProgress(size);
  if (unpacked) return unpacked;
  const [{ XzReadableStream }, { body }] = await Promise.all([
    import("./xz.js"),
    packed ?? fetchAndCache(`${address}.xz`, size, onProgress),
  ]);
  const file = await new Response(body && new XzReadableStream(body)).blob();
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const response = () => new Response(file, { headers: { "Content-Type": type } });
  withCache((cache) => cache.put(address, response()));
  return response();
}

/** The packed file goes in the cache, so that the service worker need not fetch it again.
 * Like `fetch`, it throws a TypeError for a failure that may pass.
 * @param {string} address @param {number} size @param {(bytes: number) => void} onProgress */
async function fetchAndCache(address, size, onProgress) {
  const response = await fetch(address);
  if (response.status === 404) throw new Error(`${address}: 404`);
  const reader = response.ok && response.body?.getReader();
  if (!reader) throw new TypeError(`${address}: ${response.status}`);
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onProgress(piece.value.length);
  }
  const file = new Blob(pieces);
  if (file.size !== size) throw new TypeError(`${address}: ${file.size} bytes`);
  withCache((cache) => cache.put(address, new Response(file)));
  return new Response(file);
}
