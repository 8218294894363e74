/** The daily deals: today's, the streak, and a calendar of days to catch up on. */

import { newGame } from "../game/actions.js";
import { get } from "../game/api.js";
import { today } from "../game/clock.js";
import { settled, table } from "../game/game.js";
import { say } from "../text/language.js";
import { capitalised, dateInWords } from "../text/words.js";
import { button, iconButton } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { closeAfter, openDialog } from "./dialog.js";
import { playedRulesChoice } from "./rules-choice.js";
import { resultToCopy } from "./share.js";

/** @import { CalendarView, DayView } from "../game/types.js" */

/** @type {Partial<Record<DayView["state"], string>>} */
const SIGNS = { won: "star", won_helped: "check", begun: "pause" };
const A_MONDAY = "2024-01-01";
const MINUTE = 60_000;

export function openDaily() {
  let { rules } = table.value.game;
  let month = today();
  openDialog("daily", (until) => {
    const [head, days, result] = [
      el("div", { class: "today" }),
      el("div", { class: "calendar" }),
      el("div"),
    ];
    const title = el("h3", { "aria-live": "polite" });
    const turn = (/** @type {number} */ months) => {
      month = shifted(`${month.slice(0, 8)}01`, 0, months);
      return load();
    };
    const later = iconButton(say("daily.later"), "forward", () => turn(1));
    const play = (/** @type {string} */ date) => closeAfter(newGame("daily", { rules, date }));
    let shownDay = "";
    const load = async () => {
      // A calendar that shows today goes along with it into another month.
      if (shownDay !== today() && shownDay.startsWith(month.slice(0, 7))) month = today();
      const query = { rules, today: today(), month };
      await settled();
      const view = await get("daily", query);
      if (query.rules !== rules || query.month !== month) return;
      shownDay = query.today;
      fill(head, summary(view, play));
      fill(title, capitalised(dateInWords(month, { month: "long", year: "numeric" })));
      fill(days, calendar(view, play));
      later.disabled = month.slice(0, 7) >= shownDay.slice(0, 7);
      const won = view.today.result.length > 0 && view.today;
      fill(result, won && resultToCopy({ sentences: won.result, link: won.link })).hidden = !won;
    };
    load();
    // Midnight may pass, or the player may travel, while this is open.
    const timer = setInterval(() => shownDay !== today() && load(), MINUTE);
    until.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", load, { signal: until });
    const choose = (/** @type {string} */ chosen) => {
      rules = chosen;
      load();
    };
    const months = el(
      "div",
      { class: "months" },
      iconButton(say("daily.earlier"), "back", () => turn(-1)),
      title,
      later,
    );
    const first = el("div", { class: "deals" }, head, result, playedRulesChoice(rules, choose));
    return [first, el("div", {}, months, days, legend())];
  });
}

/** @param {string} day @param {number} days */
function shifted(day, days, months = 0) {
  const date = new Date(`${day}T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** "Medium · 3 days in a row" @param {CalendarView} view */
export const todayInBrief = ({ today: { grade, state }, streak }) =>
  [
    grade && say(`grades.${grade}`),
    state !== "open" && say(`daily.states.${state}`),
    streak && say("daily.streak", { count: streak }),
  ]
    .filter(Boolean)
    .join(" · ");

/** @param {CalendarView} view @param {(date: string) => unknown} play */
function summary(view, play) {
  const { date, state } = view.today;
  const isWon = state.startsWith("won");
  const streaks = [
    say("daily.streak", { count: view.streak }),
    say("daily.best", { count: view.best_streak }),
  ];
  return [
    el(
      "p",
      { "data-state": state },
      el("strong", {}, say("daily.today", { state: todayInBrief({ ...view, streak: 0 }) })),
      el(
        "span",
        { class: "about" },
        view.best_streak ? streaks.join(" · ") : say("daily.no_streak"),
      ),
    ),
    button(say(`daily.play.${isWon ? "won" : state}`), () => play(date), {
      look: isWon ? "" : "primary",
    }),
  ];
}

/** @param {CalendarView} view @param {(date: string) => unknown} play */
function calendar({ days, today: now }, play) {
  const weekdays = Array.from({ length: 7 }, (_, n) =>
    el("span", { "aria-hidden": "true" }, dateInWords(shifted(A_MONDAY, n), { weekday: "short" })),
  );
  const cells = days.map(({ date, state }) => {
    const name = `${dateInWords(date, { dateStyle: "long" })}: ${say(`daily.states.${state}`)}`;
    const sign = SIGNS[state];
    const cell = el(
      "button",
      {
        type: "button",
        "data-state": state,
        "aria-label": name,
        "aria-current": date === now.date && "date",
        disabled: state === "future",
      },
      String(Number(date.slice(8))),
      sign && icon(sign),
    );
    cell.addEventListener("click", () => play(date));
    return cell;
  });
  cells[0].style.gridColumnStart = String(new Date(`${days[0].date}T00:00Z`).getUTCDay() || 7);
  return [...weekdays, ...cells];
}

const legend = () =>
  el(
    "p",
    { class: "legend" },
    Object.entries(SIGNS).map(([state, sign]) =>
      el("span", {}, icon(sign), say(`daily.states.${state}`)),
    ),
  );
