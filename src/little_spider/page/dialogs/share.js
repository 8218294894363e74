/** Passing a game on: a win's result, a link to the deal, and the game as text with its moves. */

import { get } from "../game/api.js";
import { settled, table } from "../game/game.js";
import { isLoopback, linkTo } from "../game/links.js";
import { say } from "../text/language.js";
import { spoken } from "../text/words.js";
import { button, field, row } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy, saveFile } from "../ui/files.js";
import { openDialog, showInDialog } from "./dialog.js";

/** @typedef {{sentences: import("../game/types.js").Phrase[], link: string | null}} Result */

/** A link that works on this computer alone is left out. @param {Result} result */
const messageOf = ({ sentences, link }) => ({
  text: sentences.map((sentence) => spoken(sentence)).join("\n"),
  url: (!isLoopback(location.href) && linkTo(link, location.href)) || undefined,
});

/** Through the device's share sheet, where there is one and there is a link to send. */
export async function shareWin() {
  const message = table.value.share && messageOf(table.value.share);
  if (!message?.url || !navigator.share) return openShare();
  await navigator.share(message).catch(({ name }) => name === "AbortError" || openShare());
}

/** @param {Result} result */
export function resultToCopy(result) {
  const lines = Object.values(messageOf(result)).filter(Boolean).join("\n");
  const text = el("textarea", { readonly: true, rows: lines.split("\n").length + 1 }, lines);
  const copying = copyButton("share.copy_result", text, "primary");
  return el("div", { class: "with-button message" }, field(say("share.result"), text), copying);
}

export function openShare() {
  const { game, share } = table.value;
  const link = linkTo(share?.link ?? game.link, location.href);
  openDialog("share", () => {
    const linkField = el("input", { readonly: true, value: link, translate: "no" });
    return [
      share && resultToCopy(share),
      link &&
        el(
          "div",
          { class: "with-button" },
          field(say("share.link"), linkField),
          copyButton("share.copy_link", linkField),
        ),
      link && isLoopback(link) && el("p", { class: "about caution" }, say("share.only_here")),
      ...asText(`little-spider-${game.deal ?? game.id}.txt`),
    ];
  });
}

/** @param {string} fileName */
function asText(fileName) {
  const text = el("textarea", { readonly: true, rows: 5, translate: "no" });
  const save = () => saveFile(fileName, text.value, "text/plain");
  const actions = [
    button(say("share.save"), save, { icon: "download", look: "plain" }),
    copyButton("share.copy_text", text),
  ];
  for (const action of actions) action.disabled = true;
  settled().then(async () => {
    text.value = (await get("table/text")).text;
    for (const action of actions) action.disabled = false;
  });
  const about = el("p", { class: "about" }, say("share.about_text"));
  return [field(say("share.text"), text), about, row(actions)];
}

/** @param {string} key @param {HTMLInputElement | HTMLTextAreaElement} source */
function copyButton(key, source, look = "") {
  const copyAndSay = async () =>
    showInDialog(say((await copy(source)) ? "share.copied" : "share.copy_by_hand"));
  return button(say(key), copyAndSay, { icon: "copy", look });
}
