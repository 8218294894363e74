/** The note on how a whole game stands, with the buttons that are of use just then. */

import { par, taskAndOffers, verdict, wayOut } from "../coach/answers.js";
import { lookingAheadButtons, lookingAheadInWords } from "../coach/look-ahead.js";
import { commands } from "../commands.js";
import { shareResult } from "../dialogs/share.js";
import { newGame, rescue } from "../game/actions.js";
import { isJustPlayed, isLastBreakGone, isLookingAhead, latest, table } from "../game/game.js";
import { settings } from "../game/session.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { offerButtons } from "./task.js";

/** @import { TableView } from "../game/types.js" */
/** @typedef {(now: TableView) => import("./note.js").Note | false | null} Situation */

/** @returns {import("../screen.js").Layer | null} */
export function situationLayer() {
  for (const situation of [
    won,
    looking,
    lost,
    stuck,
    finishable,
    opened,
    rescued,
    lastBreakGone,
    goingOn,
  ]) {
    const note = situation(table.value);
    if (note) return { note };
  }
  return null;
}

/** @param {string} key @param {string} iconName @param {() => unknown} action */
const offer = (key, iconName, action, look = "") =>
  button(say(`actions.${key}`), action, { icon: iconName, look });

/** @param {import("../game/types.js").Phrase} phrase */
const moment = (phrase) => el("b", { class: "moment" }, " ", icon("star"), written(phrase));

function whatNext() {
  const offers = offerButtons();
  return offers.length ? offers : [offer("new_game", "plus", commands.newGame, "primary")];
}

/** @type {Situation} */
const won = ({ status, situation, challenge, credit, moments, share }) =>
  status === "won" &&
  situation && {
    text: [
      ...written(situation, ...(challenge ? [challenge] : [])),
      ...(isJustPlayed() ? moments.map(moment) : []),
    ],
    aside: written(...credit, ...(par.value?.sentences ?? [])),
    icon: "check",
    tone: "good",
    actions: [
      offer("look_back", "timeline", commands.review),
      share && offer("share", "share", () => shareResult(share)),
      ...whatNext(),
    ],
  };

/** @type {Situation} */
const looking = ({ finish }) =>
  isLookingAhead() &&
  !finish && {
    text: lookingAheadInWords(),
    icon: "eye",
    tone: "advice",
    actions: lookingAheadButtons(),
  };

/** @type {Situation} */
const stuck = (now) =>
  now.status === "stuck" &&
  now.situation && {
    text: written(now.situation),
    icon: "closed",
    tone: "bad",
    actions: waysOut(now),
  };

/** @type {Situation} */
const finishable = ({ finish, situation }) =>
  finish &&
  situation && {
    text: written(situation),
    icon: "check",
    tone: "good",
    actions: [offer("finish", "flag", commands.finish, "primary")],
  };

/** @type {Situation} */
const opened = ({ building_open, phase }) =>
  building_open && phase && { text: written(phase), icon: "unlock", tone: "good" };

/** @type {Situation} */
function lost(now) {
  const warning = (settings.value.show_verdict && verdict.value?.warning) || [];
  if (!warning.length) return false;
  const news = now.status === "stuck" ? now.situation : now.building_open && now.phase;
  const rest = {
    aside: news && written(news),
    actions: waysOut(now),
  };
  if (verdict.value?.can_rescue) {
    return { text: written(...warning), icon: "undo", tone: "advice", ...rest };
  }
  const { sentences = [], other_set_up } = wayOut.value ?? {};
  const text = written(...(sentences.length && !other_set_up ? sentences : warning));
  return { text, icon: "cross", tone: "bad", ...rest };
}

/** @type {Situation} */
const rescued = ({ move_count }) =>
  latest.cause === "rescue" && {
    text: say(move_count < latest.before.move_count ? "notes.rescued" : "notes.not_rescued"),
    icon: "check",
    tone: "good",
  };

/** @type {Situation} */
const lastBreakGone = ({ cards_left }) =>
  isLastBreakGone() && {
    text: say("notes.last_break", { count: cards_left }),
    icon: "star",
    tone: "good",
  };

/** The task, a friend's result, the rules of the phase, and the way back to another game.
 * @type {Situation} */
function goingOn({ challenge, building_open, phase }) {
  const { task, offers } = taskAndOffers();
  const closed = !building_open && phase;
  const sentences = challenge ? [challenge] : closed ? [closed] : (task?.sentences ?? []);
  if (!sentences.length && !offers.length) return false;
  return {
    text: sentences.length ? written(...sentences) : "",
    aside: challenge && closed && written(closed),
    icon: sentences.length ? (sentences[0] === closed ? "lock" : "flag") : undefined,
    actions: offerButtons(),
  };
}

/** The ways out of a lost game. Each is offered once it is known to work. With the verdict off,
 * that knowledge would give the verdict away, so going back is always offered.
 * @param {TableView} now */
function waysOut({ move_count, offers }) {
  const first = move_count
    ? offer("review", "timeline", commands.review)
    : offer("why", "question", commands.tellVerdict);
  const { other_set_up: text, thinking = true } = wayOut.value ?? {};
  const mayRescue = settings.value.show_verdict ? verdict.value?.can_rescue : move_count > 0;
  if (mayRescue) return [first, offer("rescue", "undo", rescue, "primary")];
  if (!text) return thinking && settings.value.show_verdict ? [first] : [first, ...whatNext()];
  const setUp = () => newGame("text", { text });
  const look = offers.some(({ is_main }) => is_main) ? "" : "primary";
  return [first, offer("other_set_up", "cards", setUp, look), ...offerButtons()];
}
