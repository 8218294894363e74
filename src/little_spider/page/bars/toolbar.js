/** The row of buttons that is always on show. */

import { hasFailed, isExercise, STANDING_QUESTIONS } from "../coach/answers.js";
import { commands } from "../commands.js";
import { isLookingAhead, table, waiting } from "../game/game.js";
import { settings } from "../game/session.js";
import { language, say } from "../text/language.js";
import { el, revise, setAttributes } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { startHeader } from "./header.js";

/** @import { Command } from "../commands.js" */

export function startToolbar() {
  startHeader();
  follow([language], translateMarkup);
  follow([waiting, language, ...STANDING_QUESTIONS], drawButtons);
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
  for (const element of document.querySelectorAll("[data-name]")) {
    element.setAttribute("aria-label", say(element.getAttribute("data-name") ?? ""));
  }
}

function drawButtons() {
  const { can_undo, can_redo, can_look_ahead, status } = table.value;
  const [isLooking, isInPlay] = [isLookingAhead(), status === "playing" && !hasFailed()];
  const opensDialog = { "aria-haspopup": "dialog" };
  const nav = /** @type {Element} */ (document.querySelector("nav"));
  revise(nav, [
    tool("undo", "undo", "undo", usable(can_undo)),
    tool("redo", "redo", "redo", usable(can_redo)),
    tool("lookAhead", "look_ahead", "eye", {
      ...usable((can_look_ahead && isInPlay) || isLooking),
      "aria-pressed": String(isLooking),
    }),
    tool("hint", "hint", "hint", usable(isInPlay || status === "dealing")),
    tool("daily", "daily", "calendar", opensDialog),
    tool("newGame", "new_game", "plus", opensDialog),
    tool("help", "help", "question", opensDialog),
    tool("menu", "menu", "menu", opensDialog),
  ]);
  nav.toggleAttribute("data-game-won", status === "won" && !isExercise());
  document.body.toggleAttribute("data-looking-ahead", isLooking);
}

/** A truly disabled button would lose the focus of someone who is pressing it again and again.
 * @param {boolean} isUsable */
const usable = (isUsable) => ({ "aria-disabled": !isUsable && "true" });

/** @param {Command} id @param {string} key in the language files @param {string} iconName
 * @param {import("../ui/dom.js").Attributes} attributes */
function tool(id, key, iconName, attributes) {
  const all = { type: "button", id, title: say(`tips.${key}`), ...attributes };
  return el(
    "button",
    { ...all, onclick: commands[id] },
    icon(iconName),
    el("span", {}, say(`actions.${key}`)),
  );
}
