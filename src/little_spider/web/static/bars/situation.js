/** The note on how the game stands, with the buttons that are of use just then. */

import { isReviewing } from "../coach/review.js";
import { verdict } from "../coach/verdict.js";
import { commands } from "../commands.js";
import { latest, table } from "../game/game.js";
import { changeSettings, session, settings } from "../game/session.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { follow } from "../ui/signal.js";
import { showNote } from "./note.js";

export function startSituation() {
  follow([table, verdict, settings, isReviewing], () => showNote("situation", situation));
  table.listen(({ last_move, lesson }) => {
    if (last_move && !lesson) session.newcomer = false;
  });
}

/** @param {keyof typeof commands} command @param {string} key @param {string} icon @param {string} look */
const offer = (command, key, icon, look = "minor") =>
  button(say(`actions.${key}`), commands[command], { icon, look });

/** @returns {import("./note.js").Note | null} */
function situation() {
  const { status, finish, lesson, stock, building_open, move_count, game } = table.value;
  if (lesson || isReviewing.value) return null;
  const review = () => move_count > 0 && offer("review", "review", "timeline");
  const wayOut = () =>
    move_count
      ? offer("rescue", "rescue", "rescue", "primary")
      : offer("newGame", "new_game", "plus", "primary");

  if (status === "won") {
    const actions = [review(), offer("newGame", "new_game", "plus", "primary")];
    return {
      text: say(game.helped ? "notes.won_helped" : "notes.won"),
      icon: "check",
      tone: "good",
      actions,
    };
  }
  if (status === "stuck") {
    return { text: say("notes.stuck"), icon: "closed", tone: "bad", actions: [review(), wayOut()] };
  }
  if (finish?.length) {
    const actions = [offer("finish", "finish", "flag", "primary")];
    return { text: say("notes.finish"), icon: "check", tone: "good", actions };
  }
  if (settings.value.show_verdict && verdict.value?.verdict === "unwinnable") {
    const { reason, uses_stock } = verdict.value;
    const plainly = reason ? `reasons.${reason}.short` : "notes.lost";
    const key = uses_stock ? "notes.lost_by_stock" : plainly;
    return { text: say(key), icon: "cross", tone: "bad", actions: [review(), wayOut()] };
  }
  if (session.newcomer && !settings.value.welcomed && !move_count) {
    const skip = button(say("actions.skip"), () => changeSettings({ welcomed: true }), {
      icon: "cross",
      look: "minor",
    });
    return {
      text: say("notes.welcome"),
      tone: "advice",
      actions: [offer("practise", "learn", "learn", "primary"), skip],
    };
  }
  if (latest.cause === "rescue") {
    return { text: say("notes.rescued"), icon: "rescue", tone: "good" };
  }
  if (!building_open) return { text: say("notes.dealing"), icon: "lock" };
  if (stock && !latest.before.building_open) {
    return { text: say("notes.building_opens"), icon: "unlock", tone: "good" };
  }
  return null;
}
