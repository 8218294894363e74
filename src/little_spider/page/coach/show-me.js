/** Plays the solution on the table, goal by goal, until the player takes over. */

import { dock } from "../bars/dock.js";
import { remark } from "../bars/failures.js";
import { play } from "../game/actions.js";
import { isSettled, table, waiting } from "../game/game.js";
import { held } from "../input/hand.js";
import { advice } from "../table/advice.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { ask } from "./ask.js";
import { hintInWords } from "./hint.js";

/** @import { GoalView, HintView } from "../game/types.js" */

/** How long a move is pointed out before it is played, at 1×: the first of a goal, and the others. */
const GOAL_PAUSE = 2200;
const MOVE_PAUSE = 1000;
const SPEEDS = [1, 2, 4, 8];

export const isShowing = new Signal(false);

const panel = dock("show-me");
const isPaused = new Signal(false);
const speed = new Signal(SPEEDS[0]);
const stepped = new Signal(null);

/** @type {AbortController | null} */
let show = null;

export function stopShowing() {
  show?.abort();
}

/** Starts the show, or pauses and resumes one that is running. */
export async function showMe() {
  if (show) return isPaused.set(!isPaused.value);
  if (table.value.status !== "playing") return;
  held.set(null);
  isPaused.set(false);
  const thisShow = new AbortController();
  show = thisShow;
  isShowing.set(true);
  thisShow.signal.addEventListener("abort", () => {
    show = null;
    advice.set(null);
    panel.show(null);
    isShowing.set(false);
  });
  const failure = await playLine(thisShow.signal).finally(() => thisShow.abort());
  if (failure) remark(() => ({ text: say(failure), icon: "question", tone: "bad" }));
}

/** Resolves to the reason why there was nothing to show, if so. @param {AbortSignal} until */
async function playLine(until) {
  const actions = controls(until);
  let ownChanges = 0;
  held.listen((cards) => cards && stopShowing(), until);
  waiting.listen((changes) => changes.length > ownChanges && stopShowing(), until);
  table.listen(() => ownChanges || stopShowing(), until);
  panel.show({ text: say("hints.thinking"), actions });

  /** @type {HintView | null} */
  let first = null;
  for (let made = 0; table.value.status === "playing" && !until.aborted; made += 1) {
    const hint = await ask("hint", { body: { peek: true, reveal: true }, until });
    if (!hint) break;
    if (!hint.move || hint.basis !== "proof") {
      return `show_me.${hint.verdict === "unwinnable" ? "lost" : "unknown"}`;
    }
    if (!continues(first, made, hint)) [first, made] = [hint, 0];
    present(hint, first?.goal ?? null, actions);
    await nextMove(made ? MOVE_PAUSE : GOAL_PAUSE, until);
    if (until.aborted || !isSettled()) break;
    advice.set(null);
    ownChanges = 1;
    const isPlayed = await play(hint.move.from, hint.move.to);
    ownChanges = 0;
    if (!isPlayed) break;
  }
  return null;
}

/** Whether the hint is the next step of the goal that an earlier one announced. It is not if the
 * coach has found a shorter way since.
 * @param {HintView | null} first @param {number} made @param {HintView} hint */
const continues = (first, made, hint) =>
  first?.goal && made < first.goal.moves && first.moves_left === (hint.moves_left ?? 0) + made;

/** @param {HintView} hint @param {GoalView | null} goal @param {HTMLElement[]} actions */
function present(hint, goal, actions) {
  advice.set({ move: hint.move, cards: goal?.cards });
  const left = el("small", {}, say("show_me.left", { count: hint.moves_left ?? 0 }));
  const title = [...written(...(goal?.sentences.slice(-1) ?? [])), " ", left];
  panel.show({ title, text: hintInWords(hint), actions });
}

/** Waits until the next move is due, or is asked for.
 * @param {number} milliseconds @param {AbortSignal} until */
async function nextMove(milliseconds, until) {
  const over = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  await new Promise((resolve) => {
    const schedule = () => {
      clearTimeout(timer);
      if (!isPaused.value) timer = setTimeout(resolve, milliseconds / speed.value);
    };
    follow([isPaused, speed], schedule, over.signal);
    stepped.listen(resolve, over.signal);
    until.addEventListener("abort", resolve, { signal: over.signal });
  });
  clearTimeout(timer);
  over.abort();
}

/** @param {AbortSignal} until */
function controls(until) {
  const step = () => {
    isPaused.set(true);
    stepped.set(null);
  };
  const faster = () => speed.set(SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length]);
  const pauseButton = button("", showMe, { look: "pause" });
  const speedButton = button("", faster, { look: "speed" });
  const relabel = () => {
    const name = isPaused.value ? "play" : "pause";
    fill(pauseButton, icon(name), el("span", { class: "label" }, say(`show_me.${name}`)));
    const label = say("show_me.speed", { speed: speed.value });
    fill(setAttributes(speedButton, { "aria-label": label, title: label }), `${speed.value}×`);
  };
  follow([isPaused, speed], relabel, until);
  return [
    pauseButton,
    button(say("show_me.step"), step, { icon: "step" }),
    speedButton,
    button(say("show_me.stop"), stopShowing, { icon: "stop", look: "primary" }),
  ];
}
