/** The review: where the game could be won, why it was lost, and what would have kept the win. It
 * only looks. The game changes when the player goes on from some point of it. */

import { dock } from "../bars/dock.js";
import { play, playOnFromPreview } from "../game/actions.js";
import { ApiError, post } from "../game/api.js";
import { isSettled, preview, settled, shownTable, table, waiting } from "../game/game.js";
import { advice } from "../table/advice.js";
import { language, say } from "../text/language.js";
import { written } from "../text/words.js";
import { button, iconButton } from "../ui/controls.js";
import { fill } from "../ui/dom.js";
import { follow, pause, Signal } from "../ui/signal.js";
import { ask } from "./ask.js";
import { timeline } from "./timeline.js";

/** @import { ReviewView } from "../game/types.js" */

const RUN_OUT_PAUSE = 550;

export const isReviewing = new Signal(false);

const panel = dock("review");
const review = new Signal(/** @type {ReviewView | null} */ (null));
/** The number of moves made at the point that is wanted on the table. */
const point = new Signal(0);
const runOut = new Signal(/** @type {"no" | "running" | "over"} */ ("no"));

let open = new AbortController();
let visit = new AbortController();

export const leaveReview = () => open.abort();

/** @param {number} moves */
export const stepReview = (moves) =>
  goTo(Math.max(0, Math.min(point.value + moves, review.value?.length ?? point.value)));

export async function openReview() {
  await settled();
  const { lesson, dealing, move_count } = table.value;
  if (isReviewing.value || lesson || dealing) return;
  open = new AbortController();
  const { signal } = open;
  [review.value, point.value, runOut.value] = [null, move_count, "no"];
  signal.addEventListener("abort", close);
  // Any change makes another game of it, which the timeline no longer describes.
  table.listen(leaveReview, signal);
  waiting.listen(() => isSettled() || leaveReview(), signal);
  fill(panel.extra, timeline(review, point, goTo, signal));
  follow([review, preview, runOut, language], draw, signal);
  panel.extra.querySelector("input")?.focus();
  isReviewing.set(true);

  const learn = (/** @type {ReviewView} */ answer) => {
    const isNews = answer.losing_move && !review.value?.losing_move && point.value === move_count;
    review.set(answer);
    if (isNews) goTo(answer.last_winnable ?? 0);
  };
  try {
    const answer = await ask("review", { until: signal, meanwhile: learn });
    if (answer) learn(answer);
  } catch (failure) {
    leaveReview();
    throw failure;
  }
}

function close() {
  visit.abort();
  panel.show(null);
  advice.set(null);
  isReviewing.set(false);
  preview.set(null);
}

/** Shows the table after this many moves. Resolves to a signal that ends when another is asked for.
 * @param {number} moveCount */
async function goTo(moveCount) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  runOut.value = "no";
  point.set(moveCount);
  try {
    const body = { revision: table.value.revision, move_count: moveCount };
    preview.set({ table: await post("table/preview", body, { signal }), steps: [] });
  } catch (failure) {
    if (!signal.aborted && !(failure instanceof ApiError && failure.table)) throw failure;
    if (!signal.aborted) leaveReview();
  }
  return signal;
}

/** @param {ReviewView} found */
async function watchRunOut({ losing_move, run_out }) {
  const until = await goTo(losing_move?.number ?? 0);
  if (!until.aborted) runOut.set("running");
  for (const [n] of run_out.entries()) {
    await pause(RUN_OUT_PAUSE);
    if (until.aborted) return;
    preview.set({ table: shownTable(), steps: run_out.slice(0, n + 1) });
  }
  runOut.set("over");
}

/** @param {ReviewView} found @param {boolean} withBetterMove */
async function retry({ last_winnable, better_move }, withBetterMove) {
  if ((await goTo(last_winnable ?? 0)).aborted) return;
  if (withBetterMove && better_move) await play(better_move.from, better_move.to);
  else await playOnFromPreview();
}

function draw() {
  const found = review.value;
  const { losing_move, better_move, last_winnable, cards } = found ?? {};
  const here = runOut.value === "no" ? shownTable().move_count : null;
  const isAtFork = losing_move && here === last_winnable;
  const isAfter = losing_move && (here === null || here === losing_move.number);
  advice.set(
    isAtFork
      ? { losing: losing_move.move, better: better_move, cards }
      : isAfter
        ? { cards }
        : null,
  );
  panel.show({
    text:
      runOut.value === "over"
        ? say("review.run_out_over")
        : found
          ? written(...found.sentences)
          : say("review.thinking"),
    actions: [
      ...(found ? offers(found, here) : []),
      iconButton(say("actions.close"), "cross", leaveReview),
    ],
  });
}

/** @param {ReviewView} found @param {number | null} here the point on show */
function offers(found, here) {
  const { losing_move, better_move, last_winnable, length, run_out } = found;
  const ownPoints = [null, table.value.move_count, last_winnable, losing_move?.number];
  if (!ownPoints.includes(here)) {
    return [button(say("review.play_from_here"), playOnFromPreview, { look: "primary" })];
  }
  if (last_winnable === null || last_winnable === length) return [];
  return [
    run_out.length > 0 && button(say("review.run_out"), () => watchRunOut(found), { icon: "play" }),
    better_move && button(say("review.play_better"), () => retry(found, true), { icon: "check" }),
    button(say("review.retry"), () => retry(found, false), { icon: "rescue", look: "primary" }),
  ];
}
