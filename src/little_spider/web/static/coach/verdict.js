/** Whether the position on show can be won, and the chip that says so. */

import { isSettled, table, waiting } from "../game/game.js";
import { settings } from "../game/session.js";
import { language, say } from "../text/language.js";
import { byId, el, fill, setAttributes } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { ask } from "./ask.js";

/** @import { Judgement } from "../game/types.js" */

const ICONS = {
  winnable: "check",
  unwinnable: "cross",
  unknown: "question",
  thinking: "thinking",
  won: "check",
};

/** Null while the coach is thinking, or has not been asked. */
export const verdict = new Signal(/** @type {Judgement | null} */ (null));
/** Set while a player who has switched the chip off asks all the same. */
export const isAskedOutright = new Signal(false);

let asking = new AbortController();
/** @type {number | null} */
let askedAbout = null;

/** @param {() => void} explain called when the chip is pressed */
export function startVerdict(explain) {
  byId("verdict").addEventListener("click", explain);
  table.listen(keepUp);
  follow([waiting, settings, isAskedOutright], keepUp);
  follow([verdict, settings, language], drawChip);
}

async function keepUp() {
  const isWanted = isSettled() && (settings.value.show_verdict || isAskedOutright.value);
  const revision = isWanted ? table.value.revision : null;
  if (revision === askedAbout) return;
  askedAbout = revision;
  asking.abort();
  asking = new AbortController();
  verdict.set(null);
  if (!isWanted) return;
  const { signal } = asking;
  // If the coach cannot answer, nothing is known, and play goes on undisturbed.
  const answer = await ask("verdict", { until: signal }).catch(() => ({
    verdict: "unknown",
    uses_stock: false,
  }));
  if (answer && !signal.aborted) verdict.set(answer);
}

/** What the chip says, as a key in the language files. */
export const verdictName = () =>
  table.value.status === "won" && isSettled() ? "won" : (verdict.value?.verdict ?? "thinking");

/** The verdict as an icon and words. */
export function verdictLabel() {
  const name = verdictName();
  const basis = verdict.value?.uses_stock && el("small", {}, say("verdicts.uses_stock"));
  return [icon(ICONS[name]), el("span", {}, say(`verdicts.${name}`), basis && " ", basis)];
}

function drawChip() {
  const chip = setAttributes(byId("verdict"), {
    hidden: !settings.value.show_verdict,
    "data-verdict": verdictName(),
  });
  fill(chip, verdictLabel());
}
