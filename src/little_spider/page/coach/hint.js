/** A hint: first the goal with its reason and its cards, and then the move. */

import { clearNote } from "../bars/note.js";
import { chooseInDeal, play } from "../game/actions.js";
import { settled, table } from "../game/game.js";
import { settings } from "../game/session.js";
import {
  doing,
  startCoach,
  state,
  stopCoach,
  stopCoachAtChange,
  updateCoach,
} from "../game/state.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { hasFailed } from "./answers.js";
import { ask } from "./ask.js";
import { moveInWords, reasonInWords, showMe } from "./show-me.js";

/** @import { HintView } from "../game/types.js" */
/** @typedef {{name: "hint", answer?: HintView, isLate?: boolean, wantsMove?: boolean}} Hinting */

/** An answer that comes sooner than this is not preceded by a flash of "thinking". */
const THINKING_DELAY = 150;

export function askForHint(peek = false) {
  if (hasFailed()) return;
  if (doing("hint") && !peek) return showMove();
  return startCoach({ name: "hint" }, (until) => fetchHint(peek, until));
}

const showMove = () => updateCoach("hint", { wantsMove: true });

export async function playHint() {
  await state.until(() => !doing("hint") || doing("hint")?.answer);
  const { move, choice } = doing("hint")?.answer ?? {};
  if (choice) chooseInDeal(choice);
  else if (move) play(move.from, move.to);
}

/** @param {boolean} peek @param {AbortSignal} until */
async function fetchHint(peek, until) {
  await settled();
  stopCoachAtChange(until);
  clearNote("remark");
  setTimeout(() => until.aborted || updateCoach("hint", { isLate: true }), THINKING_DELAY);
  const isOver = ["won", "stuck"].includes(table.value.status);
  const answer = !isOver && (await ask("hint", { peek }, until));
  if (until.aborted) return;
  if (answer) updateCoach("hint", { answer });
  else stopCoach();
}

/** Whether to tell the goal before the move: not once it is begun, or if it is that one move.
 * @param {HintView} hint */
function hasNewGoal({ goal, purpose, offers_peek }) {
  const isTheMove = ["home", "starts_foundation", "deal"].includes(purpose?.code ?? "");
  return goal && !goal.made && !offers_peek && !(isTheMove && goal.moves === 1);
}

/** During a deal by hand, the dock shows the hint. @returns {import("../screen.js").Layer | null} */
export function hintLayer() {
  const { answer, isLate, wantsMove } = doing("hint") ?? {};
  if (!answer) return isLate ? { note: { text: say("hints.thinking"), icon: "thinking" } } : null;
  const { goal, move, purpose, choice } = answer;
  if (choice) return null;
  const note = /** @type {const} */ ({ icon: "hint", tone: "advice" });
  const aside = reasonInWords(answer);
  if (goal && settings.value.goal_first && !wantsMove && hasNewGoal(answer)) {
    const actions = [button(say("actions.show_move"), showMove, { look: "primary" })];
    return {
      note: { ...note, text: written(...goal.sentences), aside, actions },
      advice: { cards: [...goal.cards, purpose?.card] },
    };
  }
  return {
    note: { ...note, text: moveInWords(answer), aside, actions: waysOn(answer) },
    advice: move && { move, cards: purpose?.card === move.card ? [] : [purpose?.card] },
  };
}

/** @param {HintView} hint */
const waysOn = ({ basis, offers_peek, move }) => [
  basis === "proof" && button(say("actions.show_me"), showMe, { icon: "play", look: "spare" }),
  offers_peek
    ? button(say("actions.peek"), () => askForHint(true), { look: "primary" })
    : move && button(say("actions.play_hint"), playHint, { icon: "check", look: "primary" }),
];
