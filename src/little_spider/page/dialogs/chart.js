/** The win rate, game by game, against the half that a good player is said to beat. */

import { say } from "../text/language.js";
import { percent } from "../text/words.js";
import { el, svg } from "../ui/dom.js";

/** @import { TrendPoint } from "../game/types.js" */

const SERIES = /** @type {const} */ (["win_rate", "unaided_rate"]);
const MARKS = [1, 0.5, 0];

/** Only the lines are stretched to the dialog's width. The labels are ordinary text.
 * @param {TrendPoint[]} trend */
export function winRateChart(trend) {
  const [first, last] = [trend[0], trend[trend.length - 1]];
  const x = (/** @type {number} */ played) =>
    (played - first.played) / (last.played - first.played || 1);
  const lines = SERIES.map((series) => {
    const points = trend.map((point) => `${x(point.played)},${1 - point[series]}`);
    return svg("polyline", {
      class: series,
      points: [...points, `1,${1 - last[series]}`].join(" "),
    });
  });
  const rules = MARKS.map((y) =>
    svg("path", { class: y === 0.5 ? "half" : "rule", d: `M0 ${y}H1` }),
  );
  const label = say("statistics.chart", {
    count: last.played,
    rate: percent(last.win_rate),
    unaided: percent(last.unaided_rate),
  });
  const game = (/** @type {TrendPoint} */ { played }) =>
    el("span", {}, say("statistics.game", { number: played }));
  return el(
    "figure",
    { class: "chart", role: "img", "aria-label": label },
    el(
      "div",
      { class: "scale" },
      MARKS.map((mark) => el("span", {}, percent(mark))),
    ),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, rules, lines.reverse()),
    el("div", { class: "span" }, game(first), last !== first && game(last)),
    el(
      "div",
      { class: "legend" },
      [...SERIES, "half"].map((name) =>
        el("span", {}, el("i", { class: name }), say(`statistics.legend_${name}`)),
      ),
    ),
  );
}
