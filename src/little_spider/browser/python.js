/**
 * Starts Python, with our package imported. That takes seconds, so the first start leaves a snapshot
 * of its memory in the cache, and later ones begin from there. Snapshots are private to Pyodide,
 * which is why its version is pinned, and why a plain start remains to fall back on.
 */

import { BUILD } from "./build.js";
import { addressOf, download, withCache } from "./downloads.js";
import { install } from "./packages.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const SNAPSHOT = addressOf("snapshot");
const HOST = "little_spider.browser.host";
const FILES = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "packages.bin"];

/** @param {(received: number, total: number) => void} onProgress of the downloads, in bytes */
export async function startPython(onProgress) {
  const total = FILES.reduce((sum, name) => sum + BUILD.sizes[name], 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    onProgress(received, total);
  };
  const [loader, runtime, snapshot, ...responses] = await Promise.all([
    import(addressOf("pyodide/pyodide.js")),
    import(addressOf("pyodide/pyodide.asm.js")),
    withCache(async (cache) => (await cache.match(SNAPSHOT))?.arrayBuffer()),
    ...FILES.map((name) => download(name, count)),
  ]);
  const files = new Map(FILES.map((name, index) => [addressOf(name), responses[index]]));
  const packages = files.get(addressOf("packages.bin"))?.arrayBuffer();
  const options = {
    indexURL: addressOf("pyodide/"),
    packageBaseUrl: addressOf("pyodide/"),
    lockFileContents: BUILD.lockFile,
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  };
  try {
    const pyodide = await withFiles(files, () => loader.loadPyodide(options));
    // A snapshot holds no files, so these are written at every start.
    install(pyodide, new Uint8Array((await packages) ?? []));
    if (snapshot) release(snapshot);
    else saveSnapshot(pyodide);
    return { pyodide, module: pyodide.pyimport(HOST) };
  } catch (failure) {
    await forgetSnapshot();
    throw failure;
  }
}

/** And the unpacked files, which may be what is damaged. */
export const forgetSnapshot = () =>
  withCache((cache) =>
    Promise.all([SNAPSHOT, ...FILES.map(addressOf)].map((address) => cache.delete(address))),
  );

/** Pyodide fetches its own files, with no word of progress, and never ends if its WebAssembly cannot
 * be started. So while it loads, it is handed the files that we have, and watched.
 * @param {Map<string, Response>} files @param {() => Promise<Pyodide>} load
 * @returns {Promise<Pyodide>} */
async function withFiles(files, load) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (address) => files.get(String(address)) ?? Response.error();
  try {
    return await new Promise((resolve, reject) => {
      WebAssembly.instantiateStreaming = (source, imports) => {
        const instance = instantiateStreaming(source, imports);
        instance.catch(reject);
        return instance;
      };
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Frees a buffer that Pyodide would otherwise hold on to. @param {any} buffer */
const release = (buffer) => buffer.transfer?.(0);

/** This must come before Python is handed anything of JavaScript's. @param {Pyodide} pyodide */
function saveSnapshot(pyodide) {
  pyodide.runPython(`
import gc, importlib
importlib.import_module("${HOST}").warm_up()
gc.collect()
gc.freeze()`);
  try {
    const memory = /** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot());
    withCache((cache) => cache.put(SNAPSHOT, new Response(memory))).then(() =>
      release(memory.buffer),
    );
  } catch (failure) {
    console.warn(failure);
  }
}
