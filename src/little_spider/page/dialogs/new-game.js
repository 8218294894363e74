/** Choosing the next game: the one that suits this player, today's, and all the others folded away. */

import { newGame } from "../game/actions.js";
import { get } from "../game/api.js";
import { today } from "../game/clock.js";
import { table } from "../game/game.js";
import { changeSettings, rulesNamed, session, settings } from "../game/session.js";
import { say } from "../text/language.js";
import { button, choice, columns, field, form, row, section, stack } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { keep, recall } from "../ui/storage.js";
import { streakInWords } from "./daily.js";
import { closeAfter, getSettled, openDialog, showInDialog } from "./dialog.js";
import { leadButton, nextOnPath } from "./path.js";
import { rulesChoice } from "./rules-choice.js";
import { stakeWarning } from "./stake.js";

/** @import { Commands } from "../commands.js" */

const ANY = "any";
const UNFOLDED = "more-games";

/** @param {Commands} commands */
export function openNewGame(commands) {
  openDialog("new_game", () => [
    stakeWarning(),
    anotherLikeThis() ?? nextOnPath(getSettled("path")),
    el("div", { class: "ways columns" }, dailyButton(commands), pathButton(commands)),
    moreGames(commands),
  ]);
}

/** Offers another game like the one on the table, if the player chose its grade, or if it has other
 * rules than the path's. */
function anotherLikeThis() {
  const { game, task } = table.value;
  const grade = game.grade ?? ANY;
  const isChosen = !task && !game.daily && grade === settings.value.grade;
  if (!isChosen && rulesNamed(game.rules) === session.rules[0]) return null;
  const detail = `${say(`grades.about_${grade}`)} · ${say(`rules.${game.rules}.name`)}`;
  const again = leadButton(say(`grades.${grade}`), detail, () => deal(game.rules, grade));
  return section(say("new_game.again"), again);
}

/** @param {string} rules */
function dealerFor(rules) {
  const { dealers } = rulesNamed(rules);
  return dealers.find((name) => name === settings.value.dealer) ?? dealers[0];
}

/** @param {string} rules @param {string} grade */
async function deal(rules, grade) {
  const kind = grade === ANY ? { grade: null, dealer: dealerFor(rules) } : { grade };
  if (await closeAfter(newGame("random", { rules, ...kind }))) await changeSettings({ grade });
}

/** @param {Commands} commands */
function dailyButton(commands) {
  const options = { look: "option", icon: "calendar", detail: "…" };
  const daily = button(say("daily.title"), commands.daily, options);
  get("daily", { rules: table.value.game.rules, today: today() }).then((view) =>
    daily.querySelector("small")?.replaceChildren(streakInWords(view)),
  );
  return daily;
}

/** @param {Commands} commands */
const pathButton = ({ path }) =>
  button(say("path.title"), path, { look: "option", icon: "learn", detail: say("path.about") });

/** @param {Commands} commands */
function moreGames(commands) {
  const deals = el("div", { class: "group" });
  const offerDeals = (/** @type {string} */ rules) =>
    fill(
      deals,
      el("p", { class: "about" }, say(`rules.${rules}.about`)),
      section(
        say("new_game.winnable"),
        columns(session.grades.map((it) => gradeButton(rules, it))),
      ),
      anyDeal(rules),
      namedDeal(rules),
    );
  offerDeals(table.value.game.rules);
  const own = row(
    button(say("own_cards.title"), commands.ownCards, { icon: "cards", look: "plain" }),
    button(say("board_text.title"), commands.boardText, { icon: "copy", look: "plain" }),
  );
  const fold = el(
    "details",
    { open: Boolean(recall(UNFOLDED)) },
    el("summary", {}, say("new_game.more")),
    stack(rulesChoice(table.value.game.rules, offerDeals), deals, own),
  );
  fold.addEventListener("toggle", () => keep(UNFOLDED, fold.open || null));
  return fold;
}

/** @param {string} rules @param {string} grade */
const gradeButton = (rules, grade) =>
  button(say(`grades.${grade}`), () => deal(rules, grade), {
    look: "tile",
    detail: say(`grades.about_${grade}`),
  });

/** The choice of dealer stands with the one button that it applies to. @param {string} rules */
function anyDeal(rules) {
  const { dealers } = rulesNamed(rules);
  const about = el("p", { class: "about" });
  const explain = () =>
    fill(about, say(dealers.length ? `dealers.${dealerFor(rules)}.about` : `rules.${rules}.odds`));
  const options = dealers.map((value) => ({ value, label: say(`dealers.${value}.name`) }));
  const dealerChoice = choice(say("new_game.dealer"), options, dealerFor(rules), (dealer) => {
    changeSettings({ dealer });
    explain();
  });
  explain();
  return section(
    say("new_game.other"),
    gradeButton(rules, ANY),
    dealers.length > 0 && dealerChoice,
    about,
  );
}

/** @param {string} rules */
function namedDeal(rules) {
  const { choose_aces } = rulesNamed(rules);
  const name = el("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    inputmode: choose_aces ? null : "numeric",
    placeholder: say(choose_aces ? "new_game.name_example" : "new_game.number_example"),
  });
  return form(field(say("new_game.number"), name), say("new_game.play"), () => {
    const deal = name.value.replace(/[\s#]/g, "").slice(0, 100);
    if (name.value.includes("=")) closeAfter(newGame("text", { text: name.value }));
    else if (deal) closeAfter(newGame("deal", { deal, rules }));
    else {
      showInDialog(say("new_game.no_number"), "bad");
      name.focus();
    }
  });
}
