/** The review goes through the game's slips. For each it shows how the move fails and then a better
 * line, and it ends with the thing to remember. All of it is a preview: the game never changes. */

import { takeOffer } from "../game/actions.js";
import { ApiError, post } from "../game/api.js";
import { preview, settled, table } from "../game/game.js";
import { doing, startCoach, stopCoach, stopCoachAtChange, updateCoach } from "../game/state.js";
import { say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button, iconButton } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { pause } from "../ui/signal.js";
import { isExercise } from "./answers.js";
import { ask } from "./ask.js";

/** @import { ReviewView } from "../game/types.js" */
/** `line` is an index into `linesOf(found)`, and one past the last line stands for the review's end.
 * `made` counts the moves of that line that are on show.
 * @typedef {{name: "review", found?: ReviewView, line: number, made: number}} Reviewing */

/** How long the first move of a line is pointed out before it is played, and each later one. */
const FIRST_PAUSE = 1500;
const MOVE_PAUSE = 900;

/** Ends when the player asks for another position than the one on show. */
let showing = new AbortController();

/** The failure and the better line of each slip, up to the first that the coach is still working on.
 * @param {ReviewView} [found] */
function linesOf(found) {
  const { slips = [], thinking } = found ?? {};
  const unfinished = thinking ? slips.findIndex(({ cause }) => !cause) : -1;
  return (unfinished < 0 ? slips : slips.slice(0, unfinished))
    .flatMap((slip, index) => [
      { slip, index, isBetter: false, moves: slip.failure },
      { slip, index, isBetter: true, moves: slip.better },
    ])
    .filter(({ isBetter, moves }) => !isBetter || moves.length);
}

export async function openReview() {
  await settled();
  if (doing("review") || isExercise() || table.value.dealing) return;
  await startCoach({ name: "review", line: 0, made: 0 }, async (until) => {
    until.addEventListener("abort", () => {
      showing.abort();
      preview.set(null);
    });
    stopCoachAtChange(until);
    document.getElementById("review-next")?.focus();
    learn(await ask("review", { reveal: true }, until, learn));
  });
}

/** A player who is waiting at the end is shown the next slip as soon as it has been found.
 * @param {ReviewView | null} found */
function learn(found) {
  const before = doing("review");
  if (!found || !before) return;
  updateCoach("review", { found });
  if (!linesOf(before.found)[before.line]) show(before.line, 0);
}

/** Shows a line after some of its moves. Resolves to a signal that ends when another is asked for.
 * @param {number} line @param {number} made */
async function show(line, made) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  const wanted = linesOf(doing("review")?.found)[line];
  try {
    const moves = wanted?.moves.slice(0, made).map(({ move }) => move);
    const body = { revision: table.value.revision, slip: wanted?.index, moves };
    preview.set(wanted ? await post("table/preview", body, { signal }) : null);
    updateCoach("review", { line, made });
  } catch (failure) {
    if (signal.aborted) return signal;
    stopCoach();
    // A refusal that brings a newer table only means that the game has gone on in another window.
    if (!(failure instanceof ApiError && failure.table)) throw failure;
  }
  return signal;
}

/** Plays a line to its end, unless the player steps in. @param {number} line @param {number} from */
async function playThrough(line, from) {
  const { length } = linesOf(doing("review")?.found)[line].moves;
  for (let made = from; made <= length; made += 1) {
    const until = await show(line, made);
    await pause(made ? MOVE_PAUSE : FIRST_PAUSE);
    if (until.aborted) return;
  }
}

/** Goes one move forward or back, and from the end of a line to the start of the next.
 * @param {1 | -1} step */
export function stepReview(step) {
  const { found, line = 0, made = 0 } = doing("review") ?? {};
  const lines = linesOf(found);
  const next = made + step;
  if (next < 0) return show(Math.max(0, line - 1), 0);
  if (lines[line]) return next > lines[line].moves.length ? show(line + 1, 0) : show(line, next);
}

/** @returns {import("../screen.js").Layer | null} */
export function reviewLayer() {
  const review = doing("review");
  if (!review) return null;
  const { found, line, made } = review;
  const lines = linesOf(found);
  const name = say("coach.review");
  const steps = lines.length
    ? [stepButton(-1, line > 0 || made > 0), stepButton(1, line < lines.length)]
    : [];
  if (!lines[line]) return { dock: { name, ...ending(found, steps) } };

  const { slip, index, isBetter, moves } = lines[line];
  const slips = found?.slips.length ?? 0;
  const key = isBetter ? "better_line" : slips > 1 ? "which_slip" : "only_slip";
  const title = [
    say(`review.${key}`, { number: index + 1, slips }),
    " ",
    made > 0 && el("small", {}, say("review.position", { number: made, length: moves.length })),
  ];
  const [move, ...cause] = slip.sentences;
  const text = isBetter
    ? written(...slip.better_sentences)
    : [...written(move), el("br"), " ", ...written(...cause)];
  const cards = isBetter
    ? slip.better_sentences.flatMap((phrase) => Object.values(phrase.cards).flat())
    : slip.cards;
  const close = iconButton(say("actions.close"), "cross", stopCoach);
  const arrow = made ? "move" : isBetter ? "better" : "losing";
  return {
    dock: { name, title, text, actions: [...steps, onward(review), close] },
    advice: { [arrow]: moves[made], cards },
  };
}

/** @param {1 | -1} step @param {boolean} isUsable */
function stepButton(step, isUsable) {
  const name = step < 0 ? "back" : "forward";
  const attributes = { id: `review-${name}`, "aria-disabled": !isUsable && "true" };
  return iconButton(say(`review.${name}`), name, () => stepReview(step), attributes);
}

/** The button that leads through the review. It has an id, so that it keeps the focus.
 * @param {string} key @param {() => unknown} action */
const mainButton = (key, action) =>
  button(say(key), action, { look: "primary", id: "review-next" });

/** @param {Reviewing} review */
function onward({ found, line, made }) {
  const [{ isBetter, moves }, next] = linesOf(found).slice(line);
  if (!isBetter && !made && moves.length) {
    return mainButton("review.watch_it_fail", () => playThrough(line, 1));
  }
  if (next?.isBetter) return mainButton("review.see_better", () => playThrough(line + 1, 0));
  return mainButton(next ? "review.next_slip" : "review.sum_up", () => show(line + 1, 0));
}

/** @param {ReviewView | undefined} found @param {import("../bars/note.js").Action[]} steps */
function ending(found, steps) {
  const close = mainButton("actions.close", stopCoach);
  if (!found || found.thinking) return { text: say("review.thinking"), actions: [...steps, close] };
  const { slips, summary, takeaway, offer } = found;
  const practise = offer && button(spoken(offer.label), () => takeOffer(offer));
  return {
    title: say(takeaway.length ? "review.ending" : "coach.review"),
    text: written(...(slips.length && takeaway.length ? [] : summary), ...takeaway),
    actions: [...steps, practise, close],
  };
}
