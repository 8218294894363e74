/** The daily games, a short one and a full one, with the streak and a calendar to catch up from. */

import { newGame } from "../game/actions.js";
import { today } from "../game/clock.js";
import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { capitalised, dateInWords } from "../text/words.js";
import { button, iconButton, section, stack } from "../ui/controls.js";
import { el, revise, svg } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { closeAfter, getSettled, openDialog } from "./dialog.js";
import { playedRulesChoice } from "./rules-choice.js";
import { shareResult } from "./share.js";

/** @import { CalendarView, DayView } from "../game/types.js" */
/** The rules, the month on show, and the day whose games are offered if that is not today.
 * @typedef {{rules: string, month: string, day: DayView | null}} Choice */
/** @typedef {(changes: Partial<Choice>) => unknown} Choose */

/** What marks a day in the calendar on which this game was won. */
const SIGNS = { short: "check", full: "star" };
const A_MONDAY = "2024-01-01";
const MINUTE = 60_000;

export function openDaily() {
  /** @type {Choice} */
  let choice = { rules: table.value.game.rules, month: today(), day: null };
  let shownDay = today();
  openDialog("daily", (until) => {
    const [games, month] = [el("div"), el("div")];
    /** @param {Partial<Choice>} changes */
    const choose = async (changes) => {
      // Midnight may pass, or the player may travel, while this is open.
      const newDay = shownDay !== today() && { month: today(), day: null };
      shownDay = today();
      choice = { ...choice, ...changes, ...newDay };
      const asked = choice;
      const query = { rules: asked.rules, month: asked.month, today: shownDay };
      const view = await getSettled("daily", query);
      if (asked !== choice) return;
      revise(games, gamesOfDay(view, asked));
      revise(month, ...calendar(view, asked, choose));
    };
    choose({});
    const timer = setInterval(() => shownDay !== today() && choose({}), MINUTE);
    until.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => choose({}), { signal: until });
    const rules = playedRulesChoice(choice.rules, (name) => choose({ rules: name, day: null }));
    return [el("div", { class: "daily columns" }, stack(games, rules), month)];
  });
}

/** @param {string} day @param {number} days */
function shifted(day, days, months = 0) {
  const date = new Date(`${day}T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + months, date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

/** The classic rules have no short game. @param {DayView} day */
const gamesOf = (day) => [
  ...(day.short ? [{ ...day.short, size: /** @type {const} */ ("short") }] : []),
  { ...day, size: /** @type {const} */ ("full") },
];

/** @param {{state: string}} game */
const isWon = ({ state }) => state.startsWith("won");

/** @param {CalendarView} view */
export const streakInWords = ({ streak, best_streak }) =>
  best_streak
    ? `${say("daily.streak", { count: streak })} · ${say("daily.best", { count: best_streak })}`
    : say("daily.no_streak");

/** @param {CalendarView} view @param {Choice} choice */
function gamesOfDay(view, { rules, day: chosen }) {
  const day = chosen ?? view.today;
  const first = gamesOf(day).find((game) => !isWon(game));
  const rows = gamesOf(day).map(({ size, state, result, link }) => {
    const name = say(`daily.sizes.${size}`);
    const kind = size === "full" ? day.grade && say(`grades.${day.grade}`) : say("daily.minutes");
    const play = button(name, () => closeAfter(newGame("daily", { rules, date: day.date, size })), {
      look: size === first?.size ? "option primary" : "option",
      icon: isWon({ state }) ? SIGNS[size] : "play",
      detail: state === "open" && kind ? kind : say(`daily.states.${state}`),
    });
    const share = link && (() => shareResult({ sentences: result, link }));
    return el(
      "div",
      { class: "daily-game spread", "data-size": size, "data-state": state },
      play,
      share && button(say("actions.share"), share, { icon: "share" }),
    );
  });
  const title = chosen ? dateInWords(day.date, { dateStyle: "long" }) : say("daily.today");
  return section(title, rows, el("p", { class: "about", id: "streak" }, streakInWords(view)));
}

/** @param {CalendarView} view @param {Choice} choice @param {Choose} choose */
function calendar(view, { month, day: chosen }, choose) {
  /** @param {string} key @param {string} iconName @param {number} months */
  const turn = (key, iconName, months) => {
    const to = shifted(`${month.slice(0, 8)}01`, 0, months);
    const disabled = to > view.today.date;
    return iconButton(say(key), iconName, () => choose({ month: to }), { disabled });
  };
  const title = capitalised(dateInWords(month, { month: "long", year: "numeric" }));
  const weekdays = Array.from({ length: 7 }, (_, n) =>
    el("small", { "aria-hidden": "true" }, dateInWords(shifted(A_MONDAY, n), { weekday: "short" })),
  );
  const blanks = (new Date(`${view.days[0].date}T00:00Z`).getUTCDay() + 6) % 7;
  const cells = view.days.map((day) => cell(day, view.today, chosen, choose));
  const [won, days] = [
    view.days.filter((day) => gamesOf(day).some(isWon)).length,
    view.days.length,
  ];
  const part = svg("rect", { width: `${(100 * won) / days}%`, height: "100%" });
  const bar = svg("svg", { "aria-hidden": "true" }, part);
  return [
    el(
      "div",
      { class: "months spread" },
      turn("daily.earlier", "back", -1),
      el("h3", { "aria-live": "polite" }, title),
      turn("daily.later", "forward", 1),
    ),
    el("small", { class: "month-won spread" }, bar, say("daily.month", { won, days })),
    el(
      "div",
      { class: "calendar" },
      weekdays,
      Array.from({ length: blanks }, () => el("i")),
      cells,
    ),
  ];
}

/** @param {DayView} day @param {DayView} present
 * @param {DayView | null} chosen @param {Choose} choose */
function cell(day, present, chosen, choose) {
  const isToday = day.date === present.date;
  const games = gamesOf(day);
  const states = games.map(
    ({ size, state }) => `${say(`daily.sizes.${size}`)}: ${say(`daily.states.${state}`)}.`,
  );
  const signs = games.flatMap((game) =>
    isWon(game) ? icon(SIGNS[game.size]) : game.state === "begun" ? icon("pause") : [],
  );
  const attributes = {
    type: "button",
    class: "cell",
    id: `day-${day.date}`,
    "data-won": games.some(isWon),
    "aria-label": [`${dateInWords(day.date, { dateStyle: "long" })}.`, ...states].join(" "),
    "aria-current": isToday && "date",
    "aria-pressed": String(day.date === (chosen ?? present).date),
    disabled: day.state === "future",
    onclick: () => choose({ day: isToday ? null : day }),
  };
  return el("button", attributes, `${Number(day.date.slice(8))}`, el("span", {}, signs));
}
