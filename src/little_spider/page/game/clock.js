/** Play time. It runs from the first move, and rests while the page is hidden or left alone. */

import { Signal } from "../ui/signal.js";
import { keep, recall } from "../ui/storage.js";
import { online, post } from "./api.js";
import { table } from "./game.js";
import { doing } from "./state.js";

/** After this many seconds without a move, the player is taken to have left. */
const LONGEST_THOUGHT = 300;

export const seconds = new Signal(0);

let game = "";
let thought = 0;

/** The date where the player is, as the API writes it. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The clock also rests during a review, and while a dialog is open.
 * @param {Signal<boolean>} isDialogOpen */
export function startClock(isDialogOpen) {
  const kept = recall("clock");
  game = table.value.game.id;
  if (kept?.game === game) seconds.value = kept.seconds;
  keepUp();
  saveTime();
  table.listen(keepUp);
  document.addEventListener("visibilitychange", () => document.hidden && saveTime());
  setInterval(() => isDialogOpen.value || tick(), 1000);
}

/** Tells the host of the time since the last change. In case that fails, `tick` stores it too. */
export function saveTime() {
  if (seconds.value <= table.value.clock) return;
  post("table/clock", { game, seconds: seconds.value }).catch(() => {});
}

function keepUp() {
  const now = table.value;
  // The clock may have ticked while the request was on its way, and should not step back.
  // A win fixes the time, and a game that is played again after one starts from nothing.
  const isSet = now.status === "won" || (now.game.won && !now.move_count);
  const hasTicked = now.game.id === game && !isSet && seconds.value > now.clock;
  game = now.game.id;
  if (!hasTicked) seconds.set(now.clock);
  thought = 0;
}

function tick() {
  const { status, move_count, clock, is_visit } = table.value;
  const isInPlay = (move_count > 0 || clock > 0) && status === "playing" && !is_visit;
  const isAway = document.hidden || !online.value || thought >= LONGEST_THOUGHT;
  if (!isInPlay || isAway || doing("review")) return;
  thought += 1;
  seconds.set(seconds.value + 1);
  keep("clock", { game, seconds: seconds.value });
}
