/** The bar: which game this is, its moves and time, and the buttons. */

import { isExercise } from "../coach/answers.js";
import { commands } from "../commands.js";
import { seconds } from "../game/clock.js";
import { table } from "../game/game.js";
import { settings } from "../game/session.js";
import { kindsOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken } from "../text/words.js";
import { byId, setAttributes } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { remark } from "./failures.js";

/** @type {(keyof typeof commands)[]} */
const BUTTONS = ["undo", "redo", "hint", "daily", "newGame", "help", "menu"];

export function startToolbar() {
  for (const name of BUTTONS) byId(name).addEventListener("click", () => commands[name]());
  byId("verdict").addEventListener("click", commands.coach);
  // A touch screen shows no tooltip and the count is small, so a tap on any figure explains it.
  byId("breaks").parentElement?.addEventListener("click", () => {
    if (!byId("breaks").hidden) remark(() => ({ text: say("tips.breaks"), icon: "question" }));
  });
  follow([language], translateMarkup);
  follow([table, settings, language], drawGame);
  follow([seconds], () => {
    byId("time").textContent = duration(seconds.value);
  });
  follow([settings], () => {
    const { four_colours, left_handed } = settings.value;
    setAttributes(document.body, {
      "data-four-colours": four_colours,
      "data-left-handed": left_handed,
    });
  });
}

/** The page's fixed markup names its phrases in data attributes. */
function translateMarkup() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(element.getAttribute("data-say") ?? "");
  }
  for (const [source, target] of [
    ["data-name", "aria-label"],
    ["data-tip", "title"],
  ]) {
    for (const element of document.querySelectorAll(`[${source}]`)) {
      element.setAttribute(target, say(element.getAttribute(source) ?? ""));
    }
  }
}

function drawGame() {
  const { game, move_count, can_undo, can_redo, status, breaks } = table.value;
  const name = spoken(game.title);
  byId("game-name").textContent = name;
  byId("game-name").title = name;
  byId("game-kind").textContent = kindsOf(game).join(" · ");
  byId("move-count").textContent = String(move_count);
  byId("breaks").hidden = !settings.value.mark_breaks || !breaks || isExercise();
  byId("break-count").textContent = String(breaks?.length ?? 0);
  byId("clock").hidden = !settings.value.show_clock || isExercise();
  document.title = `${name} · Little Spider`;
  // A truly disabled button would lose the focus of someone who is pressing it again and again.
  const usable = {
    undo: can_undo,
    redo: can_redo,
    hint: status === "playing" || status === "dealing",
  };
  for (const [id, isUsable] of Object.entries(usable)) {
    setAttributes(byId(id), { "aria-disabled": !isUsable && "true" });
  }
}
