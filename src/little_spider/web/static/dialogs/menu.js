/** The menu: everything that has no button of its own on the table. */

import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { button, section } from "../ui/controls.js";
import { coachButtons } from "./coach.js";
import { closing, openDialog } from "./dialog.js";

/** @param {import("../commands.js").Commands} commands */
export function openMenu(commands) {
  /** @param {string} key @param {string} icon @param {() => unknown} action */
  const item = (key, icon, action, isUsable = true) =>
    Object.assign(button(say(key), action, { icon, look: "item" }), { disabled: !isUsable });
  openDialog("menu", () => [
    section(
      say("menu.game"),
      item("actions.restart", "restart", closing(commands.restart), table.value.move_count > 0),
      item("share.title", "share", commands.share),
      item("own_cards.title", "cards", commands.ownCards),
    ),
    section(
      say("coach.title"),
      item("menu.verdict", "question", commands.coach),
      coachButtons(commands, false),
    ),
    section(
      say("menu.more"),
      item("help.title", "learn", commands.help),
      item("statistics.title", "chart", commands.statistics),
      item("settings.title", "settings", commands.settings),
    ),
  ]);
}
