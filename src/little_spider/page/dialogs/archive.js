/** Where the games are kept, and how to take them elsewhere. */

import { get, host, isShared, post } from "../game/api.js";
import { today } from "../game/clock.js";
import { refresh } from "../game/queue.js";
import { say } from "../text/language.js";
import { button, field, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { chooseFile, saveFile } from "../ui/files.js";
import { openDialog, showInDialog } from "./dialog.js";

/** Every game of a file is replayed, which takes a while on a phone. */
const SLOWLY = { timeOut: 30 * 60_000 };

export function openArchive() {
  openDialog("archive", () => {
    const transfer = el("div", { hidden: true });
    isShared().then((shared) => {
      fill(transfer, transferCode()).hidden = !shared;
    });
    const { kind, warning } = host.value;
    return [
      el("p", {}, say(warning ?? `archive.kept_by_${kind}`)),
      el("p", { class: "about" }, say("archive.about")),
      row(
        button(say("archive.import"), () => chooseFile(".json,application/json", load), {
          icon: "upload",
        }),
        button(say("archive.export"), exportGames, { icon: "download", look: "primary" }),
      ),
      transfer,
    ];
  });
}

export async function exportGames() {
  showInDialog(say("archive.working"));
  const games = JSON.stringify(await get("archive", {}, SLOWLY));
  saveFile(`little-spider-games-${today()}.json`, games, "application/json");
  showInDialog("");
}

/** @param {File} file */
async function load(file) {
  showInDialog(say("archive.working"));
  const counts = await post("archive", file, SLOWLY);
  await refresh("load");
  showInDialog(say("archive.imported", counts));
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
    el(
      "div",
      { class: "with-button" },
      field(say("archive.enter_code"), input),
      button(say("archive.use_code"), redeem),
    ),
  );
}
