/** The statistics of one rule set. */

import { table } from "../game/game.js";
import { rulesNamed } from "../game/session.js";
import { say } from "../text/language.js";
import { duration, percent } from "../text/words.js";
import { section, tiles } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { slipsChart } from "./chart.js";
import { awaited, getSettled, openDialog } from "./dialog.js";
import { playedRulesChoice } from "./rules-choice.js";

/** @import { Group, Statistics, Wins } from "../game/types.js" */

export function openStatistics() {
  openDialog("statistics", () => {
    const report = el("div", { class: "group" });
    /** @param {string} rules */
    const show = (rules) => fill(report, awaited(getSettled("statistics", { rules }), figures));
    return [playedRulesChoice(table.value.game.rules, show), show(table.value.game.rules)];
  });
}

/** @param {Statistics} statistics */
function figures(statistics) {
  const { played, short } = statistics;
  const { dealers } = rulesNamed(statistics.rules);
  if (!played && !short.finished)
    return el("p", { class: "nothing about well" }, say("statistics.none"));
  const shortGames = { played: short.finished, won: short.won, flawless: short.flawless };
  const byDealer = statistics.by_dealer.filter(({ name }) => dealers.includes(name));
  return [
    played > 0 && section(say("statistics.full"), totals(statistics), chart(statistics, false)),
    short.finished > 0 &&
      section(say("statistics.short"), tiles(shortGames, labelOf), chart(statistics, true)),
    statistics.won > 0 && records(statistics),
    groups("by_grade", statistics.by_grade, (name) => say(`grades.${name}`)),
    groups("by_dealer", byDealer, (name) => say(`dealers.${name}.name`)),
  ];
}

/** @param {string} name */
const labelOf = (name) => say(`statistics.${name}`);

/** Short games have a chart of their own, as they would flatter a player among the full ones.
 * @param {Statistics} statistics @param {boolean} isShort */
function chart({ slips }, isShort) {
  const counts = slips.filter(({ is_short }) => is_short === isShort).map((game) => game.slips);
  return counts.length > 0 && slipsChart(counts);
}

/** The win rate leaves out games that are still in progress. @param {Statistics} statistics */
function totals({ played, finished, won, flawless, streak, best_streak }) {
  const counts = { played, won, flawless, win_rate: finished ? percent(won / finished) : "–" };
  const notes = [
    best_streak > 0 && say("statistics.streaks", { count: streak, best: best_streak }),
    played > finished && say("statistics.unfinished", { count: played - finished }),
  ];
  return [tiles(counts, labelOf), el("small", {}, notes.filter(Boolean).join(" "))];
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
