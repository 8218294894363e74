/**
 * A value that others can follow.
 * @template T
 */
export class Signal {
  #changes = new EventTarget();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    this.#changes.dispatchEvent(new Event("change"));
  }

  /** @param {(value: T) => void} listener @param {AbortSignal} [until] */
  listen(listener, until) {
    this.#changes.addEventListener("change", () => listener(this.value), { signal: until });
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
