/** The slips of the latest games, as a bar for each. */

import { language, say } from "../text/language.js";
import { el } from "../ui/dom.js";

/** The average of this many games is compared with that of as many before them. */
const RECENT = 10;
const LOWEST_SCALE = 3;

/** @param {number[]} slips of each game, the oldest first */
export function slipsChart(slips) {
  const top = Math.max(LOWEST_SCALE, ...slips);
  const bars = slips.map((count) => {
    const bar = el("i", { class: !count && "none" });
    bar.style.height = `${(100 * count) / top}%`;
    return bar;
  });
  const label = say("statistics.chart", { slips: slips.join(", ") });
  return el(
    "figure",
    { class: "chart" },
    el("small", { class: "scale", "aria-hidden": "true" }, el("span", {}, `${top}`), "0"),
    el("div", { class: "bars", role: "img", "aria-label": label }, bars),
    el("figcaption", {}, trend(slips)),
  );
}

/** @param {number[]} slips */
function trend(slips) {
  const count = Math.min(RECENT, Math.floor(slips.length / 2));
  if (count < 2) return say("statistics.average", { slips: average(slips) });
  const [now, before] = [slips.slice(-count), slips.slice(-2 * count, -count)].map(average);
  return say("statistics.trend", { count, now, before });
}

/** @param {number[]} numbers */
function average(numbers) {
  const mean = numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
  return mean.toLocaleString(language.value, { maximumFractionDigits: 1 });
}
