/** The choice of rule set, at the top of several screens. */

import { session } from "../game/session.js";
import { say } from "../text/language.js";
import { choice } from "../ui/controls.js";

/** @param {string} chosen @param {(rules: string) => void} choose */
export function rulesChoice(chosen, choose) {
  const options = session.rules.map(({ name }) => ({
    value: name,
    label: say(`rules.${name}.name`),
  }));
  return choice(say("new_game.rules"), options, chosen, choose);
}
