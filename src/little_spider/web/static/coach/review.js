/** The review: a timeline of where the game could be won, to slide along and to play on from. */

import { seek } from "../game/actions.js";
import { latest, settled, table } from "../game/game.js";
import { advice } from "../table/advice.js";
import { focusPlace } from "../table/places.js";
import { language, say, write } from "../text/language.js";
import { cardTag, placeName } from "../text/words.js";
import { button } from "../ui/controls.js";
import { byId, el, fill } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { ask } from "./ask.js";
import { timeline } from "./timeline.js";

/** @import { Review } from "../game/types.js" */

export const isReviewing = new Signal(false);

const panel = byId("review");
/** @type {(() => void) | null} */
let leave = null;

/** Closes the review, and goes back to where the game was when it opened. */
export const leaveReview = () => leave?.();

export async function openReview() {
  await settled();
  if (isReviewing.value || table.value.lesson) return;
  const open = new AbortController();
  const { signal } = open;
  const review = new Signal(/** @type {Review | null} */ (null));
  const closeAt = (/** @type {number} */ point) => {
    open.abort();
    return seek(() => point);
  };
  const began = table.value.move_count;
  leave = () => closeAt(began);
  signal.addEventListener("abort", close);
  // Any move of the player's own makes a new game of it, which the timeline no longer describes.
  table.listen(() => {
    const isOnTimeline = ["seek", "undo", "redo"].includes(latest.cause);
    const isOneStep = Math.abs(table.value.move_count - latest.before.move_count) === 1;
    if (!isOnTimeline || (latest.cause !== "seek" && !isOneStep)) open.abort();
  }, signal);
  build(review, closeAt, signal);
  isReviewing.set(true);

  try {
    while (!signal.aborted && (review.value?.thinking ?? true)) {
      const answer = await ask("review", { until: signal, meanwhile: (part) => review.set(part) });
      if (answer) review.set(answer);
    }
  } catch (failure) {
    open.abort();
    throw failure;
  }
}

function close() {
  if (panel.contains(document.activeElement)) focusPlace();
  leave = null;
  fill(panel).hidden = true;
  advice.set(null);
  isReviewing.set(false);
}

/** @param {Signal<Review | null>} review @param {(point: number) => unknown} closeAt @param {AbortSignal} until */
function build(review, closeAt, until) {
  const summary = el("p", { role: "status" });
  const actions = el("div", { class: "row" });
  const line = timeline(review, until);
  fill(panel, el("div", { class: "head" }, summary, actions), line).hidden = false;
  line.querySelector("input")?.focus();

  const drawWords = () => {
    const retryAt = review.value?.last_winnable ?? null;
    const isWorthRetrying = retryAt !== null && retryAt !== review.value?.length;
    fill(summary, findings(review.value));
    fill(
      actions,
      isWorthRetrying &&
        button(say("review.retry"), () => closeAt(retryAt), { icon: "rescue", look: "primary" }),
      button(say("actions.close"), leaveReview, { icon: "cross", look: "terse" }),
    );
  };
  const pointAtBlame = () => {
    const blamed = review.value?.losing_move;
    const isNext = blamed?.number === table.value.move_count + 1;
    advice.set(blamed && isNext ? { step: blamed.move, isWarning: true } : null);
  };
  follow([review, language], drawWords, until);
  follow([review, table], pointAtBlame, until);
}

/** A move is blamed only where the coach has proved it. @param {Review | null} review */
function findings(review) {
  if (!review || (review.thinking && !review.losing_move)) return [say("review.thinking")];
  const { losing_move, last_winnable, length, spans, reason, uses_stock } = review;
  const remarks = [reason && `reasons.${reason}.brief`, uses_stock && "review.uses_stock"];
  const caveat = remarks.flatMap((key) => (key ? ` ${say(key)}` : []));
  if (losing_move) {
    const { number, move } = losing_move;
    if (!move.card || !move.to) return [say("review.lost_by_deal", { number }), ...caveat];
    const values = { number, card: cardTag(move.card), place: placeName(move.to) };
    return [...write("review.lost_by_move", values), ...caveat];
  }
  const lost = spans.find(({ verdict }) => verdict === "unwinnable")?.first;
  const values = { winnable: last_winnable ?? 0, lost: lost ?? 0 };
  const finding =
    (last_winnable === length && "never_lost") ||
    (lost === 0 && "lost_from_start") ||
    (last_winnable === null && (lost ? "lost_by_then" : "undecided")) ||
    (lost ? "lost_between" : "winnable_until");
  return [say(`review.${finding}`, values), ...caveat];
}
