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
const PIECE_BYTES = 4 << 20;
const HOST = "little_spider.browser.host";
const FILES = ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "packages.bin"];

/** @param {(received: number, total: number) => void} onProgress of the downloads, in bytes */
export async function startPython(onProgress) {
  // Pyodide avoids a crash on iOS, and knows an iPad by this property, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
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
    withCache(async (cache) => (await cache.match(SNAPSHOT))?.blob()),
    ...FILES.map((name) => download(name, count)),
  ]).catch((failure) => {
    throw failure instanceof TypeError
      ? new DOMException(failure.message, "NetworkError")
      : failure;
  });
  const files = new Map(FILES.map((name, index) => [addressOf(name), responses[index]]));
  const packages = files.get(addressOf("packages.bin"))?.arrayBuffer();
  const options = {
    indexURL: addressOf("pyodide/"),
    packageBaseUrl: addressOf("pyodide/"),
    lockFileContents: BUILD.lockFile,
    createPyodideModule: runtime.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  };
  try {
    const origin = snapshot
      ? await fromSnapshot(snapshot, runtime.default)
      : { _makeSnapshot: true };
    const pyodide = await withFiles(files, () => loader.loadPyodide({ ...options, ...origin }));
    // A snapshot holds no files, so these are written at every start.
    install(pyodide, new Uint8Array((await packages) ?? []));
    if (!snapshot) saveSnapshot(pyodide);
    return { pyodide, module: pyodide.pyimport(HOST) };
  } catch (failure) {
    await forgetSnapshot();
    throw failure;
  }
}

/** Deletes the snapshot and the unpacked files from the cache, since any of them may be damaged. */
export const forgetSnapshot = () =>
  withCache((cache) =>
    Promise.all([SNAPSHOT, ...FILES.map(addressOf)].map((address) => cache.delete(address))),
  );

/** Left alone, Pyodide fetches its files with no report of progress, and hangs if its WebAssembly
 * cannot be started. So while it loads, `fetch` gives it our copies, and a failed start is caught.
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

/** Frees a buffer now, as the next collection may be far off. @param {any} buffer */
const release = (buffer) => buffer.transfer?.(0);

/** Pyodide's options for a start from a snapshot, which is a header and then the whole memory.
 * Pyodide never lets go of what it is given, so it gets the header alone. The rest is filled in here,
 * and only where it differs: half of it is zeros, which take no room until they are written to.
 * @param {Blob} snapshot @param {(settings: object) => Promise<{HEAP32: Int32Array}>} create */
async function fromSnapshot(snapshot, create) {
  /** @param {number} start @param {number} bytes */
  const read = (start, bytes) => snapshot.slice(start, start + bytes).arrayBuffer();
  const [, headerBytes] = new Uint32Array(await read(0, 8));
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await create(settings);
    for (let start = 0; headerBytes + start < snapshot.size; start += PIECE_BYTES) {
      const words = new Int32Array(await read(headerBytes + start, PIECE_BYTES));
      const memory = new Int32Array(module.HEAP32.buffer, start, words.length);
      for (let n = 0; n < words.length; n++) if (memory[n] !== words[n]) memory[n] = words[n];
      release(words.buffer);
    }
    return module;
  }
  return { _loadSnapshot: await read(0, headerBytes), createPyodideModule };
}

/** A snapshot cannot hold JavaScript objects, so call this before Python gets any. @param {Pyodide} pyodide */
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
