/** A deal by hand: the card that it has stopped at, and the choices. */

import { hint } from "../coach/hint.js";
import { chooseInDeal } from "../game/actions.js";
import { table } from "../game/game.js";
import { cardFace } from "../table/card-face.js";
import { frames, skipFrames } from "../table/view.js";
import { language, say } from "../text/language.js";
import { capitalised, spoken, written } from "../text/words.js";
import { button } from "../ui/controls.js";
import { fill, setAttributes } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { symbol } from "../ui/sprites.js";
import { dock } from "./dock.js";

/** @import { ChoiceView } from "../game/types.js" */

const panel = dock("dealing");
setAttributes(panel.picture, { "data-print": "small", "aria-hidden": "true" });

let shown = "";

export const startDealing = () => follow([table, frames, hint, language], draw);

function draw() {
  const { dealing, revision } = table.value;
  const isFlying = frames.value.length > 0;
  const wanted = JSON.stringify([revision, isFlying, hint.value?.choice, language.value]);
  if (wanted === shown) return;
  shown = wanted;
  if (!dealing) return panel.show(null);
  fill(panel.picture, isFlying ? symbol("back", "back") : cardFace(dealing.card));
  if (isFlying) {
    return panel.show({
      text: say("dealing.dealing"),
      actions: [button(say("dealing.hurry"), skipFrames)],
    });
  }
  const sentences = hint.value?.sentences ?? [dealing.question];
  panel.show({ text: written(...sentences), actions: dealing.choices.map(offer) });
}

/** @param {ChoiceView} view */
function offer({ choice, label, detail }) {
  const look = choice === hint.value?.choice ? "primary" : "";
  const name = capitalised(spoken(label));
  const act = () => chooseInDeal(choice);
  if (detail) return button(name, act, { look, detail: spoken(detail) });
  return setAttributes(button(choice.slice(1), act, { look: `${look} numeral` }), {
    "aria-label": name,
  });
}
