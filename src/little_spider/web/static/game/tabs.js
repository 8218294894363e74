/** Keeps every open tab on the same game, without polling. */

import { online } from "./api.js";
import { latest, refresh, table } from "./game.js";

export function followOtherTabs() {
  const channel = new BroadcastChannel("little-spider");
  // A refusal here asks nothing of the player: their next move meets it too, and explains it.
  const catchUp = () => document.hidden || refresh("elsewhere").catch(() => {});
  table.listen(() => latest.cause !== "elsewhere" && channel.postMessage("changed"));
  channel.addEventListener("message", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  window.addEventListener("focus", catchUp);
  online.listen((isBack) => isBack && catchUp());
}
