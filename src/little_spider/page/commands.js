/** Everything that a button, a key or a menu item can set off. */

import { remark } from "./bars/failures.js";
import { analyse, stopAnalysing } from "./coach/analysis.js";
import { withConsent } from "./coach/consent.js";
import { askForHint, playHint } from "./coach/hint.js";
import { toggleLookingAhead } from "./coach/look-ahead.js";
import { openReview, stepReview } from "./coach/review.js";
import { showMe } from "./coach/show-me.js";
import { openArchive } from "./dialogs/archive.js";
import { openBoardText } from "./dialogs/board-text.js";
import { openCoach } from "./dialogs/coach.js";
import { openDaily } from "./dialogs/daily.js";
import { openHelp } from "./dialogs/help.js";
import { openHistory } from "./dialogs/history.js";
import { openMenu } from "./dialogs/menu.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openOwnCards } from "./dialogs/own-cards.js";
import { openPath } from "./dialogs/path.js";
import { openPuzzles } from "./dialogs/puzzles.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { finish, keepTriedMoves, redo, rescue, restart, undo } from "./game/actions.js";
import { isLookingAhead } from "./game/game.js";
import { doing, state, stopCoach } from "./game/state.js";
import { say } from "./text/language.js";

/** @typedef {"undo" | "redo" | "restart" | "finish" | "lookAhead" | "keep" | "hint" | "playHint"
 *   | "showMe" | "analyse" | "rescue" | "review" | "path" | "dismiss" | "newGame" | "daily"
 *   | "puzzles" | "ownCards" | "boardText" | "share" | "coach" | "verdict" | "tellVerdict"
 *   | "statistics" | "history" | "archive" | "help" | "settings" | "menu"} Command */
/** @typedef {Record<Command, () => unknown>} Commands */

/** A command that first stops whatever the coach is doing. @param {() => unknown} command */
const alone = (command) => () => {
  stopCoach();
  return command();
};

/** A command that has the coach judge the game, which it does not while the player looks ahead.
 * @param {() => unknown} command */
const judging = (command) => () =>
  isLookingAhead() ? remark(() => ({ text: say("coach.looking"), icon: "eye" })) : alone(command)();

/** A dialog is given the commands that it offers. @param {(commands: Commands) => void} open */
const dialog = (open) => alone(() => open(commands));

/** @type {Commands} */
export const commands = {
  undo: () => (doing("review") ? stepReview(-1) : undo()),
  redo: () => (doing("review") ? stepReview(1) : redo()),
  restart,
  finish,
  lookAhead: toggleLookingAhead,
  keep: keepTriedMoves,
  playHint,
  hint: () => askForHint(),
  showMe: () => (doing("show-me") ? showMe() : judging(() => withConsent(showMe))()),
  analyse: judging(() => (state.value.isAnalysing ? stopAnalysing() : withConsent(analyse))),
  rescue: judging(() => withConsent(rescue)),
  review: judging(() => {
    stopAnalysing();
    return withConsent(openReview, true);
  }),
  dismiss: alone(stopAnalysing),
  menu: dialog(openMenu),
  newGame: dialog(openNewGame),
  path: dialog(openPath),
  daily: dialog(openDaily),
  puzzles: dialog(openPuzzles),
  ownCards: dialog(openOwnCards),
  boardText: dialog(openBoardText),
  coach: alone(() => openCoach(commands, false)),
  verdict: judging(() => withConsent(() => openCoach(commands, true))),
  tellVerdict: alone(() => openCoach(commands, true)),
  help: dialog(openHelp),
  share: dialog(openShare),
  statistics: dialog(openStatistics),
  history: dialog(openHistory),
  archive: dialog(openArchive),
  settings: dialog(openSettings),
};
