/** Plays the solution on the table, until the player takes over. */

import { clearNote, showNote } from "../bars/note.js";
import { play } from "../game/actions.js";
import { isSettled, table, waiting } from "../game/game.js";
import { held } from "../input/hand.js";
import { advice } from "../table/advice.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { askPatiently, dismissHint, hintInWords, pointOut } from "./hint.js";

/** @import { Hint } from "../game/types.js" */

/** How long each move is pointed out before it is played, at 1×. */
const BEAT = 1500;
const SPEEDS = [1, 2, 4, 8];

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
  dismissHint();
  held.set(null);
  isPaused.set(false);
  const thisShow = new AbortController();
  show = thisShow;
  thisShow.signal.addEventListener("abort", () => {
    show = null;
    advice.set(null);
    clearNote("coach");
  });
  try {
    const failure = await playLine(thisShow.signal);
    thisShow.abort();
    if (failure) showNote("remark", () => ({ text: say(failure), icon: "question", tone: "bad" }));
  } finally {
    thisShow.abort();
  }
}

/** Resolves to the reason why there was nothing to show, if so. @param {AbortSignal} until */
async function playLine(until) {
  const actions = controls(until);
  let ownChanges = 0;
  held.listen((card) => card && stopShowing(), until);
  waiting.listen((changes) => changes.length > ownChanges && stopShowing(), until);
  table.listen(() => ownChanges || stopShowing(), until);

  while (table.value.status === "playing" && !until.aborted) {
    const hint = await askPatiently({ peek: true }, until, actions);
    if (!hint) break;
    if (!hint.move || hint.basis !== "proof")
      return `show_me.${hint.verdict === "unwinnable" ? "lost" : "unknown"}`;
    present(hint, actions);
    await beat(until);
    if (until.aborted || !isSettled()) break;
    advice.set(null);
    ownChanges = 1;
    const isPlayed = await play(hint.move.from, hint.move.to);
    ownChanges = 0;
    if (!isPlayed) break;
  }
  return null;
}

/** @param {Hint} hint @param {HTMLElement[]} actions */
function present(hint, actions) {
  pointOut(hint);
  const words = hintInWords(hint);
  const left = el(
    "span",
    { class: "aside" },
    ` ${say("show_me.left", { count: hint.moves_left ?? 0 })}`,
  );
  showNote("coach", () => ({
    text: [...words, left].map((piece) => (piece instanceof Node ? piece.cloneNode(true) : piece)),
    tone: "advice",
    actions,
  }));
}

/** Waits until the next move is due, or is asked for. @param {AbortSignal} until */
async function beat(until) {
  const over = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  await new Promise((resolve) => {
    const schedule = () => {
      clearTimeout(timer);
      if (!isPaused.value) timer = setTimeout(resolve, BEAT / speed.value);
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
  const pauseButton = button("", showMe, { look: "terse pause" });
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
    button(say("show_me.step"), step, { icon: "step", look: "terse" }),
    speedButton,
    button(say("show_me.stop"), stopShowing, { icon: "stop", look: "primary terse" }),
  ];
}
