/** What the page is doing, besides showing the table. `screen.js` derives the bars and marks from it. */

import { Signal } from "../ui/signal.js";
import { isSettled, table, waiting } from "./game.js";

/** @import { Note } from "../bars/note.js" */

/**
 * The coach does one thing at a time.
 * @typedef {import("../coach/hint.js").Hinting | import("../coach/show-me.js").Showing
 *   | import("../coach/review.js").Reviewing | import("../coach/consent.js").Asking} Coaching
 */
/**
 * @typedef {object} State
 * @property {Coaching | null} coach
 * @property {boolean} isAnalysing whether every move's verdict is wanted
 * @property {boolean} isVerdictAsked whether the player has asked for the verdict, even if it is off
 * @property {Record<string, (() => Note | null) | null>} messages by kind. They are kept as
 *   functions, to be written again in another language
 */

export const state = new Signal(
  /** @type {State} */ ({
    coach: null,
    isAnalysing: false,
    isVerdictAsked: false,
    messages: {},
  }),
);

let coaching = new AbortController();

/** @param {Partial<State>} changes */
export const update = (changes) => state.set({ ...state.value, ...changes });

/** What the coach is doing, if it is this.
 * @template {Coaching["name"]} Name @param {Name} name */
export const doing = (name) =>
  /** @type {Extract<Coaching, {name: Name}> | null} */ (
    state.value.coach?.name === name ? state.value.coach : null
  );

/** Stops what the coach is doing and starts something else. If the work fails, that stops too.
 * @param {Coaching} coach @param {(until: AbortSignal) => unknown} work */
export async function startCoach(coach, work) {
  stopCoach();
  const { signal } = coaching;
  update({ coach });
  try {
    await work(signal);
  } catch (failure) {
    if (!signal.aborted) stopCoach();
    throw failure;
  }
}

/** @template {Coaching["name"]} Name
 * @param {Name} name @param {Partial<Extract<Coaching, {name: Name}>>} changes */
export function updateCoach(name, changes) {
  const coach = doing(name);
  if (coach) update({ coach: { ...coach, ...changes } });
}

export function stopCoach() {
  const stopped = coaching;
  coaching = new AbortController();
  if (state.value.coach) update({ coach: null });
  stopped.abort();
}

/** Stops the coach at the next change, after which its advice would be out of date.
 * @param {AbortSignal} until */
export function stopCoachAtChange(until) {
  table.listen(stopCoach, until);
  waiting.listen(() => isSettled() || stopCoach(), until);
}
