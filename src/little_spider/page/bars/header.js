/** The header: what kind of game this is, how far it has come, and the verdict's chip. */

import { isExercise, showsVerdict, verdict } from "../coach/answers.js";
import { verdictLabel, verdictName } from "../coach/verdict.js";
import { commands } from "../commands.js";
import { seconds } from "../game/clock.js";
import { isLookingAhead, preview, shownTable, table, waiting } from "../game/game.js";
import { settings } from "../game/session.js";
import { state } from "../game/state.js";
import { labelOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken } from "../text/words.js";
import { el, revise } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { symbol } from "../ui/sprites.js";
import { remark } from "./failures.js";

const header = /** @type {Element} */ (document.querySelector("header"));

export const startHeader = () =>
  follow([waiting, preview, state, verdict, settings, language, seconds], draw);

function draw() {
  const name = [symbol("spider", "logo"), el("span", {}, "Little Spider")];
  revise(header, el("h1", { translate: "no" }, name), game(), count(), chip());
  document.title = `${spoken(table.value.game.title)} · Little Spider`;
}

function game() {
  const { game: about, move_count } = table.value;
  const time = el("span", { id: "time" }, duration(seconds.value));
  const progress = el(
    "small",
    { hidden: isExercise() },
    el("span", { id: "move-count" }, String(move_count)),
    ` ${say("bar.moves", { count: move_count })}`,
    settings.value.show_clock ? [" · ", time] : null,
  );
  return el("p", { class: "game" }, el("b", { id: "game-kind" }, labelOf(about)), progress);
}

/** The breaks are counted while there are any, and from then on the cards that are left. */
function count() {
  const { breaks, cards_left, status } = shownTable();
  const breaksLeft = settings.value.mark_breaks && breaks?.length;
  const [name, number] = breaksLeft ? ["breaks", Number(breaksLeft)] : ["cards_left", cards_left];
  const hidden = isExercise() || status === "dealing" || status === "won";
  const title = say(`tips.${name}`);
  // A touch screen shows no tooltip, so a tap on the count explains it.
  const onclick = () => remark(() => ({ text: title, icon: "question" }));
  const attributes = { type: "button", id: "count", "data-counts": name, hidden, title, onclick };
  const unit = el("small", {}, say(`bar.${name}`, { count: number }));
  return el("button", attributes, el("b", {}, `${number}`), " ", unit);
}

function chip() {
  const attributes = {
    type: "button",
    id: "verdict",
    class: "chip",
    title: say("tips.verdict"),
    hidden: !showsVerdict() && !isLookingAhead(),
    "aria-haspopup": "dialog",
    "data-verdict": verdictName(),
    onclick: commands.coach,
  };
  return el("button", attributes, verdictLabel());
}
