/** The warning that a streak is at stake, for a screen that leads to another game. */

import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";

/** @param {boolean} givesUp whether starting a game from this screen gives the present one up.
 * If not, the present one is set aside, which counts as a loss only if it is already lost. */
export function stakeWarning(givesUp) {
  const warning = el("p", { class: "stake", role: "status", hidden: true });
  settled().then(async () => {
    const { sentences, if_left } = await get("stake");
    warning.hidden = !(sentences.length && (givesUp || if_left));
    fill(
      warning,
      icon("warning"),
      el("span", {}, written(...sentences), !if_left && ` ${say("new_game.sets_aside")}`),
    );
  });
  return warning;
}
