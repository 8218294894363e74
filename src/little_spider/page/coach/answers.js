/** What the coach is asked about each position, for as long as the answer is wanted. */

import { isLookingAhead, table, waiting } from "../game/game.js";
import { settings } from "../game/session.js";
import { state } from "../game/state.js";
import { follow } from "../ui/signal.js";
import { standingQuestion } from "./ask.js";

/** For a question that is put only once the player has agreed to hear the verdict, or has heard it. */
const REVEALING = { reveal: true };

/** An exercise has its own words for how it went, so it gets no verdict, review or celebration. */
export const isExercise = () => table.value.task?.is_game === false;

/** A deal has no verdict until its last card. */
export const showsVerdict = () =>
  Boolean(settings.value.show_verdict) && !table.value.dealing && !isExercise();

export const isVerdictTold = () =>
  !isLookingAhead() && (showsVerdict() || state.value.isVerdictAsked);

export const verdict = standingQuestion(
  "verdict",
  () => isVerdictTold() && { reveal: !settings.value.show_verdict },
);

/** What can be done about a lost game that no going back would save. */
export const wayOut = standingQuestion("way-out", () => {
  const isLost = verdict.value?.verdict === "unwinnable" && !verdict.value.can_rescue;
  return isLost && REVEALING;
});

export const par = standingQuestion("par", () => {
  const isWon = table.value.status === "won" && table.value.game.won && !isExercise();
  return isWon && {};
});

export const analysis = standingQuestion("analysis", () => state.value.isAnalysing && REVEALING);

const check = standingQuestion("task", () => table.value.task?.needs_check && {});

/** The task and its offers, from the coach if it has searched the position, or else from the table. */
export const taskAndOffers = () =>
  check.value?.revision === table.value.revision ? check.value : table.value;

/** An exercise that has failed takes no more moves. */
export const hasFailed = () => isExercise() && taskAndOffers().task?.state === "failed";

/** The verdict comes first, so that an old one is gone before `wayOut` looks at it. */
export const STANDING_QUESTIONS = [verdict, wayOut, par, analysis, check];

export function startAsking() {
  for (const { keepUp } of STANDING_QUESTIONS) {
    follow([table, waiting, settings, state, verdict], keepUp);
  }
}
