/** Questions for the coach. An answer counts only for the position that it was asked about. */

import { post, ServerError } from "../game/api.js";
import { isSettled, refresh, settled, table, waiting } from "../game/game.js";

/**
 * The answer, or null if the position changed or the question was withdrawn first.
 * @param {"verdict" | "hint" | "review"} question
 * @param {{body?: object, until?: AbortSignal, meanwhile?: (answer: any) => void}} options
 * @returns {Promise<any>}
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
    for (;;) {
      const answer = await post(`coach/${question}`, { revision, ...body }, { signal });
      if (signal.aborted) return null;
      if (!answer.thinking) return answer;
      meanwhile?.(answer);
    }
  } catch (failure) {
    if (signal.aborted) return null;
    if (!(failure instanceof ServerError && failure.table)) throw failure;
    await refresh("elsewhere");
    return null;
  } finally {
    withdraw();
  }
}
