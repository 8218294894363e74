/** Plays the solution on the table, goal by goal, until the player takes over. */

import { remark } from "../bars/failures.js";
import { play } from "../game/actions.js";
import { isSettled, table, waiting } from "../game/game.js";
import { doing, startCoach, state, stopCoach, updateCoach } from "../game/state.js";
import { held } from "../input/hand.js";
import { say } from "../text/language.js";
import { route, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { pause } from "../ui/signal.js";
import { hasFailed } from "./answers.js";
import { ask } from "./ask.js";

/** @import { HintView } from "../game/types.js" */
/** `steps` counts the presses of Step.
 * @typedef {{name: "show-me", hint?: HintView, isPaused: boolean, speed: number, steps: number}} Showing */

/** How long a move is pointed out before it is played, at 1×: the first of a goal, and the others. */
const GOAL_PAUSE = 2200;
const MOVE_PAUSE = 1000;
const TOP_SPEED = 8;

/** Starts the show, or pauses and resumes one that is running. */
export function showMe() {
  const show = doing("show-me");
  if (show) return updateCoach("show-me", { isPaused: !show.isPaused });
  if (table.value.status !== "playing" || hasFailed()) return;
  held.set(null);
  return startCoach({ name: "show-me", isPaused: false, speed: 1, steps: 0 }, async (until) => {
    const failure = await playLine(until);
    if (!until.aborted) stopCoach();
    if (failure) remark(() => ({ text: say(failure), icon: "question", tone: "bad" }));
  });
}

/** Resolves to the reason why there was nothing to show, if so. @param {AbortSignal} until */
async function playLine(until) {
  let ownChanges = 0;
  held.listen((cards) => cards && stopCoach(), until);
  waiting.listen((changes) => changes.length > ownChanges && stopCoach(), until);
  table.listen(() => ownChanges || stopCoach(), until);
  while (table.value.status === "playing" && !until.aborted) {
    const hint = await ask("hint", { peek: true, reveal: true }, until);
    if (!hint) break;
    if (!hint.move || hint.basis !== "proof") {
      return hint.verdict === "unwinnable" ? "show_me.lost" : "show_me.unknown";
    }
    updateCoach("show-me", { hint });
    await nextMove(hint.goal?.made ? MOVE_PAUSE : GOAL_PAUSE);
    if (until.aborted || !isSettled()) break;
    ownChanges = 1;
    const isPlayed = await play(hint.move.from, hint.move.to);
    ownChanges = 0;
    if (!isPlayed) break;
  }
  return null;
}

/** Waits until the next move is due, or is asked for, or the show is over.
 * @param {number} milliseconds */
async function nextMove(milliseconds) {
  const show = doing("show-me");
  if (!show) return;
  const pressed = state.until(() => doing("show-me") !== show);
  await (show.isPaused ? pressed : Promise.race([pressed, pause(milliseconds / show.speed)]));
  // After Pause, Play or a change of speed, the wait begins again.
  const now = doing("show-me");
  if (now !== show && now?.steps === show.steps) await nextMove(milliseconds);
}

/** "6♣ onto 7♦, to free 5♥." @param {HintView} hint */
export const moveInWords = ({ move, sentences }) => [
  ...written(...sentences),
  move?.to ? el("span", { class: "unseen" }, ` (${route(move)})`) : "",
];

/** What the goal is good for, if the coach can tell. @param {HintView} hint */
export const reasonInWords = ({ goal }) => written(...(goal?.reason ?? []));

/** @returns {import("../screen.js").Layer | null} */
export function showMeLayer() {
  const show = doing("show-me");
  if (!show) return null;
  const [name, { hint }, actions] = [say("coach.show_me"), show, controls(show)];
  if (!hint) return { dock: { name, text: say("hints.thinking"), actions } };
  const left = el("small", {}, say("show_me.left", { count: hint.moves_left ?? 0 }));
  const title = [...written(...(hint.goal?.sentences.slice(-1) ?? [])), " ", left];
  const text = [...moveInWords(hint), " ", el("span", { class: "aside" }, reasonInWords(hint))];
  const isDue = isSettled() && hint.revision === table.value.revision;
  return {
    dock: { name, title, text, actions },
    advice: { move: isDue ? hint.move : null, cards: hint.goal?.cards },
  };
}

/** A button whose words change has an id, so that it keeps the focus. @param {Showing} show */
function controls({ isPaused, speed, steps }) {
  const step = () => updateCoach("show-me", { isPaused: true, steps: steps + 1 });
  const faster = () => updateCoach("show-me", { speed: speed < TOP_SPEED ? speed * 2 : 1 });
  const toggle = isPaused ? "play" : "pause";
  const label = say("show_me.speed", { speed });
  return [
    button(say(`show_me.${toggle}`), showMe, { icon: toggle, id: "pause" }),
    button(say("show_me.step"), step, { icon: "step" }),
    button(`${speed}×`, faster, { id: "speed", "aria-label": label, title: label }),
    button(say("show_me.stop"), stopCoach, { icon: "stop", look: "primary" }),
  ];
}
