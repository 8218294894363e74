/** The browser's Back button closes whatever is open, before it leaves the game. */

import { commands } from "./commands.js";
import { closeDialog, isDialogOpen } from "./dialogs/dialog.js";
import { doing, state } from "./game/state.js";
import { follow } from "./ui/signal.js";

/** While anything is open, the browser's history has one extra entry, with this as its state. */
const MARK = "open";

let isRemovingMark = false;

const isAnythingOpen = () =>
  Boolean(isDialogOpen.value || doing("review") || doing("show-me") || state.value.isAnalysing);

export function listenToBack() {
  // A reload has closed whatever the entry stood for.
  history.replaceState(null, "");
  window.addEventListener("popstate", () => {
    const wasPlayer = !isRemovingMark;
    isRemovingMark = false;
    if (wasPlayer && isDialogOpen.value) closeDialog();
    else if (wasPlayer) commands.dismiss();
    markHistory();
  });
  follow([isDialogOpen, state], markHistory);
}

/** The entry is removed when nothing is open, or the next Back would seem to do nothing. */
function markHistory() {
  if (isRemovingMark || isAnythingOpen() === (history.state === MARK)) return;
  if (isAnythingOpen()) return history.pushState(MARK, "");
  isRemovingMark = true;
  history.back();
}
