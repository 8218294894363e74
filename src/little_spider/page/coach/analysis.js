/** Every legal move's verdict, on the card that would move. It stays on until it is closed. */

import { showNote } from "../bars/note.js";
import { table } from "../game/game.js";
import { FOUNDATIONS } from "../game/scene.js";
import { labelPlaces } from "../table/places.js";
import { language, say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { REVEALING, standingQuestion } from "./ask.js";
import { VERDICT_ICONS } from "./verdict.js";

/** @import { MoveVerdict } from "../game/types.js" */

export const isAnalysing = new Signal(false);

const analysis = standingQuestion(
  "analysis",
  [isAnalysing],
  () => isAnalysing.value && isInPlay(),
  REVEALING,
);
const isInPlay = () => table.value.status === "playing";

export const analyse = () => isAnalysing.set(isInPlay());
export const stopAnalysing = () => isAnalysing.value && isAnalysing.set(false);

export function startAnalysis() {
  let game = table.value.game.id;
  table.listen((now) => {
    if (now.game.id !== game || !isInPlay() || now.finish) stopAnalysing();
    game = now.game.id;
  });
  analysis.start();
  follow([analysis, isAnalysing, language], draw);
}

function draw() {
  const { moves = [], sentences } = analysis.value ?? {};
  labelPlaces((place) => moves.filter(({ move }) => move.from === place).map(label));
  const each = moves.map(
    ({ words, verdict }) => `${spoken(words)}: ${say(`analysis.${verdict}`)}.`,
  );
  showNote("analysis", () =>
    isAnalysing.value
      ? {
          text: [
            ...(sentences ? written(...sentences) : [say("verdicts.thinking")]),
            el("span", { class: "unseen" }, ` ${each.join(" ")}`),
          ],
          icon: "fork",
          tone: "advice",
          actions: [button(say("actions.close"), stopAnalysing)],
        }
      : null,
  );
}

/** The verdict's sign, and the target's number or a flag for a foundation. @param {MoveVerdict} entry */
function label({ move: { to }, verdict }) {
  const target = FOUNDATIONS.includes(to ?? "") ? icon("flag") : to;
  const attributes = { "data-verdict": verdict, "data-to": to };
  return el("span", attributes, icon(VERDICT_ICONS[verdict]), target);
}
