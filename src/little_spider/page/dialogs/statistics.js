/** The statistics of one rule set. */

import { get } from "../game/api.js";
import { settled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { duration, percent } from "../text/words.js";
import { section, tiles } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { winRateChart } from "./chart.js";
import { openDialog } from "./dialog.js";
import { rulesChoice } from "./rules-choice.js";

/** @import { Group, Statistics, Wins } from "../game/types.js" */

/** Fewer games show no trend. */
const FEWEST_IN_A_CHART = 3;

export function openStatistics() {
  let rules = table.value.game.rules;
  const report = el("div", { class: "report" });
  const load = async (chosen = rules) => {
    rules = chosen;
    await settled();
    const statistics = await get("statistics", { rules: chosen });
    if (chosen === rules) fill(report, figures(statistics));
  };
  openDialog("statistics", () => {
    load();
    return [rulesChoice(rules, load), report];
  });
}

/** @param {Statistics} statistics */
function figures(statistics) {
  const { played, trend } = statistics;
  if (!played) return el("p", { class: "nothing" }, say("statistics.none"));
  const chart =
    trend.length >= FEWEST_IN_A_CHART && section(say("statistics.trend"), winRateChart(trend));
  return [
    totals(statistics),
    records(statistics),
    groups("by_grade", statistics.by_grade, (name) => say(`grades.${name}`)),
    groups("by_dealer", statistics.by_dealer, (name) => say(`dealers.${name}.name`)),
    chart,
  ];
}

/** The win rate leaves out games that are still in progress. @param {Statistics} statistics */
function totals({ played, finished, won, streak, best_streak }) {
  const counts = {
    played,
    won,
    win_rate: finished ? percent(won / finished) : "–",
    streak,
    best_streak,
  };
  const unfinished =
    played > finished && say("statistics.unfinished", { count: played - finished });
  const figures = tiles(counts, (name) => say(`statistics.${name}`));
  return el("div", {}, figures, unfinished && el("p", { class: "small-print" }, unfinished));
}

/** @param {Statistics} statistics */
function records({ unaided, helped }) {
  /** @param {string} name @param {Wins} wins */
  const line = (name, { won, best_seconds, fewest_moves }) => [
    say(`statistics.${name}`),
    won,
    best_seconds === null ? "–" : duration(best_seconds),
    fewest_moves ?? "–",
  ];
  return figureTable(
    ["wins", "won", "best_time", "fewest_moves"],
    [line("unaided", unaided), line("helped", helped)],
  );
}

/** @param {string} title @param {Group[]} found @param {(name: string) => string} nameOf */
const groups = (title, found, nameOf) =>
  found.length > 0 &&
  figureTable(
    [title, "played", "won", "unaided"],
    found.map(({ name, played, won, unaided }) => [nameOf(name), played, won, unaided]),
  );

/** @param {string[]} columns keys in the language files @param {(string | number)[][]} lines */
function figureTable(columns, lines) {
  const headings = columns.map((name) => el("th", { scope: "col" }, say(`statistics.${name}`)));
  const rows = lines.map(([name, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, String(name)),
      cells.map((cell) => el("td", {}, String(cell))),
    ),
  );
  return el(
    "table",
    { class: "records" },
    el("thead", {}, el("tr", {}, headings)),
    el("tbody", {}, rows),
  );
}
