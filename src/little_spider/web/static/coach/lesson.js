/** The guided first game. The server has the script, and this says and shows each step of it. */

import { replaceActions } from "../bars/note.js";
import { finish, leavePractice, newGame, undo } from "../game/actions.js";
import { isSettled, table, waiting } from "../game/game.js";
import { sceneOf, topCard } from "../game/scene.js";
import { changeSettings } from "../game/session.js";
import { advice } from "../table/advice.js";
import { language, say, write } from "../text/language.js";
import { cardTag, moveInWords } from "../text/words.js";
import { button } from "../ui/controls.js";
import { byId, el, fill } from "../ui/dom.js";
import { follow } from "../ui/signal.js";

/** @import { Lesson } from "../game/types.js" */

const panel = byId("lesson");
const words = el("div", { role: "status" });
const actions = el("div", { class: "row" });
panel.append(el("div", { class: "head" }, words, actions));

export async function practise() {
  if (await newGame("practice")) await changeSettings({ welcomed: true });
}

export function startLesson() {
  follow([table, language], draw);
  follow([waiting], pointAtStep);
}

function pointAtStep() {
  const { lesson } = table.value;
  if (lesson) advice.set(lesson.move && isSettled() ? { step: lesson.move } : null);
}

function draw() {
  const { lesson } = table.value;
  if (!lesson && !panel.hidden) {
    advice.set(null);
    replaceActions(actions, []);
  }
  panel.hidden = !lesson;
  if (!lesson) return;
  const { step, steps, topic, move, tempting } = lesson;
  const scene = sceneOf(table.value);
  const tag = (/** @type {string | null | undefined} */ card) => (card ? cardTag(card) : "");
  const values = {
    card: tag(move?.card),
    target: tag(topCard(scene, move?.to ?? null)),
    tempting: tag(tempting?.card),
  };
  fill(
    words,
    el(
      "h2",
      {},
      say(`lesson.${topic}.title`),
      " ",
      el("small", {}, say("lesson.step", { step, steps })),
    ),
    el(
      "p",
      {},
      write(`lesson.${topic}.text`, values),
      move && " ",
      move && el("strong", {}, moveInWords(move, scene), "."),
    ),
  );
  replaceActions(actions, buttonsFor(lesson));
}

/** @param {Lesson} lesson */
function buttonsFor({ topic }) {
  if (topic === "done") return [button(say("lesson.play"), leavePractice, { look: "primary" })];
  const skip = button(say("actions.skip"), leavePractice, { icon: "cross", look: "terse" });
  if (topic === "finish") return [button(say("actions.finish"), finish, { look: "primary" }), skip];
  if (topic === "astray") return [button(say("actions.undo"), undo, { look: "primary" }), skip];
  return [skip];
}
