/**
 * Answers a newcomer's page while Python is on its way, from what `tools/site/opening.py` worked out.
 * The changes go in a journal, which the engine plays through once it is up, in a later visit if need be.
 */

import { keep, recall } from "../page/ui/storage.js";

/** @import { SessionView, TableView } from "../page/game/types.js" */

/** @typedef {{path: string, data: Record<string, unknown>}} Entry */
/** @typedef {[path: string, data: Record<string, unknown>, table: number]} Way */
/**
 * @typedef {object} Answers
 * @property {SessionView} session
 * @property {string[]} fields
 * @property {unknown[]} values
 * @property {{view: number[], ways: Way[]}[]} tables
 */

const JOURNAL = "journal";
/** The fields that every request has, and that play no part in finding its prepared answer. */
const ENVELOPE = ["revision", "request", "seconds", "date"];

/** @returns {Entry[]} */
export const journal = () => recall(JOURNAL) ?? [];
export const clearJournal = () => keep(JOURNAL, null);

export class Opening {
  #answers;
  /** How long the journal was at the last look. Another tab may have added to it, or played it. */
  #length = 0;

  /** @param {Answers} answers */
  constructor(answers) {
    this.#answers = answers;
  }

  /** The prepared answer to a request, or null if there is none and the engine must be asked.
   * @param {string} method @param {string} path @param {Record<string, unknown>} data */
  answer(method, path, data) {
    const table = this.table();
    if (!table) return null;
    if (method === "GET") return { session: this.#answers.session, table }[path] ?? null;
    const entries = [...journal(), { path, data }];
    const next = this.#tableAfter(entries);
    if (!next) return null;
    keep(JOURNAL, entries);
    return journal().length === entries.length ? this.table() : null;
  }

  /** The table after the journal's last entry. */
  table() {
    const entries = journal();
    if (entries.length < this.#length) return null;
    this.#length = entries.length;
    return this.#tableAfter(entries);
  }

  /** @param {Entry[]} entries @returns {TableView | null} */
  #tableAfter(entries) {
    const { tables } = this.#answers;
    let [number, { revision }] = [0, this.#view(0)];
    for (const entry of entries) {
      const way = tables[number].ways.find((it) => asksFor(entry, it));
      if (!way || entry.data.revision !== revision) return null;
      [number, revision] = [way[2], revision + 1];
    }
    const seconds = Number(entries.at(-1)?.data.seconds ?? 0);
    return { ...this.#view(number), revision, seconds, clock: seconds };
  }

  /** @param {number} number @returns {TableView} */
  #view(number) {
    const { fields, values, tables } = this.#answers;
    const entries = tables[number].view.map((place, n) => [fields[n], values[place]]);
    return structuredClone(Object.fromEntries(entries));
  }
}

/** @param {Entry} entry @param {Way} way */
const asksFor = ({ path, data }, [known, wanted]) =>
  path === known &&
  Object.keys({ ...data, ...wanted }).every(
    (name) =>
      ENVELOPE.includes(name) || JSON.stringify(data[name]) === JSON.stringify(wanted[name]),
  );
