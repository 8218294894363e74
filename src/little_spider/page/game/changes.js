/** A change that the player has asked for, as data, and the request that it makes of a table. */

import { ApiError } from "./api.js";
import { FOUNDATIONS, STOCK, sceneOf } from "./scene.js";

/** @import { Step } from "./scene.js" */
/** @import { Card, MoveView, Place, TableView } from "./types.js" */

/**
 * Why the table changed. "elsewhere" means that another window changed it, and "stale" that it did
 * so just before a change from this window, which was therefore refused.
 * @typedef {"load" | "elsewhere" | "stale" | "new" | "move" | "choose" | "undo" | "redo" | "restart"
 *   | "finish" | "seek" | "rescue" | "fetch" | "try" | "back" | "keep"} Cause
 */
/** The cards of a pile from the top down, and where they are to go.
 * @typedef {{from: Place, to: Place | null, cards: Card[]}} Gesture */
/**
 * @typedef {object} Change
 * @property {Cause} cause
 * @property {string} path
 * @property {Record<string, unknown>} body
 * @property {Gesture} [gesture]
 * @property {Step[]} [steps] what it does to the cards, if that is known beforehand
 */

/** Stands for whichever foundation takes the card. */
export const ANY_FOUNDATION = "F";

/** @type {Partial<Record<Cause, (table: TableView) => unknown>>} */
const PRECONDITIONS = {
  undo: (table) => table.can_undo,
  redo: (table) => table.can_redo,
  restart: (table) => table.can_restart,
  finish: (table) => table.finish?.length,
  choose: (table) => table.dealing,
  try: (table) => table.can_look_ahead,
  back: (table) => table.looking_ahead !== null,
  keep: (table) => table.looking_ahead !== null,
};

/** @param {string} code */
export const refusal = (code) => {
  const sentences = [{ key: `refusals.${code}`, values: {}, cards: {}, parts: {} }];
  return new ApiError({ error: { code: "illegal_move", refusal: code, sentences } });
};

/** The ways in which this many of a pile's cards may go.
 * @param {TableView} table @param {Place | null} from @param {number} count */
export const linesFrom = ({ moves, runs }, from, count) =>
  (count > 1 ? runs : moves.map((move) => [move]))
    .filter((line) => line[0].from === from && line.length >= count)
    .map((line) => line.slice(0, count));

/** Whether any card of a line goes there, as a run may go to several foundations.
 * @param {MoveView[]} line @param {Place | null} to */
export const leadsTo = (line, to) =>
  line.some((move) => (to === ANY_FOUNDATION ? move.to?.startsWith(to) : move.to === to));

/** The moves that a gesture stands for. Throws the reason if the table offers none.
 * @param {TableView} table @param {Gesture} gesture */
export function movesOf(table, { from, to, cards }) {
  const pile = sceneOf(table)[from] ?? [];
  if (cards.some((card, depth) => pile.at(-1 - depth) !== card)) throw refusal("moved");
  const line = linesFrom(table, from, cards.length || 1).find((moves) => leadsTo(moves, to));
  if (line) return line;
  if (from === STOCK) throw refusal("no_stock");
  const isHome = to === ANY_FOUNDATION || FOUNDATIONS.includes(to ?? "");
  const place = isHome && cards.length > 1 ? ANY_FOUNDATION : (to ?? "");
  const first = table.refusals[from]?.[place];
  throw refusal(first ?? (cards.length > 1 ? "broken_run" : "no_card"));
}

/** What to send, or null if there is nothing to do. @param {Change} change @param {TableView} table */
export function bodyOf({ cause, body, gesture }, table) {
  if (cause in PRECONDITIONS && !PRECONDITIONS[cause]?.(table)) return null;
  if (cause === "seek" && body.move_count === table.move_count) return null;
  const moves = gesture ? movesOf(table, gesture).map(({ move }) => move) : body.moves;
  return { ...body, moves, revision: table.revision };
}
