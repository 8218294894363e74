/** What the site's page shows beyond the served one's: news, and how to keep the games. */

import { clearNote, showNote, shownNote } from "../page/bars/note.js";
import { isSettled, settled, waiting } from "../page/game/game.js";
import { held } from "../page/input/hand.js";
import { say } from "../page/text/language.js";
import { button } from "../page/ui/controls.js";
import { pause } from "../page/ui/signal.js";
import { askAtWins, welcomeToApp } from "./keeping.js";
import { stayCurrent } from "./offline.js";
import { host } from "./transport.js";

/** In milliseconds. */
const READING_TIME = 6000;

let hasOfferedUpdate = false;

async function betweenMoves() {
  while (held.value || !isSettled()) await Promise.all([held.until(() => !held.value), settled()]);
}

async function sayWorksOffline() {
  await betweenMoves();
  showNote("news", () => ({ text: say("news.offline"), icon: "check", tone: "good" }));
  await shownNote.until(() => shownNote.value === "news");
  await Promise.race([pause(READING_TIME), waiting.until(() => !isSettled())]);
  if (!hasOfferedUpdate) clearNote("news");
}

async function offerUpdate() {
  if (hasOfferedUpdate) return;
  hasOfferedUpdate = true;
  await betweenMoves();
  const update = () => settled().then(() => location.reload());
  showNote("news", () => ({
    text: say("news.update"),
    tone: "advice",
    actions: [
      button(say("news.reload"), update, { look: "primary" }),
      button(say("news.later"), () => clearNote("news")),
    ],
  }));
}

welcomeToApp();
await host.until(() => !host.value.isStarting);
askAtWins();
stayCurrent(sayWorksOffline, offerUpdate);
