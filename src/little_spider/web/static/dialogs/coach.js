/** What the verdict means, and what the coach can do about it. */

import { isAskedOutright, verdict, verdictLabel, verdictName } from "../coach/verdict.js";
import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { closing, openDialog } from "./dialog.js";
import { settingToggle } from "./settings.js";

/** @import { Commands } from "../commands.js" */

/** @param {Commands} commands */
export function openCoach(commands) {
  openDialog("coach", (until) => {
    isAskedOutright.set(true);
    until.addEventListener("abort", () => isAskedOutright.set(false));
    const answer = el("div", { class: "answer", role: "status" });
    const draw = () =>
      fill(
        answer,
        el("span", { class: "chip", "data-verdict": verdictName() }, verdictLabel()),
        el(
          "p",
          {},
          say(`coach.${verdictName()}`),
          verdict.value?.reason && ` ${say(`reasons.${verdict.value.reason}.long`)}`,
          verdict.value?.uses_stock && ` ${say("coach.uses_stock")}`,
        ),
      );
    follow([verdict], draw, until);
    return [answer, el("section", {}, coachButtons(commands, true)), settingToggle("show_verdict")];
  });
}

/** @param {Commands} commands @param {boolean} isExplained */
export function coachButtons(commands, isExplained) {
  const { status, move_count, can_redo, lesson } = table.value;
  const offers = [
    { key: "show_me", icon: "play", command: commands.showMe, isUsable: status === "playing" },
    {
      key: "rescue",
      icon: "rescue",
      command: commands.rescue,
      isUsable: move_count > 0 && status !== "won",
    },
    {
      key: "review",
      icon: "timeline",
      command: commands.review,
      isUsable: (move_count > 0 || can_redo) && !lesson,
    },
  ];
  return offers.map(({ key, icon, command, isUsable }) => {
    const detail = isExplained ? say(`coach.about_${key}`) : undefined;
    const item = button(say(`coach.${key}`), closing(command), { icon, look: "item", detail });
    return Object.assign(item, { disabled: !isUsable });
  });
}
