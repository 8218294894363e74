/** Everything that a button, a key or a menu item can set off. */

import { clearNote, showNote } from "./bars/note.js";
import { analyse, isAnalysing, stopAnalysing } from "./coach/analysis.js";
import { withConsent, withdrawQuestion } from "./coach/consent.js";
import { askForHint, dismissHint, playHint } from "./coach/hint.js";
import { isReviewing, leaveReview, openReview, stepReview } from "./coach/review.js";
import { isShowing, showMe, stopShowing } from "./coach/show-me.js";
import { openArchive } from "./dialogs/archive.js";
import { openBoardText } from "./dialogs/board-text.js";
import { openCoach } from "./dialogs/coach.js";
import { openDaily } from "./dialogs/daily.js";
import { openHelp } from "./dialogs/help.js";
import { openHistory } from "./dialogs/history.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openOwnCards } from "./dialogs/own-cards.js";
import { openPuzzles } from "./dialogs/puzzles.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { finish, redo, rescue, restart, undo } from "./game/actions.js";
import { practise } from "./practice/lesson.js";
import { say } from "./text/language.js";

/** @typedef {"undo" | "redo" | "restart" | "finish" | "hint" | "playHint" | "showMe" | "analyse"
 *   | "rescue" | "review" | "practise" | "dismiss" | "newGame" | "daily" | "puzzles" | "ownCards"
 *   | "boardText" | "share" | "coach" | "verdict" | "statistics" | "history" | "archive" | "help"
 *   | "settings" | "menu"} Command */
/** @typedef {Record<Command, () => unknown>} Commands */

/** The coach does one thing at a time. @param {() => unknown} command */
const alone = (command) => () => {
  for (const stop of [stopShowing, dismissHint, withdrawQuestion, leaveReview]) stop();
  return command();
};

/** A dialog is given the commands that it offers. @param {(commands: Commands) => void} open */
const dialog = (open) => alone(() => open(commands));

/** @type {Commands} */
export const commands = {
  undo: () => (isReviewing.value ? stepReview(-1) : undo()),
  redo: () => (isReviewing.value ? stepReview(1) : redo()),
  restart,
  finish,
  playHint,
  practise,
  hint: () => {
    for (const stop of [stopShowing, withdrawQuestion, leaveReview]) stop();
    return askForHint(commands.showMe);
  },
  showMe: () => (isShowing.value ? showMe() : alone(() => withConsent(showMe))()),
  analyse: alone(() => (isAnalysing.value ? stopAnalysing() : withConsent(analyse))),
  rescue: alone(rescueAloud),
  review: alone(() => {
    stopAnalysing();
    return openReview();
  }),
  dismiss: alone(stopAnalysing),
  menu: dialog(openMenu),
  newGame: dialog(openNewGame),
  daily: dialog(openDaily),
  puzzles: dialog(openPuzzles),
  ownCards: dialog(openOwnCards),
  boardText: dialog(openBoardText),
  coach: alone(() => openCoach(commands, false)),
  verdict: alone(() => openCoach(commands, true)),
  help: dialog(openHelp),
  share: dialog(openShare),
  statistics: dialog(openStatistics),
  history: dialog(openHistory),
  archive: dialog(openArchive),
  settings: dialog(openSettings),
};

/** The search can take a few seconds. */
async function rescueAloud() {
  showNote("coach", () => ({ text: say("notes.rescuing"), icon: "thinking", tone: "advice" }));
  await rescue().finally(() => clearNote("coach"));
}
