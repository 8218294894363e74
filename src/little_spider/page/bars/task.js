/** An exercise, whatever its activity: the task, how the try stands, and what is on offer. */

import { isExercise, taskAndOffers } from "../coach/answers.js";
import { lookingAheadButtons } from "../coach/look-ahead.js";
import { finish, takeOffer } from "../game/actions.js";
import { isLookingAhead, isSettled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button, dots } from "../ui/controls.js";
import { el } from "../ui/dom.js";

/** @import { Offer, TaskView } from "../game/types.js" */

const TONES = /** @type {const} */ ({ trying: undefined, failed: "bad", solved: "good" });

/** The main offer comes last, nearest to the thumb. */
export const offerButtons = () =>
  taskAndOffers()
    .offers.toSorted((one, other) => Number(one.is_main) - Number(other.is_main))
    .map(offerButton);

/** @param {Offer} offer */
const offerButton = (offer) =>
  button(spoken(offer.label), () => takeOffer(offer), {
    look: offer.is_main ? "primary" : isExercise() ? "quiet" : "",
  });

/** @param {TaskView} task */
export const taskTitle = ({ title, progress }) => [
  ...written(title),
  " ",
  progress && dots(progress, say("path.solved", progress)),
];

/** @returns {import("../screen.js").Layer | null} */
export function taskLayer() {
  const { task } = taskAndOffers();
  if (!task || !isExercise()) return null;
  const { state, title, sentences, move, wrong_move, cards } = task;
  const { last_move } = table.value;
  const mayFinish = state === "trying" && !move && table.value.finish;
  const dock = {
    name: spoken(title),
    title: taskTitle(task),
    // The first sentence explains, or says what happened. The others stand apart from it.
    text: [...written(...sentences.slice(0, 1)), el("br"), " ", ...written(...sentences.slice(1))],
    tone: TONES[state],
    actions: [
      ...(isLookingAhead() ? lookingAheadButtons() : offerButtons()),
      mayFinish && button(say("actions.finish"), finish, { look: "primary" }),
    ],
  };
  // The arrow of an earlier move would point at other cards.
  const isJustMade = JSON.stringify(wrong_move) === JSON.stringify(last_move);
  return {
    dock,
    advice: isSettled() ? { move, losing: isJustMade ? wrong_move : null, cards } : null,
  };
}
