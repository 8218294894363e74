/** The one path through the chapters and the ladder, and where on it the player stands. */

import { newGame, takeOffer } from "../game/actions.js";
import { say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button, dots, section } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { awaited, closeAfter, getSettled, openDialog } from "./dialog.js";
import { stakeWarning } from "./stake.js";

/** @import { PathView, StageView } from "../game/types.js" */

const ICONS = { chapter: "learn", step: "cards", grade: "cards", top: "star" };

export function openPath() {
  openDialog("path", () => {
    const path = getSettled("path");
    return [stakeWarning(), nextOnPath(path), awaited(path, allStages)];
  });
}

/** The button for what comes next. It can be pressed before its words have arrived.
 * @param {Promise<PathView>} path */
export function nextOnPath(path) {
  /** @param {string} label @param {string} [detail] */
  const lead = (label, detail) => leadButton(label, detail, () => closeAfter(newGame("next")));
  /** @param {PathView} view */
  const inWords = ({ next, stages, why }) => [
    lead(spoken(next.label), spoken(...(stages.find(({ is_next }) => is_next)?.about ?? []))),
    why.length > 0 && el("p", { class: "about" }, written(...why)),
  ];
  return section(say("path.next"), awaited(path, inWords, lead(say("offers.what_next"))));
}

/** A screen's one large button.
 * @param {string} label @param {string | undefined} detail @param {() => unknown} action */
export function leadButton(label, detail, action) {
  const look = "primary option lead";
  return button(label, action, { look, icon: "play", detail, id: "lead", autofocus: true });
}

/** @param {PathView} view */
function allStages({ stages }) {
  const progress = { done: stages.filter(({ is_done }) => is_done).length, of: stages.length };
  return section(say("path.all", progress), el("ol", { class: "path" }, stages.map(entry)));
}

/** @param {StageView} stage */
function entry({ kind, title, about, done, of, is_done, is_next, offer }) {
  const item = button(spoken(title), () => closeAfter(takeOffer(offer)), {
    look: "item",
    icon: is_done ? "check" : ICONS[kind],
    detail: kind === "chapter" && !is_next ? undefined : spoken(...about),
  });
  const count = say(kind === "chapter" ? "path.solved" : "path.won", { done, of });
  const progress = dots({ done, of }, count);
  (kind === "top" ? item.querySelector(".label") : item)?.append(progress);
  return el(
    "li",
    { "data-kind": kind, "data-done": is_done, "aria-current": is_next && "step" },
    item,
  );
}
