/** The game on the table, and what the player sees of it while changes are on their way. */

import { Signal } from "../ui/signal.js";
import { after, sceneOf, topCard } from "./scene.js";

/** @import { Cause, Change } from "./changes.js" */
/** @import { TableView } from "./types.js" */

/** `sent` is the request's body, which is fixed from the first try on. `resolve` and `reject` answer
 * the caller, so a change that an earlier visit stored has neither.
 * @typedef {Change & {id: string, sent?: {revision: number}, resolve?: (isMade: boolean) => void,
 *   reject?: (failure: unknown) => void}} Queued */

/** Nothing is drawn or asked before a real table has taken its place. */
const NO_TABLE = /** @type {TableView} */ ({ revision: -1, game: { id: "" } });

/** The table as the host last told it. */
export const table = new Signal(NO_TABLE);
/** How the table came to be as it is. It is set before the table's listeners are called. */
export const latest = { cause: /** @type {Cause} */ ("load"), before: NO_TABLE };
/** The changes that the host has yet to answer. */
export const waiting = new Signal(/** @type {Queued[]} */ ([]));
/** A position that a review has put on show in place of the table. */
export const preview = new Signal(/** @type {TableView | null} */ (null));

/** Whether the player has just played the moves that led to this table. */
export const isJustPlayed = () => ["move", "fetch", "finish"].includes(latest.cause);

/** Whether those moves did away with the last break. */
export const isLastBreakGone = () =>
  isJustPlayed() && Boolean(latest.before.breaks?.length) && table.value.breaks?.length === 0;

/** The table whose cards are on show. */
export const shownTable = () => preview.value ?? table.value;

/** What the player sees: that table, and the moves made since. */
export function scene() {
  let shown = sceneOf(shownTable());
  for (const { steps } of waiting.value) {
    // Once a change has an unknown effect, no later one can be drawn either.
    if (!steps) break;
    for (const step of steps)
      if (topCard(shown, step.from) === step.card) shown = after(shown, step);
  }
  return shown;
}

/** Whether the table is what the player sees, so that its legal moves and verdict apply. */
export const isSettled = () => !waiting.value.length;

/** A request to start or stop looking ahead counts from the moment it is made. */
export function isLookingAhead() {
  const asked = waiting.value.findLast(({ cause }) => ["try", "back", "keep"].includes(cause));
  return asked ? asked.cause === "try" : table.value.looking_ahead !== null;
}

export const settled = () => waiting.until(isSettled);

/** Takes the host's answer as the table. The table and the queue are both changed before any
 * listener is called, or a move would be drawn twice: once as made, and once as waiting.
 * @param {TableView} answer @param {Cause} cause @param {Queued[]} stillWaiting */
export function adopt(answer, cause, stillWaiting = waiting.value) {
  Object.assign(latest, { cause, before: table.value });
  waiting.value = stillWaiting;
  table.set(answer);
  waiting.set(waiting.value);
}
