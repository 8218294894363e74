/**
 * Changes go to the host one at a time, in the order they were asked for. Until one is answered it
 * is kept, across a reload too, and sent again. If it cannot be made, the player is told.
 */

import { Signal } from "../ui/signal.js";
import { keep, recall } from "../ui/storage.js";
import { ApiError, get, post } from "./api.js";
import { bodyOf } from "./changes.js";
import { adopt, isSettled, settled, table, waiting } from "./game.js";

/** @import { Change } from "./changes.js" */
/** @import { Queued } from "./game.js" */

/** In milliseconds: when an answer is late, and when its request is sent again. */
const SLOW = 1500;
const TIME_OUT = 8000;
const UNSENT = "unsent";
/** The changes that are the player's own work. */
const PLAY = ["move", "choose", "undo", "redo", "restart", "finish"];

export const isSlow = new Signal(false);
/** Set to their number when moves that were on show turn out not to be saved. */
export const dropped = new Signal(0);

/** @type {Map<string, {resolve: (isMade: boolean) => void, reject: (failure: unknown) => void}>} */
const promises = new Map();
let isSending = false;

/** @param {Change[]} changes */
export const countPlay = (changes) => changes.filter(({ cause }) => PLAY.includes(cause)).length;

/** Resolves to whether the change was made, and rejects if it was refused.
 * @param {Change} wanted @returns {Promise<boolean>} */
export const change = (wanted) =>
  new Promise((resolve, reject) => {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    promises.set(id, { resolve, reject });
    waiting.set([...waiting.value, { ...wanted, id }]);
    sendAll();
  });

/** Goes on with what an earlier visit left unanswered. */
export function resumeUnsent() {
  /** @type {{game: string, changes: Queued[]} | null} */
  const unsent = recall(UNSENT);
  if (!unsent?.changes?.[0]?.sent) return;
  if (unsent.game !== table.value.game.id) {
    keep(UNSENT, null);
    adopt(table.value, "stale");
    // The first may have been made before the game was replaced.
    dropped.set(countPlay(unsent.changes.slice(1)));
    return;
  }
  waiting.set(unsent.changes);
  sendAll();
}

/** Catches up with what the host has. @param {"load" | "elsewhere"} cause */
export async function refresh(cause) {
  await settled();
  const known = table.value;
  const answer = await get("table");
  const isNews = answer.revision !== known.revision || answer.game.id !== known.game.id;
  // Answers can overtake each other, so one that comes after another change proves nothing.
  if (table.value === known && isSettled()) return isNews ? adopt(answer, cause) : undefined;
  if (answer.revision > table.value.revision) await refresh(cause);
}

async function sendAll() {
  if (isSending) return keepUnsent();
  isSending = true;
  while (waiting.value.length) {
    const [first] = waiting.value;
    const timer = setTimeout(() => isSlow.set(true), SLOW);
    await sendFirst(first).catch((failure) => recover(first, failure));
    clearTimeout(timer);
    if (recall(UNSENT)?.changes?.[0]?.id === first.id) keep(UNSENT, null);
  }
  isSending = false;
  if (isSlow.value) isSlow.set(false);
}

/** @param {Queued} first */
async function sendFirst(first) {
  first.sent ??= bodyOf(first, table.value) ?? undefined;
  if (!first.sent) return waiting.set(without(1, false));
  keepUnsent();
  const body = { ...first.sent, request: first.id };
  adopt(await post(first.path, body, { timeOut: TIME_OUT }), first.cause, without(1, true));
}

/** @param {Queued} first @param {unknown} failure */
function recover(first, failure) {
  const all = waiting.value;
  if (failure instanceof ApiError && failure.table) {
    // Another tab may have sent the same changes, and got further.
    const made = all.findIndex(({ id }) => id === failure.request) + 1;
    if (made) return adopt(failure.table, "elsewhere", without(made, true));
    if (first.cause === "new") {
      first.sent = undefined;
      return adopt(failure.table, "elsewhere");
    }
    const mayBeMade = failure.wasRepeated || !promises.has(first.id);
    adopt(failure.table, "stale", without(all.length, false));
    return dropped.set(countPlay(all.slice(Number(mayBeMade))));
  }
  promises.get(first.id)?.reject(failure);
  // Each later move names its cards, so it can stand or fall by itself. A failure to save is apt to
  // hit them all.
  const isRefusal = failure instanceof ApiError && Boolean(failure.error.refusal);
  const count = isRefusal ? 1 : all.length;
  const lost = countPlay(all.slice(Number(promises.has(first.id)), count));
  waiting.set(without(count, false));
  if (lost) dropped.set(lost);
}

/** The queue without its first changes, whose promises are kept.
 * @param {number} count @param {boolean} areMade */
function without(count, areMade) {
  for (const { id } of waiting.value.slice(0, count)) {
    promises.get(id)?.resolve(areMade);
    promises.delete(id);
  }
  return waiting.value.slice(count);
}

function keepUnsent() {
  const next = waiting.value.findIndex(({ cause }) => cause === "new");
  const changes = next < 0 ? waiting.value : waiting.value.slice(0, next);
  if (changes.length) keep(UNSENT, { game: table.value.game.id, changes });
}
