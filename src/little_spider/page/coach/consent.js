/** The player is asked first where a button would tell a verdict that is off. */

import { settings } from "../game/session.js";
import { doing, startCoach, stopCoach, stopCoachAtChange } from "../game/state.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { isExercise } from "./answers.js";

/** @import { Child } from "../ui/dom.js" */
/** @typedef {{name: "consent", warning: () => Child, action: () => unknown}} Asking */

/** @param {() => Child} warning @param {() => unknown} action */
const askFirst = (warning, action) =>
  startCoach({ name: "consent", warning, action }, stopCoachAtChange);

/** @param {() => unknown} action one that tells whether the game can be won */
export const withConsent = (action) =>
  settings.value.show_verdict || isExercise()
    ? action()
    : askFirst(() => say("coach.tells_verdict"), action);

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
  return { note: { text: asking.warning(), icon: "question", tone: "advice", actions } };
}
