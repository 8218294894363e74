/** The game on the table as a link to its deal, and as text with its moves. */

import { get } from "../game/api.js";
import { settled, table } from "../game/game.js";
import { linkTo } from "../game/links.js";
import { say } from "../text/language.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy, saveFile } from "../ui/files.js";
import { openDialog, showInDialog } from "./dialog.js";

export async function openShare() {
  await settled();
  const { game } = table.value;
  /** @type {{text: string}} */
  const { text } = await get("table/text");
  const link = linkTo(game, location.href);
  const save = () => saveFile(`little-spider-${game.deal ?? game.id}.txt`, text, "text/plain");
  openDialog("share", () => {
    const linkField = el("input", { readonly: true, value: link });
    const textField = el("textarea", { readonly: true, rows: 7 }, text);
    return [
      link &&
        el(
          "div",
          { class: "with-button" },
          field(say("share.link"), linkField),
          copyButton("share.copy_link", linkField),
        ),
      field(say("share.text"), textField),
      el("p", { class: "about" }, say("share.about_text")),
      row(
        button(say("share.save"), save, { icon: "download", look: "plain" }),
        copyButton("share.copy_text", textField),
      ),
    ];
  });
}

/** @param {string} key @param {HTMLInputElement | HTMLTextAreaElement} source */
function copyButton(key, source) {
  const copyAndSay = async () =>
    showInDialog(say((await copy(source)) ? "share.copied" : "share.copy_by_hand"));
  return button(say(key), copyAndSay, { icon: "copy" });
}
