/** What the coach adds once a game is decided: a way out of a loss, and the par for a win. */

import { table } from "../game/game.js";
import { REVEALING, standingQuestion } from "./ask.js";
import { verdict } from "./verdict.js";

export const wayOut = standingQuestion(
  "way-out",
  [verdict],
  () => verdict.value?.verdict === "unwinnable" && verdict.value.revision === table.value.revision,
  REVEALING,
);

export const par = standingQuestion("par", [], () => {
  const { status, game, lesson, puzzle } = table.value;
  return status === "won" && game.won && !lesson && !puzzle;
});
