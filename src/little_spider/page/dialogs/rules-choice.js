/** The choice of rule set, at the top of several screens. */

import { openSession, session } from "../game/session.js";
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

/** The same choice, hidden from a player who has only ever played by the first rules.
 * @param {string} chosen @param {(rules: string) => void} choose */
export function playedRulesChoice(chosen, choose) {
  const element = rulesChoice(chosen, choose);
  const reveal = () => {
    const [, ...others] = session.rules;
    element.hidden = !others.some(({ name, played }) => played || name === chosen);
  };
  reveal();
  // The session is from when the page was opened, and other rules may have been played since.
  if (element.hidden) openSession().then(reveal);
  return element;
}
