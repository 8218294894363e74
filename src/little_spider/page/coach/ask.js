/** Questions for the coach. An answer counts only for the position that it was asked about. */

import { ApiError, post } from "../game/api.js";
import { isSettled, settled, table } from "../game/game.js";
import { refresh } from "../game/queue.js";
import { openSession, settingsStored } from "../game/session.js";
import { Signal } from "../ui/signal.js";

/** @import { Answers } from "../game/types.js" */

/** @typedef {"verdict" | "hint" | "analysis" | "review" | "way-out" | "par" | "task"} Question */
/** @template {Question} Q @typedef {Answers[`POST coach/${Q}`]} Answer */

/**
 * The answer, or null if the question was withdrawn first.
 * @template {Question} Q @param {Q} question @param {object} body
 * @param {AbortSignal} signal withdraws the question. The caller must do that when the table changes
 * @param {(answer: Answer<Q>) => void} [meanwhile] is given each answer that is still `thinking`
 * @returns {Promise<Answer<Q> | null>}
 */
export async function ask(question, body, signal, meanwhile) {
  await settled();
  const { revision } = table.value;
  try {
    // What the coach may tell depends on the settings.
    await settingsStored();
    for (;;) {
      /** @type {any} */
      const answer = await post(`coach/${question}`, { revision, ...body }, { signal });
      if (signal.aborted) return null;
      if (!answer.thinking) return answer;
      meanwhile?.(answer);
    }
  } catch (failure) {
    if (signal.aborted) return null;
    // The verdict may have been switched off on another device.
    if (failure instanceof ApiError && failure.error.code === "not_possible") await openSession();
    if (!(failure instanceof ApiError && failure.table)) throw failure;
    await refresh("elsewhere");
    return null;
  }
}

/**
 * A question that `keepUp` puts again for each position, for as long as it is wanted. The value is
 * null until there is an answer, which may be one that is still `thinking`. If the request fails,
 * play goes on without an answer, and `isUnanswered` says so.
 * @template {Question} Q @param {Q} question
 * @param {() => object | false | undefined} request gives the body, if the question is wanted now
 */
export function standingQuestion(question, request) {
  const signal = new Signal(/** @type {Answer<Q> | null} */ (null));
  const answer = Object.assign(signal, { isUnanswered: false, keepUp });
  let asking = new AbortController();
  let asked = "";

  async function keepUp() {
    const body = isSettled() && request();
    const wanted = body ? JSON.stringify([table.value.revision, body]) : "";
    if (wanted === asked) return;
    asked = wanted;
    asking.abort();
    asking = new AbortController();
    const until = asking.signal;
    answer.isUnanswered = false;
    answer.set(null);
    if (!body) return;
    const final = await ask(question, body, until, (part) => answer.set(part)).catch(() => null);
    if (until.aborted) return;
    answer.isUnanswered = !final;
    answer.set(final);
  }
  return answer;
}
