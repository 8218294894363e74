/** The statistics and history of one rule set, and all games as a file. */

import { get, post } from "../game/api.js";
import { refresh, settled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { duration, percent } from "../text/words.js";
import { button, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { chooseFile, saveFile } from "../ui/files.js";
import { winRateChart } from "./chart.js";
import { openDialog, showInDialog } from "./dialog.js";
import { historyList } from "./history.js";
import { rulesChoice } from "./new-game.js";

/** @import { Records, Statistics } from "../game/types.js" */

export function openStatistics() {
  let rules = table.value.game.rules;
  const report = el("div", { class: "report" });
  const load = async (chosen = rules) => {
    rules = chosen;
    await settled();
    const [statistics, history] = await Promise.all([
      /** @type {Promise<Statistics>} */ (get(`statistics?rules=${chosen}`)),
      historyList(chosen),
    ]);
    if (chosen === rules) fill(report, figures(statistics), history);
  };
  openDialog("statistics", () => {
    load();
    return [rulesChoice(rules, load), report, archive(load)];
  });
}

/** @param {Statistics} statistics */
function figures(statistics) {
  const { played, trend } = statistics;
  if (!played) return [el("p", { class: "nothing" }, say("statistics.none"))];
  const chart = trend.length > 0 && section(say("statistics.trend"), winRateChart(trend));
  return [totals(statistics), records(statistics), chart];
}

/** @param {Statistics} statistics */
function totals({ played, won, streak, best_streak }) {
  const counts = { played, won, win_rate: percent(won / played), streak, best_streak };
  const tiles = Object.entries(counts).map(([name, figure]) =>
    el(
      "div",
      { "data-figure": name },
      el("dt", {}, say(`statistics.${name}`)),
      el("dd", {}, String(figure)),
    ),
  );
  return el("dl", { class: "totals" }, tiles);
}

/** @param {Statistics} statistics */
function records({ unaided, helped }) {
  const heading = (/** @type {string} */ name, scope = "col") =>
    el("th", { scope }, say(`statistics.${name}`));
  /** @param {string} name @param {Records} record */
  const line = (name, { won, best_seconds, fewest_moves }) => {
    const cells = [won, best_seconds === null ? "–" : duration(best_seconds), fewest_moves ?? "–"];
    return el(
      "tr",
      {},
      heading(name, "row"),
      cells.map((cell) => el("td", {}, String(cell))),
    );
  };
  return el(
    "table",
    { class: "records" },
    el(
      "thead",
      {},
      el("tr", {}, el("td"), heading("won"), heading("best_time"), heading("fewest_moves")),
    ),
    el("tbody", {}, line("unaided", unaided), line("helped", helped)),
  );
}

/** @param {() => Promise<unknown>} reload */
function archive(reload) {
  const save = async () =>
    saveFile("little-spider-games.json", JSON.stringify(await get("archive")), "application/json");
  const load = async (/** @type {File} */ file) => {
    const counts = await post("archive", file);
    await Promise.all([reload(), refresh("elsewhere")]);
    showInDialog(say("statistics.imported", counts));
  };
  return section(
    say("statistics.all_games"),
    el("p", { class: "about" }, say("statistics.about_all_games")),
    row(
      button(say("statistics.export"), save, { icon: "download" }),
      button(say("statistics.import"), () => chooseFile(".json,application/json", load), {
        icon: "upload",
      }),
    ),
  );
}
