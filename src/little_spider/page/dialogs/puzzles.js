/** How the player has fared with the puzzles, and the way to the next. */

import { newGame } from "../game/actions.js";
import { say } from "../text/language.js";
import { button, section, tiles } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { awaited, closeAfter, getSettled, openDialog } from "./dialog.js";
import { leadButton } from "./path.js";

/** @param {string} [theme] */
const start = (theme) => closeAfter(newGame("puzzle", { theme }));

export function openPuzzles() {
  openDialog("puzzles", () => [
    leadButton(say("puzzles.start"), say("puzzles.about"), () => start()),
    awaited(getSettled("puzzles"), progress),
  ]);
}

/** @param {import("../game/types.js").ProgressView} view */
function progress({ level, levels, solved, puzzles, first_try, mistakes, due, themes }) {
  const figures = { level: `${level}/${levels}`, solved: `${solved}/${puzzles}`, first_try };
  const waiting = mistakes > 0 && say("puzzles.waiting", { count: mistakes, due });
  const choices = themes.map((theme) =>
    button(say(`techniques.${theme}.name`), () => start(theme)),
  );
  return [
    tiles(figures, (name) => say(`puzzles.figures.${name}`)),
    section(say("puzzles.by_theme"), el("div", { class: "themes columns" }, choices)),
    el("p", { class: "about" }, say("puzzles.about_mistakes"), " ", waiting),
  ];
}
