/** Choosing the next game: the rules, then a graded deal, today's, any deal or one by number. */

import { newGame } from "../game/actions.js";
import { table } from "../game/game.js";
import { changeSettings, letsPlayerChooseAces, session, settings } from "../game/session.js";
import { language, say } from "../text/language.js";
import { button, choice, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closeAfter, closing, openDialog } from "./dialog.js";

const ANY = "any";
const ACES = ["dealt", "red", "black"];

/** @param {import("../commands.js").Commands} commands */
export function openNewGame(commands) {
  openDialog("new_game", () => {
    const deals = el("div", { class: "deals" });
    const offerDeals = (/** @type {string} */ rules) =>
      fill(
        deals,
        el("p", { class: "about" }, say(`rules.${rules}.about`)),
        winnableDeals(rules),
        otherDeals(rules),
      );
    offerDeals(table.value.game.rules);
    const restart = button(say("actions.restart"), closing(commands.restart), {
      icon: "restart",
      look: "plain",
    });
    restart.disabled = !table.value.move_count;
    return [
      rulesChoice(table.value.game.rules, offerDeals),
      deals,
      row(
        restart,
        button(say("own_cards.title"), commands.ownCards, { icon: "cards", look: "plain" }),
      ),
    ];
  });
}

/** @param {string} chosen @param {(rules: string) => void} choose */
export function rulesChoice(chosen, choose) {
  const options = session.rules.map(({ name }) => ({
    value: name,
    label: say(`rules.${name}.name`),
  }));
  return choice(say("new_game.rules"), options, chosen, choose);
}

/** The grade played last has the focus, so that N and Enter start another like it.
 * @param {string} grade @param {string} detail @param {() => object} body */
function gradeButton(grade, detail, body) {
  const start = async () => {
    if (await closeAfter(newGame("random", body()))) await changeSettings({ grade });
  };
  const element = button(say(`grades.${grade}`), start, {
    look: `option ${grade}`,
    detail,
  });
  element.autofocus = grade === (settings.value.grade || session.grades[0]);
  return element;
}

/** @param {string} rules */
function winnableDeals(rules) {
  const now = new Date();
  const date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 10);
  const detail = now.toLocaleDateString(language.value, { day: "numeric", month: "long" });
  const daily = button(say("game.daily"), () => closeAfter(newGame("daily", { rules, date })), {
    look: "option daily",
    detail,
  });
  const grades = session.grades.map((grade) =>
    gradeButton(grade, say(`grades.about_${grade}`), () => ({ rules, grade })),
  );
  return section(say("new_game.winnable"), el("div", { class: "options" }, grades, daily));
}

/** @param {string} rules */
function otherDeals(rules) {
  /** @type {string | null} */
  let aces = null;
  const colours = ACES.map((value) => ({ value, label: say(`new_game.aces_${value}`) }));
  const acesChoice = choice(say("new_game.aces"), colours, ACES[0], (value) => {
    aces = value === ACES[0] ? null : value;
  });

  const number = el("input", {
    id: "deal-number",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const form = el(
    "form",
    { class: "by-number" },
    el("label", { for: number.id }, say("new_game.number")),
    number,
    el("button", { class: "button" }, say("new_game.play")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    closeAfter(newGame("deal", { deal: number.value.replace(/[\s#]/g, ""), rules, aces }));
  });
  return section(
    say("new_game.other"),
    el(
      "div",
      { class: "options two" },
      gradeButton(ANY, say(`rules.${rules}.odds`), () => ({ rules, grade: null, aces })),
      form,
    ),
    letsPlayerChooseAces(rules) && acesChoice,
  );
}
