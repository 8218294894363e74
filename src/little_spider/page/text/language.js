/** The language on show. A phrase that its file lacks is said in English. */

import { session, settings } from "../game/session.js";
import { fetchFile } from "../ui/files.js";
import { Signal } from "../ui/signal.js";
import { chooseLanguage, fillIn, lookUp, mapValues, suitableCodes } from "./phrases.js";

/** @import { Phrases } from "./phrases.js" */

/** The blanks that hold amounts. A deal's number or a line's is not written in groups. */
const AMOUNTS = ["count", "limit"];

export const language = new Signal("en");

/** @type {Map<string, Phrases>} */
const files = new Map();

/** Loads the player's language, or else the browser's. */
export async function loadLanguage() {
  const offered = session.languages?.map(({ code }) => code) ?? (await findFiles());
  const chosen = () =>
    chooseLanguage([`${settings.value.language}`, ...navigator.languages], offered);
  const code = chosen();
  await Promise.all([...new Set([code, "en"])].map(loadFile));
  // The other files are wanted if the choice changes while the host is away.
  Promise.allSettled(offered.map(loadFile));
  if (code !== chosen() || code === document.documentElement.lang) return;
  document.documentElement.lang = code;
  language.set(code);
}

/** Without a session there is no list of languages, so try the browser's, to explain the failure. */
async function findFiles() {
  await Promise.allSettled([...new Set(suitableCodes(navigator.languages))].map(loadFile));
  return [...files.keys()];
}

/** @param {string} code */
async function loadFile(code) {
  if (!files.has(code)) files.set(code, JSON.parse(await fetchFile(`../languages/${code}.json`)));
}

/** @param {string} key @param {unknown} [count] */
function find(key, count) {
  /** @param {string} code */
  const inFile = (code) => {
    const plural = typeof count === "number" ? new Intl.PluralRules(code).select(count) : undefined;
    return lookUp(files.get(code) ?? {}, key, plural);
  };
  return inFile(language.value) ?? inFile("en");
}

/** A phrase as plain text. @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) => write(key, values).join("");

/** A phrase with elements in it.
 * @param {string} key @param {Record<string, string | number | Node>} values */
export function write(key, values = {}) {
  const blanks = mapValues(values, (value, name) =>
    typeof value === "number" ? numeral(value, AMOUNTS.includes(name)) : value,
  );
  // An element can stand in one place only, and a phrase may name a card twice.
  return fillIn(find(key, values.count) ?? key, blanks).map((piece) =>
    typeof piece === "string" ? piece : piece.cloneNode(true),
  );
}

/** @param {number} number @param {boolean} isAmount */
const numeral = (number, isAmount) =>
  isAmount && Number.isInteger(number)
    ? String(number).replace(/\B(?=(\d{3})+$)/g, find("thousands") ?? "")
    : String(number);
