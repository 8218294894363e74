/** Tells the player what went wrong, wherever they are looking. */

import { isDialogOpen, showInDialog } from "../dialogs/dialog.js";
import { online, ServerError } from "../game/api.js";
import { latest, table } from "../game/game.js";
import { session } from "../game/session.js";
import { explain } from "../text/errors.js";
import { say } from "../text/language.js";
import { button } from "../ui/controls.js";
import { follow } from "../ui/signal.js";
import { clearNote, showNote } from "./note.js";

/** @import { Note } from "./note.js" */

const READING_TIME = 6000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;

/** @param {unknown} failure */
export function reportFailure(failure) {
  if (isDialogOpen.value) return showInDialog(explain(failure), "bad");
  const isRefusal = failure instanceof ServerError && failure.error.refusal;
  if (isRefusal) remark(() => ({ text: explain(failure), icon: "closed", tone: "bad" }));
  else notice(() => explain(failure));
}

export function startFailures() {
  // Whichever button or key made a request, its refusal ends up here and is explained.
  window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportFailure(event.reason);
  });
  table.listen(() => {
    clearNote("remark");
    if (latest.cause === "stale") remark(() => ({ text: say("errors.stale"), icon: "warning" }));
    else if (latest.cause !== "elsewhere") clearNote("notice");
  });
  follow([online], () => {
    document.body.toggleAttribute("data-offline", !online.value);
    if (isDialogOpen.value) showInDialog(online.value ? "" : say("notes.offline"), "bad");
    showNote("connection", () =>
      online.value ? null : { text: say("notes.offline"), icon: "warning", tone: "bad" },
    );
  });
}

export function showStartUpNotices() {
  const { notices } = session;
  if (notices.length) notice(() => notices.map((n) => say(`notices.${n.code}`, n)).join(" "));
}

/** A note that goes away by itself. @param {() => Note} compose */
function remark(compose) {
  showNote("remark", compose);
  clearTimeout(fading);
  fading = setTimeout(() => clearNote("remark"), READING_TIME);
}

/** A note that stays until it is read or play goes on. @param {() => string} text */
function notice(text) {
  showNote("notice", () => ({
    text: text(),
    icon: "warning",
    tone: "bad",
    actions: [button(say("actions.ok"), () => clearNote("notice"))],
  }));
}
