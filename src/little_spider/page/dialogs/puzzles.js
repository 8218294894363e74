/** How the player has fared with the puzzles, and the way to the next. */

import { newGame } from "../game/actions.js";
import { get } from "../game/api.js";
import { settled } from "../game/game.js";
import { say } from "../text/language.js";
import { button, row } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closeAfter, openDialog } from "./dialog.js";

export function openPuzzles() {
  openDialog("puzzles", () => {
    const [totals, mistakes] = [el("dl", { class: "totals" }), el("p", { class: "about" })];
    const next = button(say("puzzles.start"), () => closeAfter(newGame("puzzle")), {
      look: "primary",
    });
    next.autofocus = true;
    settled().then(async () => {
      const view = await get("puzzles");
      const figures = {
        level: `${view.level}/${view.levels}`,
        solved: `${view.solved}/${view.puzzles}`,
        first_try: String(view.first_try),
      };
      const tiles = Object.entries(figures).map(([name, figure]) =>
        el(
          "div",
          { "data-figure": name },
          el("dt", {}, say(`puzzles.figures.${name}`)),
          el("dd", {}, figure),
        ),
      );
      fill(totals, tiles);
      const waiting =
        view.mistakes > 0 && say("puzzles.waiting", { count: view.mistakes, due: view.due });
      fill(mistakes, say("puzzles.about_mistakes"), " ", waiting);
    });
    return [el("p", {}, say("puzzles.about")), totals, mistakes, row(el("span"), next)];
  });
}
