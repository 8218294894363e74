/** The game on the table as a link to its deal, and as text with its moves. */

import { get } from "../game/api.js";
import { settled, table } from "../game/game.js";
import { isLoopback, linkTo } from "../game/links.js";
import { say } from "../text/language.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy, saveFile } from "../ui/files.js";
import { openDialog, showInDialog } from "./dialog.js";

export function openShare() {
  const { game } = table.value;
  const link = linkTo(game.link, location.href);
  openDialog("share", () => {
    const linkField = el("input", { readonly: true, value: link, translate: "no" });
    const textField = el("textarea", { readonly: true, rows: 7, translate: "no" });
    const name = `little-spider-${game.deal ?? game.id}.txt`;
    const save = () => saveFile(name, textField.value, "text/plain");
    const actions = [
      button(say("share.save"), save, { icon: "download", look: "plain" }),
      copyButton("share.copy_text", textField),
    ];
    for (const action of actions) action.disabled = true;
    settled().then(async () => {
      textField.value = (await get("table/text")).text;
      for (const action of actions) action.disabled = false;
    });
    return [
      link &&
        el(
          "div",
          { class: "with-button" },
          field(say("share.link"), linkField),
          copyButton("share.copy_link", linkField),
        ),
      link && isLoopback(link) && el("p", { class: "about caution" }, say("share.only_here")),
      field(say("share.text"), textField),
      el("p", { class: "about" }, say("share.about_text")),
      row(actions),
    ];
  });
}

/** @param {string} key @param {HTMLInputElement | HTMLTextAreaElement} source */
export function copyButton(key, source) {
  const copyAndSay = async () =>
    showInDialog(say((await copy(source)) ? "share.copied" : "share.copy_by_hand"));
  return button(say(key), copyAndSay, { icon: "copy" });
}
