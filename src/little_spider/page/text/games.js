/** A game in a few words. */

import { rulesNamed, session } from "../game/session.js";
import { say } from "./language.js";
import { spoken } from "./words.js";

/** "Classic", "Daily deal", "Red aces". The default rules go without saying.
 * @param {{rules: string, kinds: import("../game/types.js").Phrase[]}} game */
export const kindsOf = ({ rules, kinds }) => [
  ...(rulesNamed(rules) === session.rules[0] ? [] : [say(`rules.${rules}.name`)]),
  ...kinds.map((kind) => spoken(kind)),
];

/** What the header calls a game. The name of its deal is kept for sharing.
 * @param {import("../game/types.js").GameView} game */
export const labelOf = ({ rules, label }) => kindsOf({ rules, kinds: [label] }).join(" · ");
