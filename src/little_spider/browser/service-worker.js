/**
 * Keeps one build whole in a cache, and serves it from there. A new build takes over only when every
 * one of its files is in and has the right checksum, and a page that is open keeps its own build.
 *
 * `build_site.py` puts `CONTENTS` above this, so the file changes with every build, and that is how
 * browsers learn of one.
 */

import { SCOPE } from "../page/ui/storage.js";

/** @type {{BUILD_NAME: string, FILES: Record<string, {digest: string, type: string}>}} */
const { BUILD_NAME, FILES } = /** @type {any} */ (self).CONTENTS;
const worker = /** @type {any} */ (self);

const ROOT = new URL(".", location.href);
const PREFIX = `${SCOPE}:`;
const CACHE = PREFIX + BUILD_NAME;
const PAGE = "index.html";

/** The page has no checksum, as some hosts add scripts to it. It only has to name this build.
 * @param {string} name @param {ArrayBuffer} contents */
async function isRight(name, contents) {
  if (name === PAGE) return new TextDecoder().decode(contents).includes(`${BUILD_NAME}/`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", contents));
  return btoa(String.fromCharCode(...digest)) === FILES[name].digest;
}

/** A file that an older build has too need not be fetched again. @param {string} name */
async function fromOlderBuild(name) {
  const builds = (await caches.keys()).filter((it) => it.startsWith(PREFIX) && it !== CACHE);
  const older = builds[0]?.slice(PREFIX.length);
  return older ? caches.match(new URL(name.replace(BUILD_NAME, older), ROOT)) : undefined;
}

/** Caches the first right copy of a file. The last try goes past the browser's and the host's own
 * caches, which may hold another build's file under the same name.
 * @param {Cache} cache @param {string} name */
async function store(cache, name) {
  const address = new URL(name, ROOT).href;
  const source = name === PAGE ? ROOT.href : address;
  for (const get of [
    () => cache.match(address),
    () => fromOlderBuild(name),
    () => fetch(source),
    () => fetch(`${source}?${BUILD_NAME}`, { cache: "reload" }),
  ]) {
    const contents = await (await get())?.arrayBuffer();
    if (!contents || !(await isRight(name, contents))) continue;
    const headers = { "Content-Type": FILES[name].type };
    return cache.put(address, new Response(contents, { headers }));
  }
  throw new Error(`${name} is not that of ${BUILD_NAME}`);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.keys(FILES).map((name) => store(cache, name)));
  await worker.skipWaiting();
}

/** Fetches any files that the browser has dropped, and tells the page our build. @param {any} page */
async function refill(page) {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url.slice(ROOT.href.length)));
  const missing = Object.keys(FILES).filter((name) => !kept.has(name));
  await Promise.all(missing.map((name) => store(cache, name)));
  page.postMessage(BUILD_NAME);
}

/** Spares the build of each open page, which holds a lock with the name of its cache. */
async function clearOlderBuilds() {
  const { held = [] } = await navigator.locks.query();
  const inUse = new Set([CACHE, ...held.map(({ name }) => name)]);
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !inUse.has(name)) await caches.delete(name);
  }
}

/** @param {Request} request @param {string} name */
async function respond(request, name) {
  const cacheName = name.includes("/") ? PREFIX + name.split("/")[0] : CACHE;
  return (await caches.match(new URL(name, ROOT), { cacheName })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(refill(event.source));
worker.onfetch = (/** @type {any} */ event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(ROOT.href)) return;
  const name = pathname.slice(ROOT.pathname.length) || PAGE;
  if (!(name in FILES || name.startsWith("build-"))) return;
  event.respondWith(respond(event.request, name));
  if (name === PAGE) event.waitUntil(clearOlderBuilds());
};
