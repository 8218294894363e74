/** A board that the player types or pastes, or a game that was exported. */

import { newGame } from "../game/actions.js";
import { say } from "../text/language.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { chooseFile } from "../ui/files.js";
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
/** Far more than any game, and little enough for a text field. */
const LARGEST_FILE = 1 << 20;

/** Typing a board is work, so it outlives the dialog. */
const input = el("textarea", {
  rows: 9,
  placeholder: EXAMPLE,
  spellcheck: "false",
  autocapitalize: "characters",
  autocomplete: "off",
});

/** @param {import("../commands.js").Commands} commands */
export function openOwnCards(commands) {
  const play = () => closeAfter(newGame("text", { text: input.value }));
  const ask = async () => (await play()) && commands.coach();
  openDialog("own_cards", () => [
    el("p", { class: "about" }, say("own_cards.about")),
    field(say("own_cards.text"), input),
    row(
      button(say("own_cards.open_file"), () => chooseFile(".txt,.csv,text/*", read), {
        icon: "upload",
        look: "plain",
      }),
      button(say("menu.verdict"), ask),
      button(say("new_game.play"), play, { look: "primary" }),
    ),
  ]);
}

/** @param {File} file */
async function read(file) {
  if (file.size > LARGEST_FILE) return showInDialog(say("errors.too_large"), "bad");
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad and Excel save "Unicode text" as UTF-16.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  input.value = new TextDecoder(encoding).decode(bytes);
  showInDialog("");
}
