/** A hint: first the goal and its cards, and then the move. */

import { clearNote, showNote } from "../bars/note.js";
import { chooseInDeal, play } from "../game/actions.js";
import { isSettled, settled, table, waiting } from "../game/game.js";
import { FOUNDATIONS } from "../game/scene.js";
import { settings } from "../game/session.js";
import { advice } from "../table/advice.js";
import { say } from "../text/language.js";
import { route, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { ask } from "./ask.js";

/** @import { HintView } from "../game/types.js" */

/** An answer that comes sooner than this is not preceded by a flash of "thinking". */
const THINKING_DELAY = 150;

/** The hint on show. During a deal by hand, the dock shows it. */
export const hint = new Signal(/** @type {HintView | null} */ (null));
const wantsMove = new Signal(false);

let showing = new AbortController();
/** @type {Promise<unknown> | null} */
let asked = null;
/** The last goal that was told. Its later moves come at the first press. */
let knownGoal = "";

/** @param {() => void} showMe offered along with a proven hint */
export function askForHint(showMe, peek = false) {
  if (asked && !peek) return wantsMove.set(true);
  dismissHint();
  asked = fetchAndShow(showMe, peek, showing.signal);
  return asked;
}

export function dismissHint() {
  showing.abort();
  showing = new AbortController();
  asked = null;
  wantsMove.value = false;
}

export async function playHint() {
  await asked?.catch(() => {});
  const { move, choice } = hint.value ?? {};
  if (choice) chooseInDeal(choice);
  else if (move) play(move.from, move.to);
}

/** @param {() => void} showMe @param {boolean} peek @param {AbortSignal} until */
async function fetchAndShow(showMe, peek, until) {
  await settled();
  table.listen(dismissHint, until);
  waiting.listen(() => isSettled() || dismissHint(), until);
  const isOver = ["won", "stuck"].includes(table.value.status);
  const answer = isOver ? null : await askWithNotice({ peek }, until).catch(giveUp);
  if (until.aborted) return;
  if (!answer) return dismissHint();
  until.addEventListener("abort", () => {
    hint.set(null);
    advice.set(null);
    clearNote("coach");
  });
  hint.set(answer);
  if (answer.choice) return pointAtChoice(answer.choice);
  const goal = goalOf(answer);
  if (!settings.value.goal_first || !goal || goal === knownGoal) wantsMove.value = true;
  knownGoal = goal;
  follow([wantsMove], () => (wantsMove.value ? showMove(answer, showMe) : showGoal(answer)), until);
}

/** @param {unknown} failure @returns {never} */
function giveUp(failure) {
  dismissHint();
  throw failure;
}

/** Names the hint's goal, unless that is no more than the move. @param {HintView} hint */
function goalOf({ goal, purpose, offers_peek }) {
  const isTheMove = ["home", "starts_foundation", "deal"].includes(purpose?.code ?? "");
  if (!goal || offers_peek || (isTheMove && goal.moves === 1)) return "";
  return JSON.stringify([table.value.game.id, purpose?.card ?? purpose]);
}

/** @param {string} choice */
function pointAtChoice(choice) {
  const place =
    choice === "leave" ? table.value.dealing?.pile : FOUNDATIONS.find((name) => name === choice);
  advice.set(place ? { move: { from: place, to: null } } : null);
}

/** @param {HintView} hint */
function showGoal({ goal, purpose }) {
  advice.set({ cards: [...(goal?.cards ?? []), purpose?.card] });
  showNote("coach", () => ({
    text: written(...(goal?.sentences ?? [])),
    icon: "hint",
    tone: "advice",
    actions: [button(say("actions.show_move"), () => wantsMove.set(true), { look: "primary" })],
  }));
}

/** @param {HintView} hint @param {() => void} showMe */
function showMove(hint, showMe) {
  pointOut(hint);
  showNote("coach", () => ({
    text: hintInWords(hint),
    icon: "hint",
    tone: "advice",
    actions: [
      hint.basis === "proof" &&
        button(say("actions.show_me"), showMe, { icon: "play", look: "spare" }),
      hint.offers_peek
        ? button(say("actions.peek"), () => askForHint(showMe, true), { look: "primary" })
        : Boolean(hint.move) &&
          button(say("actions.play_hint"), playHint, { icon: "check", look: "primary" }),
    ],
  }));
}

/** Asks for a hint, and says so if the coach has to think.
 * @param {object} body @param {AbortSignal} until */
async function askWithNotice(body, until) {
  const notice = () => ({ text: say("hints.thinking"), icon: "thinking" });
  const timer = setTimeout(() => showNote("coach", notice), THINKING_DELAY);
  const over = new AbortController();
  over.signal.addEventListener("abort", () => {
    clearTimeout(timer);
    clearNote("coach");
  });
  until.addEventListener("abort", () => over.abort(), { signal: over.signal });
  clearNote("remark");
  return ask("hint", { body, until }).finally(() => over.abort());
}

/** @param {HintView} hint */
export const pointOut = ({ move, purpose }) =>
  advice.set(move && { move, cards: purpose?.card === move.card ? [] : [purpose?.card] });

/** "6♣ onto 7♦, to free 5♥." @param {HintView} hint */
export const hintInWords = ({ move, sentences }) => [
  ...written(...sentences),
  move?.to ? el("span", { class: "unseen" }, ` (${route(move)})`) : "",
];
