/** The puzzle on the table: its task, and how the try stands. */

import { dock } from "../bars/dock.js";
import { standingQuestion } from "../coach/ask.js";
import { finish, leavePractice, newGame, seek } from "../game/actions.js";
import { table } from "../game/game.js";
import { advice } from "../table/advice.js";
import { language, say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { follow } from "../ui/signal.js";

/** @import { PuzzleView, TryView } from "../game/types.js" */

const panel = dock("puzzle");
const attempt = standingQuestion("puzzle", [], () => table.value.puzzle);

/** The last answer about this puzzle, which stays up while the next is on its way.
 * @type {TryView | null} */
let known = null;

export const nextPuzzle = () => newGame("puzzle");
/** A try that has failed takes no more moves. */
export const hasFailed = () => attempt.value?.status === "failed";

export function startPuzzles() {
  let game = "";
  attempt.start();
  follow([attempt, table, language], () => {
    const wasMarked = known?.status === "failed";
    known = attempt.value ?? (game === table.value.game.id && !wasMarked ? known : null);
    game = table.value.game.id;
    if (hasFailed() || wasMarked) advice.set(hasFailed() ? { cards: known?.cards } : null);
    const { puzzle } = table.value;
    panel.show(puzzle && content(puzzle));
  });
}

/** @param {PuzzleView} puzzle @returns {import("../bars/dock.js").Content} */
function content({ level, theme }) {
  const { status = "trying", sentences, retry_at } = known ?? {};
  // What a puzzle teaches would give its answer away.
  const lesson = status !== "trying" && theme && say(`puzzles.themes.${theme}`);
  const name = level ? say("puzzles.level", { level }) : say("puzzles.own_mistake");
  const next = button(say("puzzles.next"), nextPuzzle, {
    look: status === "solved" ? "primary" : "",
  });
  const retry = () => seek(retry_at ?? 0);
  return {
    title: [name, " ", lesson && el("small", {}, lesson)],
    text: sentences ? written(...sentences) : say("verdicts.thinking"),
    tone: status === "trying" ? undefined : status === "solved" ? "good" : "bad",
    actions: [
      button(say("puzzles.leave"), leavePractice),
      table.value.finish && button(say("actions.finish"), finish),
      next,
      status === "failed" && button(say("review.retry"), retry, { look: "primary" }),
    ],
  };
}
