/** The warning that a streak is at stake, for a screen whose games give the present one up. */

import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { awaited, getSettled } from "./dialog.js";

export const stakeWarning = () =>
  awaited(getSettled("stake"), ({ sentences }) => {
    if (!sentences.length) return null;
    const words = el("span", {}, written(...sentences), " ", say("new_game.sets_aside"));
    return el("p", { class: "stake warning spread", role: "status" }, icon("warning"), words);
  });
