/** The header: what kind of game this is, how far it has come, and the verdict's chip. */

import { isExercise } from "../coach/answers.js";
import { commands } from "../commands.js";
import { seconds } from "../game/clock.js";
import { preview, shownTable, table } from "../game/game.js";
import { settings } from "../game/session.js";
import { labelOf } from "../text/games.js";
import { language, say } from "../text/language.js";
import { duration, spoken } from "../text/words.js";
import { el, fill, revise } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { symbol } from "../ui/sprites.js";
import { remark } from "./failures.js";

const game = el("p", { class: "game" });
const count = el("button", { type: "button", id: "count" });
const chip = el("button", {
  type: "button",
  id: "verdict",
  class: "chip",
  "aria-haspopup": "dialog",
});

export function startHeader() {
  const name = el(
    "h1",
    { translate: "no" },
    symbol("spider", "logo"),
    el("span", {}, "Little Spider"),
  );
  fill(/** @type {Element} */ (document.querySelector("header")), name, game, count, chip);
  chip.onclick = commands.coach;
  // A touch screen shows no tooltip, so a tap on the count explains it.
  count.onclick = () => remark(() => ({ text: count.title, icon: "question" }));
  follow([table, settings, language, seconds], drawGame);
  follow([table, settings, language, preview], drawCount);
}

function drawGame() {
  const { game: about, move_count } = table.value;
  const time = el("span", { id: "time" }, duration(seconds.value));
  revise(
    game,
    el("b", { id: "game-kind" }, labelOf(about)),
    el(
      "small",
      { hidden: isExercise() },
      el("span", { id: "move-count" }, String(move_count)),
      ` ${say("bar.moves", { count: move_count })}`,
      settings.value.show_clock ? [" · ", time] : null,
    ),
  );
  document.title = `${spoken(about.title)} · Little Spider`;
  chip.title = say("tips.verdict");
}

/** The breaks are counted while there are any, and from then on the cards that are left. */
function drawCount() {
  const { breaks, cards_left, status } = shownTable();
  const breaksLeft = settings.value.mark_breaks && breaks?.length;
  const [name, number] = breaksLeft ? ["breaks", Number(breaksLeft)] : ["cards_left", cards_left];
  count.hidden = isExercise() || status === "dealing" || status === "won";
  count.title = say(`tips.${name}`);
  count.dataset.counts = name;
  revise(
    count,
    el("b", {}, `${number}`),
    " ",
    el("small", {}, say(`bar.${name}`, { count: number })),
  );
}
