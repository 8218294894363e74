/** Why something could not be done, in the player's language. */

import { ServerError } from "../game/api.js";
import { hasPhrase, say } from "./language.js";

/** @param {unknown} failure */
export function explain(failure) {
  if (!(failure instanceof ServerError)) {
    console.error(failure);
    return say("errors.unexpected");
  }
  const { code, message, refusal, cause, params } = failure.error;
  if (refusal) return say(`refusals.${refusal}`);
  if (hasPhrase(`board_faults.${cause}`)) return say(`board_faults.${cause}`, params);
  return say(hasPhrase(`errors.${code}`) ? `errors.${code}` : "errors.unexpected", { message });
}
