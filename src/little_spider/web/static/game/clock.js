/** Play time. It runs from the first move, and rests while the page is hidden or left alone. */

import { Signal } from "../ui/signal.js";
import { online } from "./api.js";
import { latest, table } from "./game.js";

const LONGEST_THOUGHT = 300;

export const seconds = new Signal(0);

let thought = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let ticker;

/** @type {Signal<boolean>[]} */
let breaks = [];

/** @param {Signal<boolean>[]} interruptions the clock also rests while one of these is set */
export function startClock(interruptions) {
  breaks = interruptions;
  table.listen((now) => {
    const isSameGame = now.game.id === latest.before.game.id;
    // The clock may have ticked while the request was on its way, and should not step back.
    const hasTicked = isSameGame && !now.game.won && seconds.value > now.seconds;
    if (!hasTicked) seconds.set(now.seconds);
    thought = 0;
    runOrRest();
  });
  for (const signal of [online, ...breaks]) signal.listen(runOrRest);
  document.addEventListener("visibilitychange", runOrRest);
}

function runOrRest() {
  const { game, status, can_undo, can_redo } = table.value;
  const isInPlay = (can_undo || can_redo) && status === "playing" && !game.won;
  const isAway = document.hidden || !online.value || breaks.some(({ value }) => value);
  if (isInPlay && !isAway && thought < LONGEST_THOUGHT) {
    ticker ??= setInterval(tick, 1000);
  } else {
    clearInterval(ticker);
    ticker = undefined;
  }
}

function tick() {
  thought += 1;
  seconds.set(seconds.value + 1);
  runOrRest();
}
