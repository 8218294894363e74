/** Drives one library of kernels, compiled to WebAssembly, as `solver/engine.py` does natively. */

const PAGE_BYTES = 65536;
const ALIGNMENT = 64;

/** @param {number} address */
const aligned = (address) => Math.ceil(address / ALIGNMENT) * ALIGNMENT;

/** Its memory holds the weights, then the state, and then the arena, which can grow. */
export class Kernels {
  arenaBytes = 0;
  #memory;
  #step;
  #weights;
  #state;
  #arena;

  /** @param {WebAssembly.Instance} instance @param {Uint8Array} weights @param {number} stateBytes */
  constructor({ exports }, weights, stateBytes) {
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.#step = /** @type {(...addresses: bigint[]) => bigint} */ (exports.step);
    this.#weights = this.#memory.buffer.byteLength;
    this.#state = aligned(this.#weights + weights.length);
    this.#arena = aligned(this.#state + stateBytes);
    this.#supply(PAGE_BYTES);
    new Uint8Array(this.#memory.buffer).set(weights, this.#weights);
  }

  /** Yields after every few milliseconds of work. @param {Uint8Array} message */
  *search(message) {
    new Uint8Array(this.#memory.buffer).set(message, this.#state);
    const addresses = [this.#state, this.#weights, this.#arena].map(BigInt);
    for (;;) {
      const needed = Number(this.#step(...addresses));
      if (!needed) return;
      if (needed < 0) throw new RangeError("A kernel went outside its arrays");
      if (needed > this.arenaBytes) this.#supply(needed);
      yield;
    }
  }

  /** A search writes its answer over its message. @param {Uint8Array} message as it was given */
  answerTo({ length }) {
    return new Uint8Array(this.#memory.buffer, this.#state, length).slice();
  }

  /** Makes the arena this large, and all zeros. @param {number} bytes */
  #supply(bytes) {
    const missing = this.#arena + bytes - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE_BYTES));
    new Uint8Array(this.#memory.buffer, this.#arena, this.arenaBytes).fill(0);
    this.arenaBytes = bytes;
  }
}
