/** The review's slider, over a band that is patterned by verdict. */

import { say } from "../text/language.js";
import { el, fill, setAttributes } from "../ui/dom.js";

/** @import { Span } from "../game/types.js" */

const band = el("div", { class: "band" });
const position = el("span", { class: "position" });
export const slider = el("input", { type: "range", min: 0 });
/** It is never replaced, as that would end a drag. */
const whole = el(
  "div",
  { class: "timeline" },
  el("div", { class: "track" }, band, slider),
  position,
);

/** @param {Span[]} spans @param {number} length @param {number} number of the move on show */
export function timeline(spans, length, number) {
  const verdict = spans.find(({ first, last }) => first <= number && number <= last)?.verdict;
  const [where, how] = [
    say("review.position", { number, length }),
    say(`verdicts.${verdict ?? "thinking"}`),
  ];
  fill(position, where, el("b", { "data-verdict": verdict }, how));
  setAttributes(slider, {
    max: length,
    "aria-label": say("review.timeline"),
    "aria-valuetext": `${where}: ${how}`,
  });
  slider.valueAsNumber = number;
  fill(band, spans.map(stretch));
  return whole;
}

/** @param {Span} span */
function stretch({ first, last, verdict }) {
  const element = el("i", { "data-verdict": verdict });
  element.style.flexGrow = String(last - first + 1);
  return element;
}
