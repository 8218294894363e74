/** The one path through the chapters and the ladder, and where on it the player stands. */

import { newGame, takeOffer } from "../game/actions.js";
import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button, dots, section } from "../ui/controls.js";
import { el, fill, revise, setAttributes } from "../ui/dom.js";
import { closeAfter, openDialog } from "./dialog.js";
import { stakeWarning } from "./stake.js";

/** @import { PathView, StageView } from "../game/types.js" */

const ICONS = { chapter: "learn", step: "cards", grade: "cards", top: "star" };

export const askForPath = () => settled().then(() => get("path"));

export function openPath() {
  openDialog("path", () => {
    const [path, all] = [askForPath(), el("div")];
    path.then(({ stages }) => {
      const progress = { done: stages.filter(({ is_done }) => is_done).length, of: stages.length };
      fill(all, section(say("path.all", progress), el("ol", { class: "path" }, stages.map(entry))));
    });
    return [stakeWarning(), nextOnPath(path), all];
  });
}

/** The button for what comes next. It can be pressed before its words have arrived.
 * @param {Promise<PathView>} path */
export function nextOnPath(path) {
  /** @param {string} label @param {string} [detail] */
  const lead = (label, detail) => leadButton(label, detail, () => closeAfter(newGame("next")));
  const box = el("div", {}, lead(say("offers.what_next")));
  path.then(({ next, stages, why }) => {
    const about = stages.find(({ is_next }) => is_next)?.about ?? [];
    const reason = why.length > 0 && el("p", { class: "about" }, written(...why));
    revise(box, lead(spoken(next.label), spoken(...about)), reason);
  });
  return section(say("path.next"), box);
}

/** A screen's one large button.
 * @param {string} label @param {string | undefined} detail @param {() => unknown} action */
export const leadButton = (label, detail, action) =>
  setAttributes(button(label, action, { look: "primary lead", icon: "play", detail }), {
    id: "lead",
    autofocus: true,
  });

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
