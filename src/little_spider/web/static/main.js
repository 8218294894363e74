/** Starts the page. */

import { reportFailure, showStartUpNotices, startFailures } from "./bars/failures.js";
import { startSituation } from "./bars/situation.js";
import { startToolbar } from "./bars/toolbar.js";
import { startLesson } from "./coach/lesson.js";
import { isReviewing } from "./coach/review.js";
import { startVerdict } from "./coach/verdict.js";
import { commands } from "./commands.js";
import { isDialogOpen } from "./dialogs/dialog.js";
import { newGame } from "./game/actions.js";
import { startClock } from "./game/clock.js";
import { refresh } from "./game/game.js";
import { dealIn } from "./game/links.js";
import { openSession } from "./game/session.js";
import { followOtherTabs } from "./game/tabs.js";
import { startHand } from "./input/hand.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { startAdvice } from "./table/advice.js";
import { startCelebration } from "./table/celebration.js";
import { startView } from "./table/view.js";
import { loadLanguage } from "./text/language.js";
import { announceChanges } from "./text/speech.js";
import { loadSprites } from "./ui/sprites.js";

/** The address is tidied at once, so that a reload finds the game and does not deal it again. */
async function followDealLink() {
  const wanted = dealIn(location.href);
  if (!wanted) return;
  history.replaceState(null, "", location.pathname);
  await newGame("deal", { ...wanted, resume: true }).catch(reportFailure);
}

startFailures();
startClock([isDialogOpen, isReviewing]);
await Promise.all([loadSprites(), loadLanguage().then(openSession).then(loadLanguage)]);
followOtherTabs();
await refresh("load");
await followDealLink();

startToolbar();
startLesson();
startView();
startAdvice();
startCelebration();
startHand();
startVerdict(commands.coach);
startSituation();
showStartUpNotices();
announceChanges();
listenToPointer();
listenToKeyboard();
