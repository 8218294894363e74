/** The review: the move that lost the game, and what was better. It shows previews, and the game
 * changes only when the player chooses to go on from one of them. */

import { play, playOnFromPreview } from "../game/actions.js";
import { ApiError, post } from "../game/api.js";
import { preview, settled, shownTable, table } from "../game/game.js";
import { doing, startCoach, stopCoach, stopCoachAtChange, updateCoach } from "../game/state.js";
import { say } from "../text/language.js";
import { written } from "../text/words.js";
import { button, iconButton } from "../ui/controls.js";
import { pause } from "../ui/signal.js";
import { isExercise } from "./answers.js";
import { ask } from "./ask.js";
import { slider, timeline } from "./timeline.js";

/** @import { MoveView, ReviewView } from "../game/types.js" */
/** `point` is the number of moves made at the point that is wanted on the table.
 * @typedef {{name: "review", found?: ReviewView, point: number, runOut?: "running" | "over"}} Reviewing */

const RUN_OUT_PAUSE = 550;

let visit = new AbortController();

slider.addEventListener("input", () => goTo(slider.valueAsNumber));

/** @param {number} moves */
export function stepReview(moves) {
  const { point = 0, found } = doing("review") ?? {};
  return goTo(Math.max(0, Math.min(point + moves, found?.length ?? point)));
}

export async function openReview() {
  await settled();
  const { dealing, move_count } = table.value;
  if (doing("review") || isExercise() || dealing) return;
  const learn = (/** @type {ReviewView | null} */ found) => {
    const before = doing("review");
    if (!found || !before) return;
    updateCoach("review", { found });
    const isNews = found.losing_move && !before.found?.losing_move && before.point === move_count;
    if (isNews) goTo(found.last_winnable ?? 0);
  };
  await startCoach({ name: "review", point: move_count }, async (until) => {
    until.addEventListener("abort", () => {
      visit.abort();
      preview.set(null);
    });
    stopCoachAtChange(until);
    slider.focus();
    learn(await ask("review", { body: { reveal: true }, until, meanwhile: learn }));
  });
}

/** Shows the table after this many moves. Resolves to a signal that ends when another is asked for.
 * @param {number} point */
async function goTo(point) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  updateCoach("review", { point, runOut: undefined });
  try {
    const body = { revision: table.value.revision, move_count: point };
    preview.set({ table: await post("table/preview", body, { signal }), steps: [] });
  } catch (failure) {
    if (!signal.aborted && !(failure instanceof ApiError && failure.table)) throw failure;
    if (!signal.aborted) stopCoach();
  }
  return signal;
}

/** @param {ReviewView} found */
async function watchRunOut({ losing_move, run_out }) {
  const until = await goTo(losing_move?.number ?? 0);
  if (!until.aborted) updateCoach("review", { runOut: "running" });
  for (const [n] of run_out.entries()) {
    await pause(RUN_OUT_PAUSE);
    if (until.aborted) return;
    preview.set({ table: shownTable(), steps: run_out.slice(0, n + 1) });
  }
  updateCoach("review", { runOut: "over" });
}

/** Goes on with the game from a point of it. @param {number} point @param {MoveView} [move] */
async function playFrom(point, move) {
  if (!(await goTo(point)).aborted) await (move ? play(move.from, move.to) : playOnFromPreview());
}

/** @returns {import("../screen.js").Layer | null} */
export function reviewLayer() {
  const review = doing("review");
  if (!review) return null;
  const { found, point } = review;
  const { text, actions, advice } = found ? atPoint(found, review) : thinking();
  const extra = [timeline(found?.spans ?? [], found?.length ?? table.value.move_count, point)];
  const close = iconButton(say("actions.close"), "cross", stopCoach);
  return { dock: { name: say("coach.review"), text, actions: [...actions, close], extra }, advice };
}

const thinking = () => ({ text: say("review.thinking"), actions: [], advice: null });

/** What is said, offered and marked at the point on show.
 * @param {ReviewView} found @param {Reviewing} review */
function atPoint(found, { runOut }) {
  const { losing_move, better_move, last_winnable, cards } = found;
  const here = runOut ? null : shownTable().move_count;
  const isAtFork = losing_move && here === last_winnable;
  const isAfter = losing_move && (here === null || here === losing_move.number);
  const isOwnPoint = [null, table.value.move_count, last_winnable, losing_move?.number].includes(
    here,
  );
  return {
    text: runOut === "over" ? say("review.run_out_over") : written(...found.sentences),
    actions: isOwnPoint
      ? waysBack(found)
      : [button(say("review.play_from_here"), playOnFromPreview, { look: "primary" })],
    advice: isAtFork
      ? { losing: losing_move.move, better: better_move, cards }
      : isAfter
        ? { cards }
        : null,
  };
}

/** @param {number} point @param {MoveView} move */
const betterMove = (point, move) =>
  button(say("review.play_better"), () => playFrom(point, move), { icon: "check" });

/** @param {ReviewView} found */
function waysBack(found) {
  const { better_move, last_winnable, length, run_out } = found;
  if (last_winnable === null || last_winnable === length) return [];
  return [
    run_out.length > 0 && button(say("review.run_out"), () => watchRunOut(found), { icon: "play" }),
    better_move && betterMove(last_winnable, better_move),
    button(say("review.retry"), () => playFrom(last_winnable), { icon: "rescue", look: "primary" }),
  ];
}
