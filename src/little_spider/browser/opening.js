/**
 * Answers a newcomer's page while Python is on its way, from what `tools/site/opening.py` worked out.
 * Each change is first stored in a journal: a file among the saved games, which `journal.py` plays through.
 */

import { keep, recall } from "../page/ui/storage.js";
import { load, save } from "./storage.js";

/** @import { SessionView, TableView } from "../page/game/types.js" */
/** @import { Files, Head } from "./storage.js" */

/** @typedef {{path: string, data: Record<string, unknown>}} Entry */
/** @typedef {[path: string, data: Record<string, unknown>, table: number]} Way */
/**
 * @typedef {object} Answers
 * @property {SessionView} session
 * @property {string[]} fields
 * @property {unknown[]} values
 * @property {{view: number[], ways: Way[]}[]} tables
 */

const JOURNAL = "journal.json";
/** The fields that every request has, and that play no part in finding its prepared answer. */
const ENVELOPE = ["revision", "request", "seconds", "date"];

/** The journal's entries, or null once Python has saved games. @param {Files} stored
 * @returns {Entry[] | null} */
export function journalIn({ sizes, blocks }) {
  if (Object.keys(sizes).some((file) => file !== JOURNAL)) return null;
  return blocks.length ? JSON.parse(new TextDecoder().decode(blocks[0].bytes)).entries : [];
}

/** Resolves once it is on disk, or to null if another tab or the engine has saved first.
 * @param {Head} head @param {Entry[]} entries */
function saveJournal({ token, sizes }, entries) {
  const bytes = new TextEncoder().encode(JSON.stringify({ version: 2, entries }));
  const blocks = [{ file: JOURNAL, index: 0, bytes }];
  return save(token, { sizes: { ...sizes, [JOURNAL]: bytes.length }, blocks });
}

/** Version 1 of the journal had the same entries, but lay in `localStorage`. */
export async function upgradeJournal() {
  const entries = recall("journal");
  if (entries && (await saveJournal(await load(), entries))) keep("journal", null);
}

export class Opening {
  /** @type {TableView | undefined} the last table that the page was given */
  shown;
  #answers;

  /** @param {Answers} answers */
  constructor(answers) {
    this.#answers = answers;
  }

  /** The prepared answer to a request, or null if there is none and the engine must be asked.
   * @param {string} method @param {string} path @param {Record<string, unknown>} data */
  async answer(method, path, data) {
    const stored = await load();
    const entries = journalIn(stored);
    // After a reload, the page sends a change again if it had not seen the answer.
    const isNew = method === "POST" && !entries?.some((it) => it.data.request === data.request);
    if (isNew) entries?.push({ path, data });
    const table = entries && this.#tableAfter(entries);
    if (!table || (isNew && !(await saveJournal(stored, entries)))) return null;
    if (method === "GET" && path !== "table") return { session: this.#answers.session }[path];
    this.shown = table;
    return table;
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
