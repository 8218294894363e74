/** The chip that says whether the position on the table can be won, and counts the game's slips. */

import { isLookingAhead, isSettled, table } from "../game/game.js";
import { doing } from "../game/state.js";
import { say } from "../text/language.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { verdict } from "./answers.js";

const ICONS = {
  winnable: "check",
  unwinnable: "cross",
  unknown: "question",
  thinking: "thinking",
  won: "check",
  looking: "eye",
  reviewing: "timeline",
};

/** What the chip says, as a key in the language files. A review shows other positions than the one
 * that the verdict is about. */
export function verdictName() {
  if (doing("review")) return "reviewing";
  if (isLookingAhead()) return "looking";
  if (table.value.status === "won" && isSettled()) return "won";
  if (verdict.isUnanswered) return "unknown";
  return verdict.value && !verdict.value.thinking ? verdict.value.verdict : "thinking";
}

/** The verdict as an icon and words. */
export function verdictLabel() {
  const name = verdictName();
  // The verdict that finds a slip knows of it before the table does.
  const count = Math.max(table.value.game.slips, verdict.value?.slips ?? 0);
  const usesStock = name === verdict.value?.verdict && verdict.value.uses_stock;
  const detail = usesStock ? say("verdicts.uses_stock") : count > 0 && say("bar.slips", { count });
  const words = [say(`verdicts.${name}`), detail && " ", detail && el("small", {}, detail)];
  return [icon(ICONS[name]), el("span", {}, words)];
}
