/** A board that the player types or pastes, or a game or a link that they were sent. */

import { newGame } from "../game/actions.js";
import { ApiError, post } from "../game/api.js";
import { say } from "../text/language.js";
import { button, field, row } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
import { keep, recall } from "../ui/storage.js";
import { closeAfter, openDialog, showInDialog } from "./dialog.js";

const EXAMPLE = `Foundations: KD KH AS AC
1: JD KC 9D QH 8H 6C
2: 2D 9S QD 4H 2C 3D
3: 9H 5S JS 4D JH 8C
4: JC AD AH 7S 7D TC
5: 5D QC 3C 3S 6D 6S
6: 7H 3H 4C TD 8S 9C
7: 7C 2S 5C 4S 8D 2H
8: 5H KS TS TH QS 6H`;
const DRAFT = "board-text";

/** Typing a board takes time, so the text is kept when the dialog or the page is closed. */
const input = el("textarea", {
  rows: 9,
  placeholder: EXAMPLE,
  spellcheck: "false",
  autocapitalize: "characters",
  autocomplete: "off",
  translate: "no",
});
input.value = recall(DRAFT) ?? "";
input.addEventListener("input", () => keep(DRAFT, input.value || null));

/** @param {import("../commands.js").Commands} commands */
export function openBoardText(commands) {
  openDialog("board_text", () => {
    const readings = el("div", { class: "row", hidden: true });
    /** @param {() => unknown} then @param {string} [piles] how to read a text that fits both ways */
    const play = async (then, piles) => {
      readings.hidden = true;
      try {
        if (await closeAfter(newGame("text", { text: input.value, piles }))) then();
      } catch (failure) {
        if (!(failure instanceof ApiError && failure.error.cause === "rows_or_columns"))
          throw failure;
        const offers = ["rows", "columns"].map((way) =>
          button(say(`board_text.${way}`), () => play(then, way)),
        );
        fill(readings, offers).hidden = false;
        offers[0].focus();
        showInDialog(say("board_text.either"), "bad");
      }
    };
    const open = () => chooseFile(".txt,.csv,text/*", read);
    return [
      el("p", { class: "about" }, say("board_text.about")),
      field(say("board_text.text"), input),
      readings,
      row(
        button(say("board_text.open_file"), open, { icon: "upload", look: "plain" }),
        button(say("menu.verdict"), () => play(commands.tellVerdict)),
        button(say("new_game.play"), () => play(() => {}), { look: "primary" }),
      ),
    ];
  });
}

/** @param {File} file */
async function read(file) {
  input.value = (await post("board/file", file)).text;
  keep(DRAFT, input.value);
  showInDialog("");
}
