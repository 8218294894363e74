/** Runs requests against the saved games, one at a time, and answers each only once it is stored. */

import { isCurrent, isLostConnection, load, save } from "./storage.js";

/** @import { Folder } from "./folder.js" */

export class Games {
  /** Why the games are not kept, once that is known. Play then goes on in memory.
   * @type {"storage.none" | "storage.unreadable" | null} */
  trouble = null;
  /** @type {string | null} the token of the stored state that the folder is a copy of, if any */
  #token = null;
  #hasLoaded = false;
  #wasStored = false;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #folder;
  #closeFiles;

  /** @param {Folder} folder @param {() => void} closeFiles called before they are replaced */
  constructor(folder, closeFiles) {
    this.#folder = folder;
    this.#closeFiles = closeFiles;
  }

  /** Does the work and saves its changes. If another tab has saved first, the work is redone on that
   * tab's state. If the save fails, the work is undone and the failure is thrown. Work that only
   * reads gives its result even then, so that games can be exported from a full storage.
   * @template T @param {() => T} work @param {boolean} onlyReads @returns {Promise<T>} */
  run(work, onlyReads) {
    const result = this.#queue.then(() => this.#attempt(work, onlyReads));
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @template T @param {() => T} work @param {boolean} onlyReads @returns {Promise<T>} */
  async #attempt(work, onlyReads) {
    for (;;) {
      if (!this.trouble && this.#token === null) await this.#load();
      const token = this.#token;
      this.#token = null;
      const result = work();
      const changes = this.#folder.takeChanges();
      if (this.trouble || token === null) return result;
      try {
        if (changes) this.#token = await save(token, changes);
        else if (await isCurrent(token)) this.#token = token;
        this.#token ??= await this.#saveAgainIfCleared();
      } catch (failure) {
        if (!token) this.trouble = "storage.none";
        else if (!changes) this.#token = token;
        if (token && !onlyReads) throw failure;
        return result;
      }
      this.#wasStored ||= Boolean(this.#token);
      if (this.#token !== null) return result;
    }
  }

  /** If the storage was cleared during play, saves all the games again and gives the new token. */
  async #saveAgainIfCleared() {
    return this.#wasStored && (await isCurrent("")) ? save("", this.#folder.takeAll()) : null;
  }

  async #load() {
    try {
      this.#token = await this.#saveAgainIfCleared();
      if (this.#token) return;
      const stored = await load();
      this.#closeFiles();
      this.#folder.replace(stored);
      this.#token = stored.token;
      this.#hasLoaded = true;
    } catch (failure) {
      if (this.#hasLoaded) throw failure;
      this.trouble = isLostConnection(failure) ? "storage.unreadable" : "storage.none";
    }
  }
}
