/** What a player can do to the game. */

import { ServerError } from "./api.js";
import { seconds } from "./clock.js";
import { change, isSettled, table } from "./game.js";
import { STOCK } from "./scene.js";

/** @import { Cause } from "./game.js" */
/** @import { Place, Table } from "./types.js" */

/** Stands for whichever foundation takes the card. */
export const ANY_FOUNDATION = "F";

/** @param {string} code */
export const refusal = (code) =>
  new ServerError({ error: { code: "illegal_move", message: code, refusal: code } });

/** The legal moves from a place. None is known while an earlier change awaits its answer.
 * @param {Place | null} place */
export const movesFrom = (place) =>
  isSettled() ? table.value.moves.filter(({ from }) => from === place) : [];

/** Moves a top card, or deals if `from` is the stock. Rejects with the reason if it may not.
 * @param {Place} from @param {Place | null} to */
export async function play(from, to) {
  /** @param {Table} now */
  const find = (now) => {
    const leadsThere = (/** @type {Place | null} */ place) =>
      to === ANY_FOUNDATION ? place?.startsWith(to) : place === to;
    const move = now.moves.find((legal) => legal.from === from && leadsThere(legal.to));
    if (move) return move;
    throw refusal(from === STOCK ? "no_stock" : (now.refusals[from]?.[to ?? ""] ?? "no_card"));
  };
  const unchecked = { from, to: to === ANY_FOUNDATION ? null : to };
  return change({
    cause: "move",
    step: isSettled() ? find(table.value) : unchecked,
    request: (now) => timed("table/move", { move: find(now).move }),
  });
}

export const deal = () => play(STOCK, null);
export const undo = () => act("undo", (now) => now.can_undo);
export const redo = () => act("redo", (now) => now.can_redo);
export const restart = () => act("restart", (now) => now.move_count > 0);
export const finish = () => act("finish", (now) => Boolean(now.finish?.length));
export const rescue = () => change({ cause: "rescue", request: () => ({ path: "coach/rescue" }) });

/** @param {() => number} moveCount asked at the last moment, so that a dragged slider skips ahead */
export const seek = (moveCount) =>
  change({
    cause: "seek",
    request: (now) =>
      now.move_count === moveCount() ? null : timed("table/seek", { move_count: moveCount() }),
  });

/** @param {"random" | "deal" | "daily" | "text" | "practice"} kind @param {object} body */
export const newGame = (kind, body = {}) => replaceGame(`new/${kind}`, body);
/** @param {string} game */
export const reopen = (game) => replaceGame("table/reopen", { game });
export const leavePractice = () => replaceGame("table/leave-practice", {});

/** @param {string} path @param {object} body */
const replaceGame = (path, body) => change({ cause: "new", request: () => ({ path, body }) });

/** @param {Cause} cause @param {(now: Table) => boolean} isPossible */
const act = (cause, isPossible) =>
  change({ cause, request: (now) => (isPossible(now) ? timed(`table/${cause}`, {}) : null) });

/** @param {string} path @param {object} body */
const timed = (path, body) => ({ path, body: { ...body, seconds: seconds.value } });
