/** A deal by hand: the card that it has stopped at, and the choices. */

import { chooseInDeal } from "../game/actions.js";
import { table } from "../game/game.js";
import { FOUNDATIONS } from "../game/scene.js";
import { doing } from "../game/state.js";
import { cardFace } from "../table/card-face.js";
import { frames, skipFrames } from "../table/view.js";
import { say } from "../text/language.js";
import { capitalised, spoken, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { symbol } from "../ui/sprites.js";
import { taskTitle } from "./task.js";

/** @import { ChoiceView } from "../game/types.js" */

/** @returns {import("../screen.js").Layer | null} */
export function dealingLayer() {
  const { dealing, task } = table.value;
  if (!dealing) return null;
  const heading = { name: say("dealers.hand.name"), title: task && taskTitle(task) };
  if (frames.value.length) {
    const actions = [button(say("dealing.hurry"), skipFrames)];
    return {
      dock: { ...heading, picture: symbol("back", "back"), text: say("dealing.dealing"), actions },
    };
  }
  const { sentences = [dealing.question], choice } = doing("hint")?.answer ?? {};
  const text = [
    ...(task ? [...written(...task.sentences), el("br")] : []),
    ...written(...sentences),
  ];
  const place = choice === "leave" ? dealing.pile : FOUNDATIONS.find((it) => it === choice);
  const actions = dealing.choices.map((view) => offer(view, view.choice === choice));
  return {
    dock: { ...heading, picture: cardFace(dealing.card), text, actions },
    advice: place ? { move: { from: place, to: null } } : null,
  };
}

/** @param {ChoiceView} view @param {boolean} isAdvised */
function offer({ choice, label, detail }, isAdvised) {
  const look = isAdvised ? "primary" : "";
  const name = capitalised(spoken(label));
  const act = () => chooseInDeal(choice);
  if (detail) return button(name, act, { look, detail: spoken(detail) });
  return button(choice.slice(1), act, { look: `${look} numeral`, "aria-label": name });
}
