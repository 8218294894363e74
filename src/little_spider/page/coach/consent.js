/** A player who has switched the verdict off is asked before anything tells it. */

import { clearNote, showNote } from "../bars/note.js";
import { table } from "../game/game.js";
import { settings } from "../game/session.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";

let asking = new AbortController();

export function withdrawQuestion() {
  asking.abort();
  asking = new AbortController();
}

/** @param {() => unknown} action one that tells whether the game can be won */
export function withConsent(action) {
  if (settings.value.show_verdict || table.value.puzzle) return action();
  withdrawQuestion();
  asking.signal.addEventListener("abort", () => clearNote("coach"));
  table.listen(withdrawQuestion, asking.signal);
  const goOn = () => {
    withdrawQuestion();
    return action();
  };
  showNote("coach", () => ({
    text: say("coach.tells_verdict"),
    icon: "question",
    tone: "advice",
    actions: [
      button(say("actions.cancel"), withdrawQuestion),
      button(say("actions.go_on"), goOn, { look: "primary" }),
    ],
  }));
}
