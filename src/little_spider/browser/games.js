/** Runs requests against the saved games, one at a time, and answers each only once it is stored. */

import { isCurrent, load, save } from "./storage.js";

/** @import { Folder } from "./folder.js" */

export class Games {
  /** False once it is known that the browser keeps nothing. Play then goes on in memory. */
  isKept = true;
  /** @type {string | null} names the stored state that the folder equals, if it equals any */
  #token = null;
  #hasLoaded = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #folder;
  #closeFiles;

  /** @param {Folder} folder @param {() => void} closeFiles called before they are replaced */
  constructor(folder, closeFiles) {
    this.#folder = folder;
    this.#closeFiles = closeFiles;
  }

  /** If another tab has saved meanwhile, the work is done again on what that saved. If it cannot be
   * saved, it is undone and the failure is thrown; but what only reads still has its result, so that
   * games can be exported from a full storage.
   * @template T @param {() => T} work @param {boolean} onlyReads @returns {Promise<T>} */
  run(work, onlyReads) {
    const result = this.#queue.then(() => this.#attempt(work, onlyReads));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @template T @param {() => T} work @param {boolean} onlyReads @returns {Promise<T>} */
  async #attempt(work, onlyReads) {
    for (;;) {
      if (this.isKept && this.#token === null) await this.#load();
      const token = this.#token;
      this.#token = null;
      const result = work();
      const changes = this.#folder.takeChanges();
      if (!this.isKept || token === null) return result;
      try {
        if (changes) this.#token = await save(token, changes);
        else if (await isCurrent(token)) this.#token = token;
      } catch (failure) {
        if (!token) this.isKept = false;
        else if (!changes) this.#token = token;
        if (token && !onlyReads) throw failure;
        return result;
      }
      if (this.#token !== null) return result;
    }
  }

  async #load() {
    try {
      const stored = await load();
      this.#closeFiles();
      this.#folder.replace(stored);
      this.#token = stored.token;
      this.#hasLoaded = true;
    } catch (failure) {
      if (this.#hasLoaded) throw failure;
      this.isKept = false;
    }
  }
}
