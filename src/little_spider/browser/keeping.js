/** Leads a player whose browser may clear their games to a safer place, and takes the games in there. */

import { openArchive, waysIn, waysOut } from "../page/dialogs/archive.js";
import { closing, openDialog } from "../page/dialogs/dialog.js";
import { get } from "../page/game/api.js";
import { preview, table } from "../page/game/game.js";
import { session } from "../page/game/session.js";
import { loadLanguage, say } from "../page/text/language.js";
import { button, row } from "../page/ui/controls.js";
import { byId, el } from "../page/ui/dom.js";
import { pause } from "../page/ui/signal.js";
import { keep, recall } from "../page/ui/storage.js";

/** Only Safari has this. It is true in an app on the home screen, whose storage Safari spares. */
const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
const IN_SAFARI = standalone === false;
/** In milliseconds. Safari may clear a site's storage after a week, and the others when it is full. */
const ASK_AGAIN = (IN_SAFARI ? 7 : 30) * 24 * 3600_000;
const CELEBRATION = 2500;

const isWon = () => table.value.status === "won" && !preview.value;

/** Three games are worth the question, and so are ten exercises and steps of the path. */
async function hasSomethingToLose() {
  if (standalone || (await navigator.storage?.persisted?.().catch(() => false))) return false;
  const [{ total }, { stages }] = await Promise.all([get("games", { limit: 1 }), get("path")]);
  return total >= 3 || stages.reduce((sum, { done }) => sum + done, 0) >= 10;
}

/** The question comes after a win, in a row of its own, and leaves when there are cards to play. */
export async function askAtWins() {
  while (Date.now() - recall("asked to keep") > ASK_AGAIN) {
    await table.until(isWon);
    await pause(CELEBRATION);
    const question = (await hasSomethingToLose()) && isWon() && ask();
    await Promise.race([table.until(() => !isWon()), preview.until(() => !isWon())]);
    if (question) question.remove();
  }
}

function ask() {
  /** @param {() => void} [action] */
  const answer = (action) => () => {
    keep("asked to keep", Date.now());
    question.remove();
    action?.();
  };
  const question = el(
    "aside",
    { id: "keeping", class: "row", role: "status" },
    el("p", {}, say(IN_SAFARI ? "keeping.safari" : "keeping.at_risk")),
    button(say("keeping.keep"), answer(IN_SAFARI ? showWayToApp : openArchive)),
    button(say("news.later"), answer(), { look: "plain" }),
  );
  byId("table").before(question);
  return question;
}

function showWayToApp() {
  const add = navigator.maxTouchPoints ? "keeping.add_to_home_screen" : "keeping.add_to_dock";
  const steps = () => [[say("keeping.copy"), row(waysOut()[0])], say(add), say("keeping.paste")];
  openDialog("keeping", () => [
    el("p", {}, say("keeping.about")),
    el("ol", {}, ...steps().map((step) => el("li", {}, step))),
  ]);
}

/** Safari gives the app a storage of its own, which starts empty. */
export async function welcomeToApp() {
  await table.until(() => table.value.task);
  if (!standalone || !session.newcomer || recall("welcomed to app")) return;
  await loadLanguage();
  const play = closing(() => keep("welcomed to app", true));
  openDialog("arriving", () => [
    el("p", {}, say("arriving.about")),
    row(...waysIn("primary")),
    button(say("arriving.play"), play, { icon: "play" }),
  ]);
}
