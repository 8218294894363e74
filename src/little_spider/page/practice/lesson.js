/** The guided first game. The host has the script, and this says and shows each step of it. */

import { dock } from "../bars/dock.js";
import { finish, leavePractice, newGame, undo } from "../game/actions.js";
import { isSettled, table, waiting } from "../game/game.js";
import { changeSettings } from "../game/session.js";
import { advice } from "../table/advice.js";
import { language, say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { follow } from "../ui/signal.js";

const panel = dock("lesson");

export async function practise() {
  if (await newGame("practice")) await changeSettings({ welcomed: true });
}

export function startLesson() {
  let wasOn = false;
  follow([table, language], draw);
  follow([waiting], () => {
    const { lesson } = table.value;
    if (lesson || wasOn) advice.set(lesson && isSettled() ? { move: lesson.move } : null);
    wasOn = Boolean(lesson);
  });
}

function draw() {
  const { lesson } = table.value;
  if (!lesson) return panel.show(null);
  const { step, steps, topic, sentences } = lesson;
  const count = el("small", {}, say("lesson.step", { step, steps }));
  const title = [say(`lesson.${topic}.title`), " ", count];
  panel.show({ title, text: written(...sentences), actions: buttonsFor(topic) });
}

/** @param {string} topic */
function buttonsFor(topic) {
  if (topic === "done") return [button(say("lesson.play"), leavePractice, { look: "primary" })];
  const skip = button(say("actions.skip"), leavePractice);
  if (topic === "finish") return [button(say("actions.finish"), finish, { look: "primary" }), skip];
  if (topic === "astray") return [button(say("actions.undo"), undo, { look: "primary" }), skip];
  return [skip];
}
