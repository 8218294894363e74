/** The menu: everything that has no button of its own on the table. */

import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { button, columns, section } from "../ui/controls.js";
import { closing, openDialog } from "./dialog.js";

/** @param {import("../commands.js").Commands} commands */
export function openMenu(commands) {
  openDialog("menu", () => [
    group(
      say("menu.game"),
      tile("actions.restart", "restart", closing(commands.restart), table.value.can_restart),
      tile("share.title", "share", commands.share),
      tile("coach.title", "hint", commands.coach),
    ),
    group(
      say("menu.play"),
      tile("daily.title", "calendar", commands.daily),
      tile("puzzles.title", "fork", commands.puzzles),
      tile("own_cards.title", "cards", commands.ownCards),
    ),
    group(
      say("menu.yours"),
      tile("statistics.title", "chart", commands.statistics),
      tile("history.title", "clock", commands.history),
      tile("archive.title", "download", commands.archive),
    ),
    columns(
      tile("path.title", "learn", commands.path),
      tile("help.title", "question", commands.help),
      tile("settings.title", "settings", commands.settings),
    ),
  ]);
}

/** @param {string} heading @param {HTMLElement[]} tiles */
const group = (heading, ...tiles) => section(heading, columns(tiles));

/** @param {string} key @param {string} icon @param {() => unknown} action */
const tile = (key, icon, action, isUsable = true) =>
  button(say(key), action, { icon, look: "tile", disabled: !isUsable });
