/** The changes that a tab has yet to get answered, kept where a reload or another tab finds them. */

import { keep, recall, SCOPE } from "../ui/storage.js";

/** @import { Queued } from "./game.js" */
/** @typedef {{name: string, game: string, changes: Queued[]}} Unsent */

const PREFIX = "unsent";
const ANSWERED = "answered";
const MAX_ANSWERED = 200;

export const uniqueId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Each tab has a list of its own, so that none writes over another's. */
const own = `${PREFIX}:${uniqueId()}`;

/** @param {string} game @param {Queued[]} changes */
export const keepUnsent = (game, changes) => keep(own, changes.length ? { game, changes } : null);

/** What earlier visits and other tabs have left. @returns {Unsent[]} */
export function leftUnsent() {
  return storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => ({ name, ...recall(name) }))
    .filter(({ changes }) => changes?.[0]?.sent);
}

function storedNames() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${SCOPE}:`));
    return keys.map((key) => key.slice(SCOPE.length + 1));
  } catch {
    return [];
  }
}

/** The latest changes that this browser knows to be made, each with the revision that it changed.
 * @returns {{id: string, revision?: number}[]} */
export const answered = () => recall(ANSWERED) ?? [];

/** @param {Queued} change */
export const noteAnswered = ({ id, sent }) =>
  keep(ANSWERED, [...answered(), { id, revision: sent?.revision }].slice(-MAX_ANSWERED));
