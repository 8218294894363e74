/** Whether the position on show can be won, and the chip that says so. */

import { isSettled, table, waiting } from "../game/game.js";
import { settings } from "../game/session.js";
import { language, say } from "../text/language.js";
import { byId, el, fill, setAttributes } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { standingQuestion } from "./ask.js";

export const VERDICT_ICONS = {
  winnable: "check",
  unwinnable: "cross",
  unknown: "question",
  thinking: "thinking",
  won: "check",
};

/** Set while a player who has switched the chip off asks all the same. */
export const isAskedOutright = new Signal(false);

/** A deal has no verdict until its last card, and a puzzle has its own. */
const hasChip = () => settings.value.show_verdict && !table.value.dealing && !table.value.puzzle;

export const isVerdictTold = () => hasChip() || isAskedOutright.value;

export const verdict = standingQuestion("verdict", [settings, isAskedOutright], isVerdictTold, {
  body: () => ({ reveal: isAskedOutright.value && !settings.value.show_verdict }),
  otherwise: {
    revision: -1,
    thinking: false,
    uses_stock: false,
    verdict: "unknown",
    reason: null,
    sentences: [],
    warning: [],
  },
});

/** @param {() => void} explain called when the chip is pressed */
export function startVerdict(explain) {
  byId("verdict").addEventListener("click", explain);
  verdict.start();
  follow([verdict, waiting, settings, language], drawChip);
}

/** What the chip says, as a key in the language files. */
export function verdictName() {
  if (table.value.status === "won" && isSettled()) return "won";
  return verdict.value && !verdict.value.thinking ? verdict.value.verdict : "thinking";
}

/** The verdict as an icon and words. */
export function verdictLabel() {
  const name = verdictName();
  const usesStock = name !== "thinking" && verdict.value?.uses_stock;
  const basis = usesStock && el("small", {}, say("verdicts.uses_stock"));
  return [icon(VERDICT_ICONS[name]), el("span", {}, say(`verdicts.${name}`), basis && " ", basis)];
}

function drawChip() {
  const [chip, label] = [byId("verdict"), el("span", {}, verdictLabel())];
  setAttributes(chip, { hidden: !hasChip(), "data-verdict": verdictName() });
  if (label.textContent !== chip.textContent) fill(chip, ...label.childNodes);
}
