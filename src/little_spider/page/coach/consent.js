/** A player who has switched the verdict off is asked before anything tells it. */

import { settings } from "../game/session.js";
import { doing, startCoach, stopCoach, stopCoachAtChange } from "../game/state.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { isExercise } from "./answers.js";

/** @typedef {{name: "consent", action: () => unknown}} Asking */

/** @param {() => unknown} action one that tells whether the game can be won */
export function withConsent(action) {
  if (settings.value.show_verdict || isExercise()) return action();
  return startCoach({ name: "consent", action }, stopCoachAtChange);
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
  return { note: { text: say("coach.tells_verdict"), icon: "question", tone: "advice", actions } };
}
