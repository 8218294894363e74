/** Carries out the orders of `backend.py`: one short and one long search at a time, each in a worker. */

import { addressOf } from "./downloads.js";

/** @typedef {{library: string, is_long: boolean}} Effort */
/** A number alone stops that search. @typedef {{number: number, effort?: Effort, message?: Uint8Array}} Order */
/** @typedef {{message: Uint8Array, arenaBytes: number}} Found */
/** @typedef {(number: number, message?: Uint8Array) => void} Deliver */

/** WebAssembly's memory cannot shrink, so a worker whose arena has grown past this is ended. */
const KEPT_ARENA_BYTES = 16 << 20;

class Queue {
  /** @type {Order[]} the first is under way */
  #orders = [];
  /** @type {Worker | undefined} */
  #worker;
  #deliver;

  /** @param {Deliver} deliver */
  constructor(deliver) {
    this.#deliver = deliver;
  }

  /** @param {Order} order */
  add(order) {
    if (this.#orders.push(order) === 1) this.#start();
  }

  /** @param {number} number */
  stop(number) {
    const index = this.#orders.findIndex((order) => order.number === number);
    if (index === 0) this.#worker?.postMessage({ number });
    if (index <= 0) return;
    const [{ message }] = this.#orders.splice(index, 1);
    // Python is in the middle of a call now, and may hold the lock that a delivery needs.
    queueMicrotask(() => this.#deliver(number, message));
  }

  #start() {
    this.#worker ??= new Worker(addressOf("search-worker.js"), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#finish(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#finish(null);
    };
    this.#worker.postMessage(this.#orders[0]);
  }

  /** @param {Found | null} found null if the search failed, which leaves its position undecided */
  #finish(found) {
    if (!found || found.arenaBytes > KEPT_ARENA_BYTES) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    const order = this.#orders.shift();
    if (this.#orders.length) this.#start();
    if (order) this.#deliver(order.number, found?.message ?? order.message);
  }
}

/** @param {Deliver} deliver
 * @returns {(order: string, message?: any) => void} takes an order as JSON, and Python's bytes */
export function startSearches(deliver) {
  const queues = [new Queue(deliver), new Queue(deliver)];
  return (text, message) => {
    /** @type {Order} */
    const order = { ...JSON.parse(text), message: message?.toJs() };
    if (order.effort) queues[Number(order.effort.is_long)].add(order);
    else for (const queue of queues) queue.stop(order.number);
  };
}
