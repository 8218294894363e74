/** Choosing the next game: the rules, then a graded deal, today's, any deal or one by name. */

import { newGame } from "../game/actions.js";
import { get } from "../game/api.js";
import { today } from "../game/clock.js";
import { table } from "../game/game.js";
import { changeSettings, rulesNamed, session, settings } from "../game/session.js";
import { say } from "../text/language.js";
import { dateInWords } from "../text/words.js";
import { button, choice, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closeAfter, closing, openDialog } from "./dialog.js";
import { rulesChoice } from "./rules-choice.js";

const ANY = "any";

/** @param {import("../commands.js").Commands} commands */
export function openNewGame(commands) {
  openDialog("new_game", () => {
    const deals = el("div", { class: "deals" });
    const offerDeals = (/** @type {string} */ rules) =>
      fill(
        deals,
        el("p", { class: "about" }, say(`rules.${rules}.about`)),
        winnableDeals(rules),
        anyDeal(rules),
        namedDeal(rules),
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
        button(say("board_text.title"), commands.boardText, { icon: "copy", look: "plain" }),
      ),
    ];
  });
}

/** The grade played last has the focus, so that N and Enter start another like it.
 * @param {string} grade @param {string} detail @param {() => object} body */
function gradeButton(grade, detail, body) {
  const start = async () => {
    if (await closeAfter(newGame("random", body()))) await changeSettings({ grade });
  };
  const element = button(say(`grades.${grade}`), start, { look: `option ${grade}`, detail });
  element.autofocus = grade === (settings.value.grade || session.grades[0]);
  return element;
}

/** @param {string} rules */
function winnableDeals(rules) {
  const detail = dateInWords(today(), { day: "numeric", month: "long" });
  const daily = button(say("game.daily"), () => closeAfter(newGame("daily", { rules })), {
    look: "option daily",
    detail,
  });
  get("daily", { rules, today: today() }).then(({ today: { state } }) => {
    daily.dataset.state = state;
    if (state !== "open")
      daily.querySelector("small")?.replaceChildren(say(`daily.states.${state}`));
  });
  const grades = session.grades.map((grade) =>
    gradeButton(grade, say(`grades.about_${grade}`), () => ({ rules, grade })),
  );
  return section(say("new_game.winnable"), el("div", { class: "options" }, grades, daily));
}

/** The choice of dealer stands with the one button that it applies to. @param {string} rules */
function anyDeal(rules) {
  const { dealers } = rulesNamed(rules);
  const chosen = () => dealers.find((name) => name === settings.value.dealer) ?? dealers[0];
  const about = el("p", { class: "about" });
  const explain = () =>
    fill(about, say(chosen() ? `dealers.${chosen()}.about` : `rules.${rules}.odds`));
  const options = dealers.map((value) => ({ value, label: say(`dealers.${value}.name`) }));
  const dealerChoice = choice(say("new_game.dealer"), options, chosen(), (dealer) => {
    changeSettings({ dealer });
    explain();
  });
  explain();
  return section(
    say("new_game.other"),
    el(
      "div",
      { class: "any-deal" },
      gradeButton(ANY, say("grades.about_any"), () => ({ rules, grade: null, dealer: chosen() })),
      el("div", {}, dealers.length > 0 && dealerChoice, about),
    ),
  );
}

/** @param {string} rules */
function namedDeal(rules) {
  const name = el("input", {
    id: "deal-number",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    inputmode: rulesNamed(rules).choose_aces ? null : "numeric",
    placeholder: say(
      rulesNamed(rules).choose_aces ? "new_game.name_example" : "new_game.number_example",
    ),
  });
  const form = el(
    "form",
    { class: "by-number" },
    el("label", { for: name.id }, say("new_game.number")),
    name,
    el("button", { class: "button" }, say("new_game.play")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const isLink = name.value.includes("deal=");
    const deal = name.value.replace(/[\s#]/g, "").slice(0, 100);
    closeAfter(isLink ? newGame("text", { text: name.value }) : newGame("deal", { deal, rules }));
  });
  return form;
}
