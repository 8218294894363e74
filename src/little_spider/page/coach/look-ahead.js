/** Looking ahead: the player tries moves from a marked position, and then goes back or keeps them. */

import { goBackToMark, keepTriedMoves, startLookingAhead } from "../game/actions.js";
import { isLookingAhead, table } from "../game/game.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { hasFailed } from "./answers.js";

/** The same button marks the position and returns to it. */
export const toggleLookingAhead = () =>
  isLookingAhead() ? goBackToMark() : !hasFailed() && startLookingAhead();

export const lookingAheadButtons = () => [
  button(say("looking.keep"), keepTriedMoves, { icon: "check" }),
  button(say("looking.back"), goBackToMark, { icon: "undo", look: "primary" }),
];

export function lookingAheadInWords() {
  const { looking_ahead: count, status } = table.value;
  if (status === "stuck") return say("looking.stuck");
  return count ? say("looking.moves", { count }) : say("looking.start");
}
