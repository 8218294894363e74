/** The review's slider, over a band that is patterned by verdict. */

import { language, say } from "../text/language.js";
import { el, fill, setAttributes } from "../ui/dom.js";
import { follow } from "../ui/signal.js";

/** @import { ReviewView } from "../game/types.js" */
/** @import { Signal } from "../ui/signal.js" */

const VERDICTS = ["winnable", "unknown", "unwinnable"];

/** @param {Signal<ReviewView | null>} review @param {Signal<number>} point
 * @param {(point: number) => unknown} goTo @param {AbortSignal} until */
export function timeline(review, point, goTo, until) {
  const band = el("div", { class: "band" });
  const slider = el("input", { type: "range", min: 0, max: point.value });
  const position = el("span", { class: "position" });
  const legend = el("span", { class: "legend", "aria-hidden": "true" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  const draw = () => {
    const { spans = [], length = Number(slider.max) } = review.value ?? {};
    slider.max = String(length);
    const number = point.value;
    slider.valueAsNumber = number;
    const verdict = spans.find(({ first, last }) => first <= number && number <= last)?.verdict;
    const where = say("review.position", { number, length });
    position.textContent = `${where} · ${say(`verdicts.${verdict ?? "thinking"}`)}`;
    setAttributes(slider, {
      "aria-label": say("review.timeline"),
      "aria-valuetext": position.textContent,
    });
    fill(band, spans.map(stretch));
    fill(
      legend,
      VERDICTS.map((name) =>
        el("span", {}, el("i", { "data-verdict": name }), say(`verdicts.${name}`)),
      ),
    );
  };
  follow([review, point, language], draw, until);
  return el(
    "div",
    { class: "timeline" },
    el("div", { class: "track" }, band, slider),
    position,
    legend,
  );
}

/** @param {ReviewView["spans"][0]} span */
function stretch({ first, last, verdict }) {
  const element = el("i", { "data-verdict": verdict });
  element.style.flexGrow = String(last - first + 1);
  return element;
}
