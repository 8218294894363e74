/** A folder in Python's in-memory file system. It notes each write, so that only changes are saved. */

import { BLOCK_BYTES } from "./storage.js";

/** @import { Files } from "./storage.js" */

/** A file of Emscripten's. @typedef {{contents: Int8Array, usedBytes: number}} FileNode */

export class Folder {
  /** @type {Map<FileNode, Set<number>>} the blocks written since the changes were last taken */
  #written = new Map();
  /** @type {Map<string, {node: FileNode, size: number}>} the files when changes were last taken */
  #known = new Map();
  #system;

  /** @param {any} system Emscripten's `FS` @param {string} path */
  constructor(system, path) {
    this.#system = system;
    this.path = path;
    system.mkdirTree(path);
    const { write } = system;
    /** @param {any} stream @param {[Int8Array, number, number, number?]} rest */
    system.write = (stream, ...rest) => {
      const [, , length, position = stream.position] = rest;
      const blocks = this.#written.get(stream.node) ?? new Set();
      const first = Math.floor(position / BLOCK_BYTES);
      for (let index = first; index * BLOCK_BYTES < position + length; index++) blocks.add(index);
      this.#written.set(stream.node, blocks);
      return write(stream, ...rest);
    };
  }

  /** What has changed since the last call, or null if nothing has. @returns {Files | null} */
  takeChanges() {
    const [before, written] = [this.#known, this.#written];
    this.#forgetChanges();
    const blocks = [...this.#known].flatMap(([file, { node, size }]) => {
      const count = Math.ceil(size / BLOCK_BYTES);
      const indexes = before.get(file)?.node === node ? written.get(node) : Array(count).keys();
      return [...(indexes ?? [])]
        .filter((index) => index < count)
        .map((index) => {
          const start = index * BLOCK_BYTES;
          const bytes = node.contents.subarray(start, Math.min(size, start + BLOCK_BYTES));
          return { file, index, bytes: new Uint8Array(bytes) };
        });
    });
    const [old, sizes] = [before, this.#known].map((files) =>
      Object.fromEntries([...files].map(([file, { size }]) => [file, size])),
    );
    return blocks.length || JSON.stringify(old) !== JSON.stringify(sizes)
      ? { sizes, blocks }
      : null;
  }

  /** Every file, whole. */
  takeAll() {
    this.#known = new Map();
    return this.takeChanges() ?? { sizes: {}, blocks: [] };
  }

  /** Makes these its only files. A block that is missing reads as zeros. @param {Files} files */
  replace({ sizes, blocks }) {
    for (const file of this.#names()) this.#system.unlink(`${this.path}/${file}`);
    for (const [name, size] of Object.entries(sizes)) {
      const contents = new Uint8Array(size);
      for (const { file, index, bytes } of blocks) {
        const start = index * BLOCK_BYTES;
        if (file === name && start < size) contents.set(bytes.subarray(0, size - start), start);
      }
      this.#system.writeFile(`${this.path}/${name}`, contents, { canOwn: true });
    }
    this.#forgetChanges();
  }

  #forgetChanges() {
    this.#written = new Map();
    this.#known = new Map(
      this.#names().map((file) => {
        const { node } = this.#system.lookupPath(`${this.path}/${file}`);
        return [file, { node, size: node.usedBytes }];
      }),
    );
  }

  /** Files only: SQLite's lock is a folder, and must not be saved. @returns {string[]} */
  #names() {
    /** @param {string} name */
    const isFile = (name) => this.#system.isFile(this.#system.stat(`${this.path}/${name}`).mode);
    return this.#system.readdir(this.path).filter(isFile).sort();
  }
}
