/** The chip that says whether the position on show can be won. */

import { isSettled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { byId, el, fill, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { showsVerdict, verdict } from "./answers.js";

const ICONS = {
  winnable: "check",
  unwinnable: "cross",
  unknown: "question",
  thinking: "thinking",
  won: "check",
};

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
  return [icon(ICONS[name]), el("span", {}, say(`verdicts.${name}`), basis && " ", basis)];
}

export function drawVerdict() {
  const [chip, label] = [byId("verdict"), el("span", {}, verdictLabel())];
  setAttributes(chip, { hidden: !showsVerdict(), "data-verdict": verdictName() });
  if (label.textContent !== chip.textContent) fill(chip, ...label.childNodes);
}
