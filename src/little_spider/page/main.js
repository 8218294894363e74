/** Starts the page. */

import { listenToBack } from "./back.js";
import { explain, reportFailure, showStartUpNotices, startFailures } from "./bars/failures.js";
import { startToolbar } from "./bars/toolbar.js";
import { commands } from "./commands.js";
import { isDialogOpen, screenOnShow } from "./dialogs/dialog.js";
import { newGame } from "./game/actions.js";
import { remembered } from "./game/api.js";
import { startClock } from "./game/clock.js";
import { adopt, isLookingAhead, table } from "./game/game.js";
import { dealIn } from "./game/links.js";
import { refresh, resumeUnsent } from "./game/queue.js";
import { openSession, session, settings, useSession } from "./game/session.js";
import { doing } from "./game/state.js";
import { followOtherTabs } from "./game/tabs.js";
import { guardAgainstDoublePresses } from "./input/double-press.js";
import { startHand } from "./input/hand.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { startScreen } from "./screen.js";
import { startAdvice } from "./table/advice.js";
import { startCelebration } from "./table/celebration.js";
import { startView } from "./table/view.js";
import { loadLanguage } from "./text/language.js";
import { announceChanges } from "./text/speech.js";
import { byId } from "./ui/dom.js";
import { loadSprites } from "./ui/sprites.js";

const link = dealIn(location.href);
const lastSeen = link ? null : remembered();

async function load() {
  if (lastSeen) useSession(lastSeen.session);
  else await openSession();
  if (lastSeen) adopt(lastSeen.table, "load");
  await Promise.all([loadLanguage(), lastSeen ?? refresh("load")]);
}

/** A link opens its game, and a newcomer starts on the path. The address is tidied once the game
 * is there, so that a reload neither loses it nor deals it again. */
async function openFirstGame() {
  const { revision, task } = table.value;
  if (link) {
    const tidy = () => history.replaceState(null, "", location.pathname);
    await newGame("text", { text: link }).finally(tidy);
  } else if (session.newcomer && revision <= 1 && !task) await newGame("next");
}

try {
  await Promise.all([loadSprites(), load()]);
} catch (failure) {
  await loadLanguage().catch(() => {});
  byId("loading-reason").textContent = explain(failure);
  throw failure;
}
startFailures(commands.archive);
followOtherTabs();
resumeUnsent();
startClock(isDialogOpen);
const failureToOpen = await openFirstGame().catch((failure) => failure);

byId("loading").remove();
settings.listen(loadLanguage);
startToolbar();
startView();
startAdvice();
startCelebration();
startHand();
startScreen();
announceChanges();
guardAgainstDoublePresses(() => {
  const { game, status, dealing, task } = table.value;
  return [
    screenOnShow(),
    Boolean(doing("review")),
    doing("hint")?.wantsMove,
    Boolean(doing("consent")),
    isLookingAhead(),
    game.id,
    status,
    dealing?.made,
    task?.state,
  ].join();
});
listenToPointer();
listenToKeyboard();
listenToBack();

if (failureToOpen) reportFailure(failureToOpen);
if (lastSeen) await Promise.all([openSession(), refresh("elsewhere")]);
showStartUpNotices();
