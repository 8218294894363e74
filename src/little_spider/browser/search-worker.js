/** A worker that runs one search at a time. An order with no message stops the one that it names. */

import { pause } from "../page/ui/signal.js";
import { BUILD } from "./build.js";
import { download } from "./downloads.js";
import { Kernels } from "./kernels.js";

/** @import { Found, Order } from "./searches.js" */

/** How often a search looks for an order to stop, in milliseconds. */
const SLICE = 20;
/** A failed download is tried once more, after this many milliseconds. */
const RETRY = 2000;

/** @type {Map<string, Kernels>} */
const libraries = new Map();
/** The number of the search under way, until that is stopped. */
let wanted = 0;

/** @param {string} library */
async function load(library) {
  const [{ instance }, weights] = await Promise.all([
    WebAssembly.instantiateStreaming(download(`kernels/${library}.wasm`)),
    download("kernels/weights.bin").then((file) => file.arrayBuffer()),
  ]);
  return new Kernels(instance, new Uint8Array(weights), BUILD.stateBytes);
}

/** Lets messages in. A timer would wait four milliseconds, and a second in a hidden tab. */
const listen = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** @param {Required<Order>} order @returns {Promise<Found>} */
async function search({ number, effort, message }) {
  wanted = number;
  const loadAgain = () => pause(RETRY).then(() => load(effort.library));
  const kernels = libraries.get(effort.library) ?? (await load(effort.library).catch(loadAgain));
  libraries.set(effort.library, kernels);
  let listened = performance.now();
  for (const _ of kernels.search(message)) {
    if (performance.now() < listened + SLICE) continue;
    await listen();
    listened = performance.now();
    if (wanted !== number) break;
  }
  return { message: kernels.answerTo(message), arenaBytes: kernels.arenaBytes };
}

self.onmessage = ({ data: order }) => {
  if (order.message) search(order).then(postMessage, () => postMessage(null));
  else if (order.number === wanted) wanted = 0;
};
