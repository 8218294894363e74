/**
 * Answers a newcomer's page while Python is on its way, from what `tools/site/opening.py` worked out.
 * Each change is first stored in a journal: a file among the saved games, which `journal.py` plays through.
 */

import { keep, recall } from "../page/ui/storage.js";
import { addressOf } from "./downloads.js";
import { remembered } from "./last-seen.js";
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

/** @type {TableView | undefined} the last prepared table that the page was given */
export let shown;

/** The journal's entries, or null once Python has saved games. @param {Files} stored
 * @returns {Entry[] | null} */
function journalIn({ sizes, blocks }) {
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

/** The prepared answers for a newcomer. Null if this browser has saved games, or may have.
 * @returns {Promise<Answers | null>} */
export async function loadOpening() {
  // Version 1 of the journal had the same entries, but lay in `localStorage`.
  const entries = recall("journal");
  if (entries && (await saveJournal(await load(), entries))) keep("journal", null);
  if (remembered()) return null;
  const [stored, answers] = await Promise.all([
    load(),
    fetch(addressOf("opening.json")).then((response) => response.json()),
  ]);
  return journalIn(stored) && answers;
}

/** The prepared answer to a request, or null if there is none and the engine must be asked.
 * @param {Answers} answers @param {string} method @param {string} path @param {Entry["data"]} data */
export async function answerEarly(answers, method, path, data) {
  const stored = await load();
  const entries = journalIn(stored);
  // After a reload, the page sends a change again if it had not seen the answer.
  const isNew = method === "POST" && !entries?.some((it) => it.data.request === data.request);
  if (isNew) entries?.push({ path, data });
  const table = entries && tableAfter(answers, entries);
  if (!table || (isNew && !(await saveJournal(stored, entries)))) return null;
  if (method === "GET" && path !== "table") return { session: answers.session }[path];
  shown = table;
  return table;
}

/** @param {Answers} answers @param {Entry[]} entries @returns {TableView | null} */
function tableAfter(answers, entries) {
  let [table] = answers.tables;
  let { revision } = viewOf(answers, table.view);
  for (const entry of entries) {
    const way = table.ways.find((it) => asksFor(entry, it));
    if (!way || entry.data.revision !== revision) return null;
    table = answers.tables[way[2]];
    revision += 1;
  }
  const seconds = Number(entries.at(-1)?.data.seconds ?? 0);
  return { ...viewOf(answers, table.view), revision, seconds, clock: seconds };
}

/** @param {Answers} answers @param {number[]} view for each field, the index of its value */
const viewOf = ({ fields, values }, view) =>
  /** @type {TableView} */ (Object.fromEntries(view.map((index, n) => [fields[n], values[index]])));

/** @param {Entry} entry @param {Way} way */
const asksFor = ({ path, data }, [known, wanted]) =>
  path === known &&
  Object.keys({ ...data, ...wanted }).every(
    (name) =>
      ENVELOPE.includes(name) || JSON.stringify(data[name]) === JSON.stringify(wanted[name]),
  );
