/** How the player has fared with the puzzles, and the way to the next. */

import { newGame } from "../game/actions.js";
import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { say } from "../text/language.js";
import { button, section, tiles } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closeAfter, openDialog } from "./dialog.js";
import { leadButton } from "./path.js";

/** @param {string} [theme] */
const start = (theme) => closeAfter(newGame("puzzle", { theme }));

export function openPuzzles() {
  openDialog("puzzles", () => {
    const report = el("div", { class: "report" });
    settled().then(async () => fill(report, progress(await get("puzzles"))));
    return [leadButton(say("puzzles.start"), say("puzzles.about"), () => start()), report];
  });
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
    section(say("puzzles.by_theme"), el("div", { class: "themes" }, choices)),
    el("p", { class: "about" }, say("puzzles.about_mistakes"), " ", waiting),
  ];
}
