/** Everything that a button, a key or a menu item can set off. */

import { clearNote, showNote } from "./bars/note.js";
import { askForHint, dismissHint, playHint } from "./coach/hint.js";
import { practise } from "./coach/lesson.js";
import { leaveReview, openReview } from "./coach/review.js";
import { showMe, stopShowing } from "./coach/show-me.js";
import { openCoach } from "./dialogs/coach.js";
import { openHelp } from "./dialogs/help.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openOwnCards } from "./dialogs/own-cards.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { finish, redo, rescue, restart, undo } from "./game/actions.js";
import { say } from "./text/language.js";

/** @typedef {"undo" | "redo" | "restart" | "finish" | "hint" | "playHint" | "showMe" | "rescue" | "review"
 *   | "practise" | "dismiss" | "newGame" | "ownCards" | "share" | "coach" | "statistics" | "help"
 *   | "settings" | "menu"} Command */
/** @typedef {Record<Command, () => unknown>} Commands */

/** The coach does one thing at a time. @param {() => unknown} command */
const alone = (command) => () => {
  stopShowing();
  dismissHint();
  return command();
};

/** A dialog is given the commands that it offers. @param {(commands: Commands) => void} open */
const dialog = (open) => alone(() => open(commands));

/** @type {Commands} */
export const commands = {
  undo,
  redo,
  restart,
  finish,
  playHint,
  showMe,
  practise,
  hint: alone(() => askForHint(showMe)),
  rescue: alone(rescueAloud),
  review: alone(openReview),
  dismiss: alone(leaveReview),
  menu: dialog(openMenu),
  newGame: dialog(openNewGame),
  ownCards: dialog(openOwnCards),
  coach: dialog(openCoach),
  help: dialog(openHelp),
  share: dialog(openShare),
  statistics: dialog(openStatistics),
  settings: dialog(openSettings),
};

/** The search can take a few seconds. */
async function rescueAloud() {
  showNote("coach", () => ({ text: say("notes.rescuing"), icon: "thinking", tone: "advice" }));
  await rescue().finally(() => clearNote("coach"));
}
