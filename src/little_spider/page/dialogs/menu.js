/** The menu: everything that has no button of its own on the table. */

import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { button, row, section } from "../ui/controls.js";
import { closing, openDialog } from "./dialog.js";

/** @param {import("../commands.js").Commands} commands */
export function openMenu(commands) {
  /** @param {string} key @param {string} icon @param {() => unknown} action */
  const item = (key, icon, action, isUsable = true) =>
    Object.assign(button(say(key), action, { icon, look: "item" }), { disabled: !isUsable });
  openDialog("menu", () => [
    section(
      say("menu.game"),
      item("actions.restart", "restart", closing(commands.restart), table.value.can_restart),
      item("share.title", "share", commands.share),
      item("coach.title", "hint", commands.coach),
    ),
    section(
      say("menu.play"),
      item("daily.title", "calendar", commands.daily),
      item("puzzles.title", "fork", commands.puzzles),
      item("own_cards.title", "cards", commands.ownCards),
    ),
    section(
      say("menu.yours"),
      item("statistics.title", "chart", commands.statistics),
      item("history.title", "clock", commands.history),
      item("archive.title", "download", commands.archive),
    ),
    row(
      item("path.title", "learn", commands.path),
      item("help.title", "question", commands.help),
      item("settings.title", "settings", commands.settings),
    ),
  ]);
}
