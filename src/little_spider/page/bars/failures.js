/** Tells the player what went wrong, and what is not saved, wherever they are looking. */

import { isDialogOpen, showInDialog } from "../dialogs/dialog.js";
import { ApiError, host, online } from "../game/api.js";
import { isSettled, latest, table, waiting } from "../game/game.js";
import { countPlay, dropped, isSlow } from "../game/queue.js";
import { session } from "../game/session.js";
import { soundOfRefusal } from "../table/sound.js";
import { say } from "../text/language.js";
import { spoken } from "../text/words.js";
import { button } from "../ui/controls.js";
import { follow } from "../ui/signal.js";
import { clearNote, showNote } from "./note.js";

/** @import { Note } from "./note.js" */

const READING_TIME = 6000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let fading;
/** The moves that were lost with the failure that is about to be reported. */
let lost = 0;

/** Why something could not be done, in the player's language. @param {unknown} failure */
export function explain(failure) {
  if (!(failure instanceof ApiError)) console.error(failure);
  const sentences = failure instanceof ApiError && failure.error.sentences;
  return sentences ? spoken(...sentences) : say("errors.unexpected");
}

/** @param {unknown} failure */
export function reportFailure(failure) {
  const isRefusal = failure instanceof ApiError && failure.error.refusal;
  const count = lost;
  const words = () => [explain(failure), count && say("notes.dropped", { count })];
  if (isDialogOpen.value) return showInDialog(sentences(words()), "bad");
  if (!isRefusal) return notice(() => sentences(words()));
  soundOfRefusal();
  remark(() => ({ text: explain(failure), icon: "closed", tone: "bad" }));
}

/** @param {() => unknown} exportGames */
export function startFailures(exportGames) {
  // Whichever button or key made a request, its refusal ends up here and is explained.
  window.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    reportFailure(event.reason);
  });
  table.listen(() => {
    clearNote("remark");
    lost = 0;
    if (latest.cause === "stale") notice(() => say("errors.stale"));
    else if (latest.cause !== "elsewhere") clearNote("notice");
  });
  dropped.listen(({ count, certain }) => {
    lost = count;
    const cause = latest.cause === "stale" && "errors.stale";
    const key = certain ? "notes.dropped" : "notes.maybe_dropped";
    if (count) notice(() => sentences([cause && say(cause), say(key, { count })]));
  });
  follow([online, isSlow, waiting, isDialogOpen, host], drawConnection);
  warnAboutStorage(exportGames);
}

export function showStartUpNotices() {
  const { notices } = session;
  if (notices.length) notice(() => spoken(...notices.map(({ sentence }) => sentence)));
}

let wasTold = false;

function drawConnection() {
  const count = countPlay(waiting.value);
  // Going back to a position that can be won may take a search, which is no fault of the host's.
  const reason = waiting.value[0]?.cause === "rescue" ? "notes.rescuing" : "notes.slow";
  const late = isSlow.value && !isSettled() && (host.value.isStarting ? "notes.starting" : reason);
  const state = online.value ? late : "notes.offline";
  if (!state && !wasTold) return;
  wasTold = Boolean(state);
  const unsaved = count ? "notes.unsaved" : waiting.value.length ? "notes.waits" : "notes.saved";
  const text = () => (state ? `${say(state)} ${say(unsaved, { count })}` : "");
  const tone = state === "notes.rescuing" ? "advice" : "bad";
  document.body.toggleAttribute("data-offline", !online.value);
  if (isDialogOpen.value) showInDialog(text(), "bad");
  showNote("connection", () =>
    state ? { text: text(), icon: online.value ? "thinking" : "warning", tone } : null,
  );
}

/** @param {() => unknown} exportGames */
async function warnAboutStorage(exportGames) {
  await host.until(() => host.value.warning);
  const warning = String(host.value.warning);
  const dismiss = () => clearNote("storage");
  showNote("storage", () => ({
    text: say(warning),
    icon: "warning",
    tone: "advice",
    actions: [button(say("archive.export"), exportGames), button(say("actions.ok"), dismiss)],
  }));
}

/** @param {(string | false | 0)[]} parts */
const sentences = (parts) => parts.filter(Boolean).join(" ");

/** A note that goes away by itself. @param {() => Note} compose */
export function remark(compose) {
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
