/** Carries out the orders of `backend.py`: one short and one long search at a time, each in a worker. */

import { addressOf } from "./downloads.js";

/** @typedef {{library: string, is_long: boolean}} Effort */
/** A number alone stops that search. @typedef {{number: number, effort?: Effort, message?: Uint8Array}} Order */
/** @typedef {{message: Uint8Array, arenaBytes: number}} Found */

/** WebAssembly's memory cannot shrink, so a worker whose arena has grown past this is ended. */
const KEPT_ARENA_BYTES = 16 << 20;

/** The short searches' queue and the long ones'. `last` resolves when its last search has ended.
 * @type {{worker?: Worker, last: Promise<unknown>}[]} */
const queues = [{ last: Promise.resolve() }, { last: Promise.resolve() }];
/** @type {Set<number>} the searches that have neither begun nor been stopped */
const due = new Set();

/** @param {(number: number, message?: Uint8Array) => void} deliver is called once for each search
 * @returns {(order: string, message?: any) => void} takes an order as JSON, and Python's bytes */
export const startSearches = (deliver) => (text, bytes) => {
  /** @type {Order} */
  const order = { ...JSON.parse(text), message: bytes?.toJs() };
  if (!order.effort) return stop(order);
  const queue = queues[Number(order.effort.is_long)];
  due.add(order.number);
  const answer = queue.last.then(() => search(queue, order));
  queue.last = answer;
  answer.then((message) => deliver(order.number, message));
};

/** @param {Order} order */
function stop(order) {
  if (!due.delete(order.number)) for (const { worker } of queues) worker?.postMessage(order);
}

/** A search that fails or never begins gives its message back, which leaves its position undecided.
 * @param {{worker?: Worker}} queue @param {Order} order */
async function search(queue, order) {
  if (!due.delete(order.number)) return order.message;
  queue.worker ??= new Worker(addressOf("search-worker.js"), { type: "module" });
  const { worker } = queue;
  /** @type {Found | null} */
  const found = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
    worker.postMessage(order);
  });
  if (!found || found.arenaBytes > KEPT_ARENA_BYTES) {
    worker.terminate();
    queue.worker = undefined;
  }
  return found?.message ?? order.message;
}
