/** Where the games are kept, and how to take them elsewhere. */

import { get, host, isShared, post } from "../game/api.js";
import { today } from "../game/clock.js";
import { refresh } from "../game/queue.js";
import { openSession } from "../game/session.js";
import { say } from "../text/language.js";
import { spoken } from "../text/words.js";
import { button, field, form, row, section } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { chooseFile, saveFile } from "../ui/files.js";
import { awaited, openDialog, screenOnShow, showInDialog } from "./dialog.js";

/** Every game of a file is replayed, which takes a while on a phone. */
const SLOWLY = { timeOut: 30 * 60_000 };
/** The name that a file of games gives its own format. */
const FORMAT = "little-spider games";

export function openArchive() {
  openDialog("archive", () => {
    const { kind, warning } = host.value;
    return [
      el("p", {}, say(warning ?? `archive.kept_by_${kind}`)),
      section(
        say("archive.from_here"),
        el("p", { class: "about" }, say("archive.about")),
        row(...waysOut(), button(say("archive.export"), exportGames, { icon: "download" })),
      ),
      section(say("archive.to_here"), row(...waysIn())),
      awaited(isShared(), (shared) => shared && transferCode()),
    ];
  });
}

const gamesAsText = async () => JSON.stringify(await get("archive", {}, SLOWLY));
const fileName = () => `little-spider-games-${today()}`;

export async function exportGames() {
  showInDialog(say("archive.working"));
  saveFile(`${fileName()}.json`, await gamesAsText(), "application/json");
  showInDialog("");
}

/** Copy and Send, where the browser has them. Safari allows either only at once after a tap, so the
 * games are fetched beforehand. They are sent as a text file, as Chrome will not share JSON. */
export function waysOut() {
  let games = "";
  const shared = () => ({
    files: [new File([games], `${fileName()}.txt`, { type: "text/plain" })],
  });
  const copy = () =>
    navigator.clipboard.writeText(games).then(() => showInDialog(say("archive.copied")), refused);
  const send = () => navigator.share(shared()).catch(refused);
  const buttons = [
    navigator.clipboard && button(say("archive.copy"), copy, { icon: "copy", look: "primary" }),
    navigator.canShare?.(shared()) && button(say("archive.send"), send, { icon: "share" }),
  ].flatMap((it) => it || []);
  for (const it of buttons) it.disabled = true;
  gamesAsText().then((text) => {
    games = text;
    for (const it of buttons) it.disabled = false;
  });
  return buttons;
}

/** Paste, where the browser has it, and Import. @param {string} [look] of the first */
export function waysIn(look) {
  /** @param {string} text */
  const take = (text) =>
    text.includes(FORMAT) ? load(new Blob([text])) : showInDialog(say("archive.no_games"), "bad");
  const paste = () => navigator.clipboard.readText().then(take, refused);
  const open = () => chooseFile(".json,.txt,application/json,text/plain", load);
  return [
    "readText" in (navigator.clipboard ?? {}) &&
      button(say("archive.paste"), paste, { icon: "cards", look }),
    button(say("archive.import"), open, { icon: "upload" }),
  ];
}

/** A player who has closed the share sheet needs no message. @param {Error} failure */
const refused = ({ name }) => name === "AbortError" || showInDialog(say("archive.refused"), "bad");

/** @param {Blob} file */
async function load(file) {
  showInDialog(say("archive.working"));
  const { sentences } = await post("archive", file, SLOWLY);
  await Promise.all([openSession(), refresh("load")]);
  // Copy and Send must now have the new games too.
  if (screenOnShow() === "archive") openArchive();
  showInDialog(spoken(...sentences));
}

/** On a shared server each browser is a player of its own, and so is an app on the home screen. */
function transferCode() {
  const input = el("input", { autocomplete: "off", autocapitalize: "characters", translate: "no" });
  const issue = async () => showInDialog(say("archive.code", await post("player/code", {})));
  const redeem = async () => {
    await post("player/redeem", { code: input.value });
    location.reload();
  };
  return section(
    say("archive.transfer"),
    el("p", { class: "about" }, say("archive.about_transfer")),
    row(button(say("archive.get_code"), issue)),
    form(field(say("archive.enter_code"), input), say("archive.use_code"), redeem),
  );
}
