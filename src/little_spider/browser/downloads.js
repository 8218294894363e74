/** The build's large files, and its cache, which the service worker shares. */

import { BUILD } from "./build.js";

/** Several sites can share an origin, and so its caches, locks and databases. */
export const SCOPE = `little-spider:${new URL("../..", import.meta.url).pathname}`;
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

/** One of `BUILD.sizes`, with the right media type whatever the host says. It is cached at once, so
 * that the service worker need not fetch it again.
 * @param {string} name @param {(bytes: number) => void} onProgress told of each piece */
export async function download(name, onProgress) {
  const cached = await withCache((cache) => cache.match(addressOf(name)));
  if (cached) {
    onProgress(BUILD.sizes[name]);
    return cached;
  }
  const response = await fetch(addressOf(name));
  const reader = response.ok && response.body?.getReader();
  if (!reader) throw new Error(`${name}: ${response.status}`);
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    pieces.push(piece.value);
    onProgress(piece.value.length);
  }
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  const file = new Blob(pieces, { type });
  if (file.size !== BUILD.sizes[name]) throw new Error(`${name}: ${file.size} bytes`);
  withCache((cache) => cache.put(addressOf(name), new Response(file)));
  return new Response(file);
}
