/**
 * The game on the table. Changes go to the server one at a time, in the order they were asked for.
 * A moved card is shown in its new place at once, while the request is still on its way.
 */

import { Signal } from "../ui/signal.js";
import { get, online, post, ServerError } from "./api.js";
import { after, sceneOf } from "./scene.js";

/** @import { Step } from "./scene.js" */
/** @import { Table } from "./types.js" */

/**
 * "elsewhere" is a change made in another window, and "stale" one that got in ahead of this one's.
 * @typedef {"load" | "elsewhere" | "stale" | "new" | "move" | "undo" | "redo" | "restart" | "finish"
 *   | "seek" | "rescue"} Cause
 */
/** @typedef {{path: string, body?: object}} Request */
/**
 * @typedef {object} Change
 * @property {Cause} cause
 * @property {(table: Table) => Request | null} request asked when the change's turn comes
 * @property {Step} [step] what to show meanwhile
 */

/** @type {Table} */
const BARE_TABLE = {
  revision: -1,
  game: {
    id: "",
    rules: "",
    deal: null,
    aces: null,
    grade: null,
    daily: null,
    helped: false,
    won: false,
  },
  piles: [],
  foundations: [],
  stock: null,
  building_open: true,
  lower_row_limited: true,
  moves: [],
  refusals: {},
  finish: null,
  status: "playing",
  can_undo: false,
  can_redo: false,
  move_count: 0,
  seconds: 0,
  last_move: null,
  dealt: null,
  lesson: null,
};

/** The table as the server last told it. */
export const table = new Signal(BARE_TABLE);
/** How the table came to be as it is. It is set before the table's listeners are called. */
export const latest = { cause: /** @type {Cause} */ ("load"), before: BARE_TABLE };
/** The changes that the server has yet to answer. */
export const waiting = new Signal(/** @type {Change[]} */ ([]));

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** What the player sees: the table, and the moves made since. */
export function scene() {
  let shown = sceneOf(table.value);
  for (const { step } of waiting.value) {
    if (!step?.to) break;
    shown = after(shown, step);
  }
  return shown;
}

/** Whether the table is what the player sees, so that its legal moves and verdict apply. */
export const isSettled = () => !waiting.value.length;

export async function settled() {
  while (!isSettled()) await queue;
}

/** Resolves to whether the change was made, and rejects if the server refused it.
 * @param {Change} wanted @returns {Promise<boolean>} */
export function change(wanted) {
  if (!online.value) return Promise.resolve(false);
  waiting.set([...waiting.value, wanted]);
  const made = queue.then(() => carryOut(wanted));
  queue = made.catch(() => {});
  return made;
}

/** @param {Change} wanted */
async function carryOut(wanted) {
  if (!waiting.value.includes(wanted)) return false;
  const others = () => waiting.value.filter((other) => other !== wanted);
  try {
    const request = wanted.request(table.value);
    if (!request) {
      waiting.set(others());
      return false;
    }
    const answer = await post(request.path, { revision: table.value.revision, ...request.body });
    adopt(answer, wanted.cause, others());
    return true;
  } catch (error) {
    // Whatever was asked for next took this change for granted, so it is dropped too.
    if (error instanceof ServerError && error.table) {
      // After a lost connection, the change that got in first is most likely this one's first try.
      adopt(error.table, error.wasRepeated ? "elsewhere" : "stale", []);
      return false;
    }
    waiting.set([]);
    throw error;
  }
}

/** Catches up with what the server has. @param {"load" | "elsewhere"} cause */
export async function refresh(cause) {
  const known = table.value;
  /** @type {Table} */
  const answer = await get("table");
  const isNews = answer.revision !== known.revision || answer.game.id !== known.game.id;
  if (isNews && table.value === known && isSettled()) adopt(answer, cause, []);
}

/** Both signals get their values before either is heard, so that no move is ever drawn twice.
 * @param {Table} answer @param {Cause} cause @param {Change[]} stillWaiting */
function adopt(answer, cause, stillWaiting) {
  Object.assign(latest, { cause, before: table.value });
  waiting.value = stillWaiting;
  table.set(answer);
  waiting.set(waiting.value);
}
