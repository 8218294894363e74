/** Why something could not be done, in the player's language. */

import { ApiError } from "../game/api.js";
import { say } from "./language.js";
import { spoken } from "./words.js";

/** @param {unknown} failure */
export function explain(failure) {
  if (!(failure instanceof ApiError)) console.error(failure);
  const sentences = failure instanceof ApiError && failure.error.sentences;
  return sentences ? spoken(...sentences) : say("errors.unexpected");
}
