/** Looks phrases up in a language file and fills in their {placeholders}. */

/** @typedef {{[key: string]: string | Phrases}} Phrases */

const FALLBACK = "en";
/** Browsers name Norwegian in three ways, and readers of each read bokmål. */
const NEAREST = new Map([
  ["no", "nb"],
  ["nn", "nb"],
]);

/** The codes of the files that would suit a reader of these languages, the best first.
 * @param {readonly string[]} wanted */
export const suitableCodes = (wanted) =>
  wanted.flatMap((tag) => {
    const base = tag.toLowerCase().split("-")[0];
    return [tag, base, NEAREST.get(base) ?? base];
  });

/** The first of the wanted languages that there is a file for.
 * @param {readonly string[]} wanted @param {string[]} offered */
export function chooseLanguage(wanted, offered) {
  const matches = suitableCodes(wanted).map((tag) =>
    offered.find((code) => code.toLowerCase() === tag.toLowerCase()),
  );
  return matches.find(Boolean) ?? FALLBACK;
}

/** The phrase at a dotted key. A phrase with a count has one form for each plural category.
 * @param {Phrases} phrases @param {string} key @param {Intl.LDMLPluralRule} plural */
export function lookUp(phrases, key, plural = "other") {
  /** @type {string | Phrases | undefined} */
  let found = phrases;
  for (const name of key.split(".")) found = typeof found === "object" ? found[name] : undefined;
  if (typeof found === "object") found = found[plural] ?? found.other;
  return typeof found === "string" ? found : undefined;
}

/** @template T, U @param {Record<string, T>} record @param {(value: T, name: string) => U} change */
export const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));

/** The phrase in pieces, with the values in place of their names.
 * @template T @param {string} phrase @param {Record<string, T>} values @returns {(string | T)[]} */
export const fillIn = (phrase, values) =>
  phrase.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? (values[piece] ?? `{${piece}}`) : piece));
