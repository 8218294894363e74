/** A hint's goal and its move, in words. */

import { route, written } from "../text/words.js";
import { el } from "../ui/dom.js";

/** @import { HintView } from "../game/types.js" */

/** "6♣ onto 7♦, to free 5♥." @param {HintView} hint */
export const moveInWords = ({ move, sentences }) => [
  ...written(...sentences),
  move?.to ? el("span", { class: "unseen" }, ` (${route(move)})`) : "",
];

/** What the goal is good for, if the coach can tell. @param {HintView} hint */
export const reasonInWords = ({ goal }) => written(...(goal?.reason ?? []));
