/** The way back to a position that can be won. The search can take a few seconds. */

import { goBackToWinnable } from "../game/actions.js";
import { doing, startCoach, stopCoach } from "../game/state.js";
import { say } from "../text/language.js";

export const rescue = () =>
  startCoach({ name: "rescue" }, async (until) => {
    await goBackToWinnable();
    if (!until.aborted) stopCoach();
  });

/** @returns {import("../screen.js").Layer | null} */
export const rescueLayer = () =>
  doing("rescue") && { note: { text: say("notes.rescuing"), icon: "thinking", tone: "advice" } };
