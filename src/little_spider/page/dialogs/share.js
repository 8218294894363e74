/** Passing a game on: its result or a link to its deal, and the game as text with its moves. */

import { table } from "../game/game.js";
import { isLoopback, linkTo } from "../game/links.js";
import { say } from "../text/language.js";
import { spoken } from "../text/words.js";
import { button, row, stack } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy, saveFile } from "../ui/files.js";
import { getSettled, openDialog, showInDialog } from "./dialog.js";

/** @import { ShareView } from "../game/types.js" */

/** The address is a line of the text, because a share sheet's Copy may keep nothing but the text.
 * @param {ShareView} result */
const messageOf = ({ sentences, link }) =>
  [...sentences.map((sentence) => spoken(sentence)), linkTo(link, location.href)].join("\n");

const hasShareSheet = () => Boolean(navigator.share) && !isLoopback(location.href);

/** Sends a result through the device's share sheet, or else shows it ready to be copied.
 * @param {ShareView} result */
export async function shareResult(result) {
  const show = () =>
    result.link === table.value.share?.link
      ? openShare()
      : openDialog("share", () => message(result, "share.result", "share.copy_result"));
  if (!hasShareSheet()) return show();
  const text = messageOf(result);
  await navigator.share({ text }).catch(({ name }) => name === "AbortError" || show());
}

export function openShare() {
  const { game, share } = table.value;
  const deal = game.link && { sentences: [game.title], link: game.link };
  openDialog("share", () => [
    share
      ? message(share, "share.result", "share.copy_result")
      : deal && message(deal, "share.link", "share.copy_link"),
    el(
      "details",
      { open: !share && !deal },
      el("summary", {}, say("share.text")),
      asText(`little-spider-${game.deal ?? game.id}.txt`),
    ),
  ]);
}

/** @param {ShareView} result @param {string} nameKey @param {string} copyKey */
function message(result, nameKey, copyKey) {
  const lines = messageOf(result);
  const attributes = { readonly: true, class: "message", "aria-label": say(nameKey) };
  const text = el("textarea", attributes, lines);
  // How its lines wrap is known only once it is on the screen.
  requestAnimationFrame(() => text.style.setProperty("height", `${text.scrollHeight + 2}px`));
  const send = () => shareResult(result);
  return [
    text,
    isLoopback(location.href) && el("p", { class: "about caution" }, say("share.only_here")),
    row(
      copyButton(copyKey, text, hasShareSheet() ? "" : "primary"),
      hasShareSheet() && button(say("actions.share"), send, { icon: "share", look: "primary" }),
    ),
  ];
}

/** @param {string} fileName */
function asText(fileName) {
  const attributes = { readonly: true, rows: 5, translate: "no", "aria-label": say("share.text") };
  const text = el("textarea", attributes);
  const save = () => saveFile(fileName, text.value, "text/plain");
  const actions = [
    button(say("share.save"), save, { icon: "download", look: "plain" }),
    copyButton("share.copy_text", text),
  ];
  for (const action of actions) action.disabled = true;
  getSettled("table/text").then((game) => {
    text.value = game.text;
    for (const action of actions) action.disabled = false;
  });
  return stack(text, el("p", { class: "about" }, say("share.about_text")), row(actions));
}

/** @param {string} key @param {HTMLTextAreaElement} source */
function copyButton(key, source, look = "") {
  const copyAndSay = async () =>
    showInDialog(say((await copy(source)) ? "share.copied" : "share.copy_by_hand"));
  return button(say(key), copyAndSay, { icon: "copy", look });
}
