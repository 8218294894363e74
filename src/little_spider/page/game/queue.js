/**
 * Changes go to the host one at a time, in the order they were asked for. Until one is answered it
 * is kept, across a reload too, and sent again. If it cannot be made, the player is told.
 */

import { Signal } from "../ui/signal.js";
import { keep } from "../ui/storage.js";
import { ApiError, get, post } from "./api.js";
import { bodyOf } from "./changes.js";
import { adopt, isSettled, settled, table, waiting } from "./game.js";
import { answered, keepUnsent, leftUnsent, noteAnswered, uniqueId } from "./unsent.js";

/** @import { Change } from "./changes.js" */
/** @import { Queued } from "./game.js" */
/** @import { TableView } from "./types.js" */

/** In milliseconds: when an answer is late, and when its request is sent again. */
const SLOW = 1500;
const TIME_OUT = 8000;
/** The changes that count as moves when the player is told what is not saved. */
const PLAY = ["move", "fetch", "choose", "undo", "redo", "restart", "finish"];

export const isSlow = new Signal(false);
/** How many moves have been shown and then not saved, since the player last did anything. It is not
 * `certain` if the host may have made the first of them without its answer getting through. */
export const dropped = new Signal({ count: 0, certain: true });

let isSending = false;

/** @param {Change[]} changes */
export const countPlay = (changes) => changes.filter(({ cause }) => PLAY.includes(cause)).length;

/** Resolves to whether the change was made, and rejects if it was refused.
 * @param {Change} wanted @returns {Promise<boolean>} */
export const change = (wanted) =>
  new Promise((resolve, reject) => {
    dropped.value = { count: 0, certain: true };
    waiting.set([...waiting.value, { ...wanted, id: uniqueId(), resolve, reject }]);
    sendAll();
  });

/** Sends the changes that earlier visits left unanswered. If two tabs left different changes to the
 * same table, those that are sent first are made, and the player is told that the others are lost. */
export async function resumeUnsent() {
  for (const { name, game, changes } of leftUnsent()) {
    if (!isSettled()) await settled();
    keep(name, null);
    if (game === table.value.game.id) {
      waiting.set(changes);
      sendAll();
    } else giveWay(changes, table.value, true);
  }
  await settled();
  // Each move that was saved has cleared the notices, so say again that some others were lost.
  if (dropped.value.count) dropped.set(dropped.value);
}

/** Catches up with what the host has. @param {"load" | "elsewhere"} cause */
export async function refresh(cause) {
  await settled();
  const known = table.value;
  const answer = await get("table");
  const isNews = answer.revision !== known.revision || answer.game.id !== known.game.id;
  // If the table changed while this request was under way, the answer may already be out of date.
  if (table.value === known && isSettled()) return isNews ? adopt(answer, cause) : undefined;
  if (answer.revision > table.value.revision) await refresh(cause);
}

async function sendAll() {
  if (isSending) return keepWaiting();
  isSending = true;
  while (waiting.value.length) {
    const [first] = waiting.value;
    const timer = setTimeout(() => isSlow.set(true), SLOW);
    await sendFirst(first).catch((failure) => recover(first, failure));
    clearTimeout(timer);
    keepWaiting();
  }
  isSending = false;
  if (isSlow.value) isSlow.set(false);
}

/** @param {Queued} first */
async function sendFirst(first) {
  first.sent ??= bodyOf(first, table.value) ?? undefined;
  if (!first.sent) return waiting.set(without(1, false));
  keepWaiting();
  const body = { ...first.sent, request: first.id };
  const answer = await post(first.path, body, { timeOut: TIME_OUT });
  noteAnswered(first);
  adopt(answer, first.cause, without(1, true));
}

/** @param {Queued} first @param {unknown} failure */
function recover(first, failure) {
  const all = waiting.value;
  if (failure instanceof ApiError && failure.table) {
    // Another tab may have sent the same changes, and got further.
    const known = [failure.request, ...answered().map(({ id }) => id)];
    const made = all.findLastIndex(({ id }) => known.includes(id)) + 1;
    if (made) return adopt(failure.table, "elsewhere", without(made, true));
    if (first.cause === "new") {
      first.sent = undefined;
      return adopt(failure.table, "elsewhere");
    }
    return giveWay(all, failure.table, failure.wasRepeated || !first.reject);
  }
  first.reject?.(failure);
  // A refused move is dropped alone, as each later one names its cards and is checked by itself.
  // Any other failure, such as a full disk, would meet the later changes too, so all are dropped.
  const isRefusal = failure instanceof ApiError && Boolean(failure.error.refusal);
  const count = isRefusal ? 1 : all.length;
  // A caller reports the failure of its own change, so that one is not counted.
  const lost = countPlay(all.slice(first.reject ? 1 : 0, count));
  waiting.set(without(count, false));
  if (lost) dropped.set({ count: lost, certain: true });
}

/** Drops changes that were meant for an older table, and tells the player how many.
 * @param {Queued[]} changes @param {TableView} now
 * @param {boolean} wasSent whether the first was sent before and got no answer, and so may be made */
function giveWay(changes, now, wasSent) {
  const known = answered();
  const lost = changes.filter(({ id }) => !known.some((other) => other.id === id));
  const revision = lost[0]?.sent?.revision;
  // Another change is known to have been made in the first one's place.
  const wasOvertaken =
    now.revision - 1 === revision || known.some((it) => it.revision === revision);
  const count = countPlay(lost) + dropped.value.count;
  adopt(now, "stale", without(waiting.value.length, false));
  dropped.set({ count, certain: !wasSent || revision === undefined || wasOvertaken });
}

/** Resolves the promises of the first changes, and returns the rest of the queue.
 * @param {number} count @param {boolean} areMade */
function without(count, areMade) {
  for (const { resolve } of waiting.value.slice(0, count)) resolve?.(areMade);
  return waiting.value.slice(count);
}

/** Stores the waiting changes of this game, so that a reload can send them again. */
function keepWaiting() {
  const next = waiting.value.findIndex(({ cause }) => cause === "new");
  keepUnsent(table.value.game.id, next < 0 ? waiting.value : waiting.value.slice(0, next));
}
