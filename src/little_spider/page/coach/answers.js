/** What the coach is asked about each position, for as long as the answer is wanted. */

import { isLookingAhead, table } from "../game/game.js";
import { settings } from "../game/session.js";
import { state } from "../game/state.js";
import { REVEALING, standingQuestion } from "./ask.js";

/** An exercise has its own words for how it went, so it gets no verdict, review or celebration. */
export const isExercise = () => table.value.task?.is_game === false;

/** A deal has no verdict until its last card. */
export const showsVerdict = () =>
  Boolean(settings.value.show_verdict) && !table.value.dealing && !isExercise();

export const isVerdictTold = () =>
  !isLookingAhead() && (showsVerdict() || state.value.isVerdictAsked);

export const verdict = standingQuestion("verdict", [settings, state], isVerdictTold, {
  body: () => ({ reveal: state.value.isVerdictAsked && !settings.value.show_verdict }),
  otherwise: {
    revision: -1,
    thinking: false,
    uses_stock: false,
    verdict: "unknown",
    reason: null,
    sentences: [],
    warning: [],
    slips: 0,
    can_rescue: false,
  },
});

/** What can be done about a lost game that no going back would save. */
export const wayOut = standingQuestion(
  "way-out",
  [verdict],
  () =>
    verdict.value?.verdict === "unwinnable" &&
    verdict.value.revision === table.value.revision &&
    !verdict.value.can_rescue,
  REVEALING,
);

export const par = standingQuestion(
  "par",
  [],
  () => table.value.status === "won" && table.value.game.won && !isExercise(),
);

export const analysis = standingQuestion(
  "analysis",
  [state],
  () => state.value.isAnalysing && table.value.status === "playing",
  REVEALING,
);

const check = standingQuestion("task", [], () => table.value.task?.needs_check);

/** The task and its offers, from the coach if it has searched the position, or else from the table. */
export const taskAndOffers = () =>
  check.value?.revision === table.value.revision ? check.value : table.value;

/** An exercise that has failed takes no more moves. */
export const hasFailed = () => isExercise() && taskAndOffers().task?.state === "failed";

export const STANDING_QUESTIONS = [verdict, wayOut, par, analysis, check];
