/** Questions for the coach. An answer counts only for the position that it was asked about. */

import { ApiError, post } from "../game/api.js";
import { isSettled, settled, table, waiting } from "../game/game.js";
import { refresh } from "../game/queue.js";
import { openSession, settingsStored } from "../game/session.js";
import { follow, Signal } from "../ui/signal.js";

/** @import { Answers } from "../game/types.js" */

/** @typedef {"verdict" | "hint" | "analysis" | "review" | "way-out" | "par" | "task"} Question */
/** @template {Question} Q @typedef {Answers[`POST coach/${Q}`]} Answer */

/** For a question that is put only once the player has agreed to hear the verdict, or has heard it. */
export const REVEALING = { body: () => ({ reveal: true }) };

/**
 * The answer, or null if the position changed or the question was withdrawn first.
 * @template {Question} Q @param {Q} question
 * @param {{body?: object, until?: AbortSignal, meanwhile?: (answer: Answer<Q>) => void}} options
 * @returns {Promise<Answer<Q> | null>}
 */
export async function ask(question, { body, until, meanwhile } = {}) {
  await settled();
  if (until?.aborted) return null;
  const asking = new AbortController();
  const { signal } = asking;
  const { revision } = table.value;
  const withdraw = () => asking.abort();
  until?.addEventListener("abort", withdraw, { signal });
  waiting.listen(() => (!isSettled() || table.value.revision !== revision) && withdraw(), signal);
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
  } finally {
    withdraw();
  }
}

/**
 * A question that is put again for each position, for as long as it is wanted. The signal is null
 * until there is an answer, which may be one that is still `thinking`.
 * @template {Question} Q @param {Q} question
 * @param {Signal<any>[]} signals those that `isWanted` depends on, besides the table
 * @param {() => unknown} isWanted
 * @param {{body?: () => object, otherwise?: Answer<Q> | null}} options `otherwise` is taken as
 *   the answer if the request fails, so that play can go on
 */
export function standingQuestion(question, signals, isWanted, { body, otherwise = null } = {}) {
  const answer = new Signal(/** @type {Answer<Q> | null} */ (null));
  let asking = new AbortController();
  let asked = "";
  const keepUp = async () => {
    const wanted =
      isSettled() && isWanted() ? JSON.stringify([table.value.revision, body?.()]) : "";
    if (wanted === asked) return;
    asked = wanted;
    asking.abort();
    asking = new AbortController();
    const until = asking.signal;
    if (answer.value) answer.set(null);
    if (!wanted) return;
    const meanwhile = (/** @type {Answer<Q>} */ part) => answer.set(part);
    const final = await ask(question, { body: body?.(), until, meanwhile }).catch(() => otherwise);
    if (final && !until.aborted) answer.set(final);
  };
  return Object.assign(answer, { start: () => follow([table, waiting, ...signals], keepUp) });
}
