/** The warning that a streak is at stake, for a screen whose games give the present one up. */

import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";

export function stakeWarning() {
  const warning = el("p", { class: "stake", role: "status", hidden: true });
  settled().then(async () => {
    const { sentences } = await get("stake");
    const words = el("span", {}, written(...sentences), " ", say("new_game.sets_aside"));
    fill(warning, icon("warning"), words).hidden = !sentences.length;
  });
  return warning;
}
