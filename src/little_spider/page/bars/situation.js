/** The note on how the game stands, with the buttons that are of use just then. */

import { par, verdict, wayOut } from "../coach/answers.js";
import { commands } from "../commands.js";
import { newGame } from "../game/actions.js";
import { latest, table } from "../game/game.js";
import { changeSettings, session, settings } from "../game/session.js";
import { state, update } from "../game/state.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";

/** @import { RescueView, TableView } from "../game/types.js" */
/** @typedef {(now: TableView) => import("./note.js").Note | false | null} Situation */

table.listen(({ last_move, lesson }) => {
  if (last_move && !lesson) session.newcomer = false;
});

/** @returns {import("../screen.js").Layer | null} */
export function situationLayer() {
  for (const situation of [won, stuck, finishable, opened, lost, welcome, rescued, closed]) {
    const note = situation(table.value);
    if (note) return { note };
  }
  return null;
}

/** @param {string} key @param {string} icon @param {() => unknown} action */
const offer = (key, icon, action, look = "") =>
  button(say(`actions.${key}`), action, { icon, look });
const review = () => offer("review", "timeline", commands.review);
const another = () => offer("new_game", "plus", commands.newGame, "primary");

/** @type {Situation} */
const won = ({ status, situation, game }) =>
  status === "won" &&
  situation && {
    text: written(situation),
    aside: par.value && written(...par.value.sentences),
    icon: "check",
    tone: "good",
    actions: [game.daily ? offer("share", "share", commands.daily) : review(), another()],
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
const opened = ({ building_open, phase, revision }) =>
  building_open &&
  revision !== state.value.phaseRead &&
  phase && {
    text: written(phase),
    icon: "unlock",
    tone: "good",
    actions: [button(say("actions.ok"), () => update({ phaseRead: revision }))],
  };

/** @type {Situation} */
function lost(now) {
  const warning = (settings.value.show_verdict && verdict.value?.warning) || [];
  if (!warning.length) return false;
  const { sentences = [], other_set_up } = wayOut.value ?? {};
  const text = written(...(sentences.length && !other_set_up ? sentences : warning));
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
      offer("skip", "cross", () => changeSettings({ welcomed: true })),
    ],
  };

/** @type {Situation} */
const rescued = (now) =>
  latest.cause === "rescue" && {
    text: written(.../** @type {RescueView} */ (now).sentences),
    icon: "rescue",
    tone: "good",
  };

/** @type {Situation} */
const closed = ({ building_open, phase }) =>
  !building_open && phase && { text: written(phase), icon: "lock" };

/** Each is offered only once it is known to work, unless that would tell the verdict.
 * @param {TableView} now */
function waysOut({ move_count }) {
  const first = move_count ? review() : offer("why", "question", commands.verdict);
  const { can_rescue, other_set_up: text, thinking = true } = wayOut.value ?? {};
  const mayRescue = settings.value.show_verdict ? can_rescue : move_count > 0;
  if (mayRescue) return [first, offer("rescue", "rescue", commands.rescue, "primary")];
  if (text)
    return [first, offer("other_set_up", "cards", () => newGame("text", { text }), "primary")];
  return thinking && settings.value.show_verdict ? [first] : [first, another()];
}
