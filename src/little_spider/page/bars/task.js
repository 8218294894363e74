/** The guided game and the puzzles. */

import { attempt } from "../coach/answers.js";
import { finish, leavePractice, newGame, seek, undo } from "../game/actions.js";
import { isSettled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @returns {import("../screen.js").Layer | null} */
export function taskLayer() {
  const { lesson, puzzle } = table.value;
  const main = { look: "primary" };
  if (lesson) {
    const { step, steps, topic, sentences, move } = lesson;
    const count = el("small", {}, say("lesson.step", { step, steps }));
    const title = [say(`lesson.${topic}.title`), " ", count];
    const actions = [
      topic === "done" && button(say("lesson.play"), leavePractice, main),
      topic === "finish" && button(say("actions.finish"), finish, main),
      topic === "astray" && button(say("actions.undo"), undo, main),
      topic !== "done" && button(say("actions.skip"), leavePractice),
    ];
    const dock = { name: say("game.practice"), title, text: written(...sentences), actions };
    return { dock, advice: isSettled() ? { move } : null };
  }
  if (!puzzle) return null;
  const { status = "trying", sentences = [], retry_at, cards } = attempt.value ?? {};
  const { level } = puzzle;
  const title = level ? say("puzzles.level", { level }) : say("puzzles.own_mistake");
  const actions = [
    button(say("puzzles.leave"), leavePractice),
    table.value.finish && button(say("actions.finish"), finish),
    button(say("puzzles.next"), () => newGame("puzzle"), status === "solved" ? main : {}),
    status === "failed" && button(say("review.retry"), () => seek(retry_at ?? 0), main),
  ];
  const dock = { name: say("game.puzzle"), title, text: written(...sentences), actions };
  return { dock, advice: { cards } };
}
