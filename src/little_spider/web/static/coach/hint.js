/** A hint: the next move, what it is for, and how sure the coach is of it. */

import { clearNote, showNote } from "../bars/note.js";
import { play } from "../game/actions.js";
import { isSettled, scene, settled, table, waiting } from "../game/game.js";
import { advice } from "../table/advice.js";
import { say, write } from "../text/language.js";
import { cardTag, moveInWords } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { ask } from "./ask.js";

/** @import { Hint, Move } from "../game/types.js" */

/** An answer that comes sooner than this is not preceded by a flash of "thinking". */
const PATIENCE = 150;

let showing = new AbortController();
/** @type {Move | null} */
let hinted = null;

/** @param {() => void} showMe offered along with a proven hint */
export async function askForHint(showMe) {
  await settled();
  if (table.value.status !== "playing") return;
  dismissHint();
  const { signal } = showing;
  const hint = await askPatiently({}, signal);
  if (!hint) return;

  hinted = hint.move;
  pointOut(hint);
  signal.addEventListener("abort", () => {
    hinted = null;
    advice.set(null);
    clearNote("coach");
  });
  table.listen(dismissHint, signal);
  waiting.listen(() => isSettled() || dismissHint(), signal);
  showNote("coach", () => ({
    text: hintInWords(hint),
    icon: "hint",
    tone: "advice",
    actions: [
      hint.basis === "proof" && button(say("actions.show_me"), showMe, { icon: "play" }),
      Boolean(hinted) &&
        button(say("actions.play_hint"), playHint, { icon: "check", look: "primary terse" }),
    ],
  }));
}

export function dismissHint() {
  showing.abort();
  showing = new AbortController();
}

export const playHint = () => hinted && play(hinted.from, hinted.to);

/** Asks for a hint, and says so if the coach has to think.
 * @param {object} body @param {AbortSignal} until @param {HTMLElement[]} actions shown meanwhile
 * @returns {Promise<Hint | null>} */
export async function askPatiently(body, until, actions = []) {
  let isThinking = false;
  const timer = setTimeout(() => {
    isThinking = true;
    showNote("coach", () => ({
      text: say("hints.thinking"),
      icon: "thinking",
      tone: "advice",
      actions,
    }));
  }, PATIENCE);
  const stopThinking = () => {
    clearTimeout(timer);
    if (isThinking) clearNote("coach");
    isThinking = false;
  };
  clearNote("remark");
  until.addEventListener("abort", stopThinking);
  try {
    return await ask("hint", { body, until });
  } finally {
    until.removeEventListener("abort", stopThinking);
    stopThinking();
  }
}

/** @param {Hint} hint */
export const pointOut = ({ move, purpose }) =>
  advice.set(move && { step: move, card: purpose?.card === move.card ? null : purpose?.card });

/** "Guess: 6♣ onto 7♦, to free 5♥." @param {Hint} hint */
export function hintInWords({ move, purpose, basis, verdict, uses_stock }) {
  if (!move) return [say(verdict === "unwinnable" ? "hints.lost" : "hints.none")];
  const action = el("strong", {}, moveInWords(move, scene()));
  const card = purpose?.card ? cardTag(purpose.card) : "";
  const doubt = basis === "guess" && verdict === "unwinnable" ? "lost" : basis;
  const label = uses_stock && basis === "proof" ? "stock" : doubt;
  return [
    label !== "proof" && el("span", { class: "basis" }, `${say(`hints.basis.${label}`)} `),
    ...(purpose ? write(`hints.aims.${purpose.code}`, { move: action, card }) : [action]),
  ];
}
