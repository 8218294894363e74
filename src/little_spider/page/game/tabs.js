/** Keeps every open tab on the same game and the same settings, without polling. */

import { SCOPE } from "../ui/storage.js";
import { online } from "./api.js";
import { latest, table } from "./game.js";
import { refresh } from "./queue.js";
import { openSession, settings, settingsStored } from "./session.js";

export function followOtherTabs() {
  const channel = new BroadcastChannel(SCOPE);
  // Failures are ignored here: the player's next move would fail in the same way, and explain it.
  // A hidden tab follows the settings, or it would come back with a verdict that is switched off.
  const catchUp = (news = "all") =>
    Promise.allSettled([
      (news === "settings" || (news === "all" && !document.hidden)) && openSession(),
      news !== "settings" && !document.hidden && refresh("elsewhere"),
    ]);
  table.listen(() => latest.cause !== "elsewhere" && channel.postMessage("table"));
  settings.listen(() => settingsStored().then(() => channel.postMessage("settings")));
  channel.addEventListener("message", ({ data }) => catchUp(data));
  document.addEventListener("visibilitychange", () => catchUp());
  window.addEventListener("focus", () => catchUp());
  // This request is tried until it gets through, and so also finds out when the host is back.
  online.listen((isBack) => isBack || catchUp());
}
