/** The note on how the game stands, with the buttons that are of use just then. */

import { isReviewing } from "../coach/review.js";
import { verdict } from "../coach/verdict.js";
import { commands } from "../commands.js";
import { newGame } from "../game/actions.js";
import { latest, table } from "../game/game.js";
import { changeSettings, letsPlayerChooseAces, session, settings } from "../game/session.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { follow } from "../ui/signal.js";
import { showNote } from "./note.js";

/** @import { Table } from "../game/types.js" */
/** @typedef {(now: Table) => import("./note.js").Note | false} Situation */

export function startSituation() {
  table.listen(({ last_move, lesson }) => {
    if (last_move && !lesson) session.newcomer = false;
  });
  follow([table, verdict, settings, isReviewing], () => showNote("situation", mostPressing));
}

function mostPressing() {
  if (table.value.lesson || isReviewing.value) return null;
  for (const situation of [won, stuck, finishable, lost, welcome, rescued, dealing]) {
    const note = situation(table.value);
    if (note) return note;
  }
  return null;
}

/** @param {string} key @param {string} icon @param {() => unknown} action */
const offer = (key, icon, action, look = "") =>
  button(say(`actions.${key}`), action, { icon, look });
const review = () => offer("review", "timeline", commands.review);
const another = () => offer("new_game", "plus", commands.newGame, "primary");

/** @type {Situation} */
const won = ({ status, game }) =>
  status === "won" && {
    text: say(game.helped ? "notes.won_helped" : "notes.won"),
    icon: "check",
    tone: "good",
    actions: [review(), another()],
  };

/** @type {Situation} */
const stuck = (now) =>
  now.status === "stuck" && {
    text: say("notes.stuck"),
    icon: "closed",
    tone: "bad",
    actions: waysOut(now),
  };

/** @type {Situation} */
const finishable = ({ finish }) =>
  Boolean(finish?.length) && {
    text: say("notes.finish"),
    icon: "check",
    tone: "good",
    actions: [offer("finish", "flag", commands.finish, "primary")],
  };

/** @type {Situation} */
function lost(now) {
  if (!settings.value.show_verdict || verdict.value?.verdict !== "unwinnable") return false;
  const { reason, uses_stock } = verdict.value;
  const plainly = reason ? `reasons.${reason}.short` : "notes.lost";
  const text = say(uses_stock ? "notes.lost_by_stock" : plainly);
  return { text, icon: "cross", tone: "bad", actions: waysOut(now) };
}

/** @type {Situation} */
const welcome = ({ move_count }) =>
  session.newcomer &&
  !settings.value.welcomed &&
  !move_count && {
    text: say("notes.welcome"),
    tone: "advice",
    actions: [
      offer("learn", "learn", commands.practise, "primary"),
      offer("skip", "cross", () => changeSettings({ welcomed: true }), "terse"),
    ],
  };

/** @type {Situation} */
const rescued = () =>
  latest.cause === "rescue" && { text: say("notes.rescued"), icon: "rescue", tone: "good" };

/** @type {Situation} */
function dealing({ building_open, stock }) {
  if (!building_open) return { text: say("notes.dealing"), icon: "lock" };
  const hasJustOpened = Boolean(stock) && !latest.before.building_open;
  return hasJustOpened && { text: say("notes.building_opens"), icon: "unlock", tone: "good" };
}

/** A game that was lost in play can be rescued. One that was dealt lost may do better with the
 * other aces. @param {Table} now */
function waysOut({ move_count, game, foundations }) {
  if (move_count) {
    return [review(), offer("rescue", "rescue", commands.rescue, "primary")];
  }
  const why = offer("why", "question", commands.coach, "terse");
  const { deal, rules, aces: chosen } = game;
  if (!deal || chosen || !letsPlayerChooseAces(rules)) {
    return [why, another()];
  }
  const areRed = foundations.some(({ cards }) => ["AD", "AH"].includes(cards[0]));
  const aces = areRed ? "black" : "red";
  return [
    why,
    offer(`try_${aces}`, "cards", () => newGame("deal", { deal, rules, aces }), "primary"),
  ];
}
