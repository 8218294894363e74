/** What the verdict means, and what the coach can do about it. */

import { replaceActions } from "../bars/note.js";
import { analyse } from "../coach/analysis.js";
import { isExercise, isVerdictTold, verdict, wayOut } from "../coach/answers.js";
import { showMe } from "../coach/show-me.js";
import { verdictLabel, verdictName } from "../coach/verdict.js";
import { newGame, rescue } from "../game/actions.js";
import { isLookingAhead, table } from "../game/game.js";
import { settings } from "../game/session.js";
import { state, update } from "../game/state.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { closing, openDialog } from "./dialog.js";
import { settingToggle } from "./settings.js";

/** @import { Commands } from "../commands.js" */

/** @param {Commands} commands @param {boolean} isAsked whether the player asks for the verdict */
export function openCoach(commands, isAsked) {
  openDialog("coach", (until) => {
    update({ isVerdictAsked: isAsked || Boolean(settings.value.show_verdict) });
    until.addEventListener("abort", () => update({ isVerdictAsked: false }));
    const answer = el("div", { class: "answer stack", role: "status" });
    const offers = el("div");
    const draw = () => {
      fill(answer, isVerdictTold() || isLookingAhead() ? explanation() : question());
      replaceActions(offers, buttons(commands));
    };
    follow([verdict, wayOut, state, settings], draw, until);
    return [answer, offers, settingToggle("show_verdict")];
  });
}

const question = () => [
  button(say("menu.verdict"), () => update({ isVerdictAsked: true }), { icon: "question" }),
  el("p", { class: "about" }, say("coach.all_tell_verdict")),
];

function explanation() {
  const name = verdictName();
  const sentences = name === verdict.value?.verdict ? verdict.value.sentences : [];
  return [
    el("span", { class: "chip", "data-verdict": name }, verdictLabel()),
    el("p", {}, sentences.length ? written(...sentences) : say(`coach.${name}`)),
    wayOut.value && el("p", {}, written(...wayOut.value.sentences)),
  ];
}

/** What cannot work is greyed out, unless that would tell a verdict which is switched off.
 * @param {Commands} commands */
function buttons(commands) {
  const { status, move_count, can_redo } = table.value;
  const text = wayOut.value?.other_set_up;
  const mayWin = status === "playing" && (!isVerdictTold() || verdictName() === "winnable");
  const mayRescue = isVerdictTold()
    ? verdict.value?.can_rescue
    : move_count > 0 && status !== "won";
  const mayReview = (move_count > 0 || can_redo) && !isExercise();
  return [
    offer("show_me", "play", showMe, mayWin),
    offer("analyse", "fork", analyse, status === "playing"),
    text
      ? offer("other_set_up", "cards", () => newGame("text", { text }), true)
      : offer("rescue", "undo", rescue, mayRescue),
    offer("review", "timeline", commands.review, mayReview),
  ];
}

/** @param {string} key @param {string} icon @param {() => unknown} action @param {unknown} isUsable */
const offer = (key, icon, action, isUsable) =>
  button(say(`coach.${key}`), closing(action), {
    icon,
    look: "item",
    detail: say(`coach.about_${key}`),
    disabled: !isUsable || isLookingAhead(),
  });
