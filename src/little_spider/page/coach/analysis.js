/** Every legal move as an arrow, marked with its verdict. It stays on until it is closed. */

import { isLookingAhead, latest, table } from "../game/game.js";
import { state, update } from "../game/state.js";
import { held } from "../input/hand.js";
import { say } from "../text/language.js";
import { spoken, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { analysis } from "./answers.js";

export const analyse = () => update({ isAnalysing: table.value.status === "playing" });
export const stopAnalysing = () => state.value.isAnalysing && update({ isAnalysing: false });

table.listen(({ game, status, finish }) => {
  const isOver = game.id !== latest.before.game.id || status !== "playing" || finish;
  if (isOver || isLookingAhead()) stopAnalysing();
});

/** @returns {import("../screen.js").Layer | null} */
export function analysisLayer() {
  if (!state.value.isAnalysing) return null;
  const { moves = [], sentences } = analysis.value ?? {};
  const each = moves.map(
    ({ words, verdict }) => `${spoken(words)}: ${say(`analysis.${verdict}`)}.`,
  );
  const text = [
    ...(sentences ? written(...sentences) : [say("verdicts.thinking")]),
    el("span", { class: "unseen" }, ` ${each.join(" ")}`),
  ];
  const actions = [button(say("actions.close"), stopAnalysing)];
  const aside = say("analysis.pick_up");
  const judged = moves.filter(({ move }) => !held.value || move.from === held.value.place);
  return { note: { text, aside, icon: "fork", tone: "advice", actions }, advice: { judged } };
}
