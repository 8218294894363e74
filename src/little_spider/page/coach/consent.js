/** The player is asked first where a button would tell a verdict that is off, or count as a hint. */

import { table } from "../game/game.js";
import { settings } from "../game/session.js";
import { doing, startCoach, stopCoach, stopCoachAtChange } from "../game/state.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { isExercise, verdict } from "./answers.js";

/** `warnings` are keys in the language files.
 * @typedef {{name: "consent", warnings: string[], action: () => unknown}} Asking */

/** @param {() => unknown} action one that tells whether the game can be won
 * @param {boolean} showsSlips whether it also shows how each slip could have been avoided */
export function withConsent(action, showsSlips = false) {
  const { game, status } = table.value;
  const mayHaveSlips = game.slips > 0 || !verdict.value || verdict.value.can_rescue;
  const warnings = [
    ...(settings.value.show_verdict || status === "won" ? [] : ["coach.tells_verdict"]),
    ...(showsSlips && mayHaveSlips && !game.won && !game.helped ? ["review.is_a_hint"] : []),
  ];
  if (isExercise() || !warnings.length) return action();
  return startCoach({ name: "consent", warnings, action }, stopCoachAtChange);
}

/** @returns {import("../screen.js").Layer | null} */
export function consentLayer() {
  const asking = doing("consent");
  if (!asking) return null;
  const goOn = () => {
    stopCoach();
    return asking.action();
  };
  const actions = [
    button(say("actions.cancel"), stopCoach),
    button(say("actions.go_on"), goOn, { look: "primary" }),
  ];
  const text = asking.warnings.map((key) => say(key)).join(" ");
  return { note: { text, icon: "question", tone: "advice", actions } };
}
