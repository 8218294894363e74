/**
 * A value that others can follow.
 * @template T
 */
export class Signal {
  /** @type {Set<(value: T) => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of [...this.#listeners]) listener(value);
  }

  /** @param {(value: T) => void} listener @param {AbortSignal} [until] */
  listen(listener, until) {
    if (until?.aborted) return;
    // Another handler of the abort may set the value before this listener has been removed.
    const heed = (/** @type {T} */ value) => until?.aborted || listener(value);
    this.#listeners.add(heed);
    until?.addEventListener("abort", () => this.#listeners.delete(heed));
  }

  /** Resolves once the condition holds, which is tested now and at each change.
   * @param {() => unknown} condition @returns {Promise<void>} */
  until(condition) {
    const over = new AbortController();
    return new Promise((resolve) => {
      const test = () => {
        if (!condition()) return;
        over.abort();
        resolve();
      };
      follow([this], test, over.signal);
    });
  }
}

/** Draws now, and again whenever one of the signals changes.
 * @param {Signal<any>[]} signals @param {() => void} draw @param {AbortSignal} [until] */
export function follow(signals, draw, until) {
  for (const signal of signals) signal.listen(() => draw(), until);
  draw();
}

/** @param {number} milliseconds @returns {Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
