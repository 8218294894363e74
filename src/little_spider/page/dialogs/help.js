/** How to play: the rules and the tips in pictures, and the keys. */

import { table } from "../game/game.js";
import { rulesNamed } from "../game/session.js";
import { marksKey } from "../table/key.js";
import { say } from "../text/language.js";
import { button, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { openDialog } from "./dialog.js";
import { helpPicture } from "./help-pictures.js";
import { rulesChoice } from "./rules-choice.js";

const TABLE_TOPICS = ["looking", "fetching"];

/** Each action's keys. A word in lower case is a key's name in the language files. */
const KEYS = {
  cursor: ["←", "↑", "→", "↓"],
  choose: ["Enter", "space"],
  put_down: ["Esc"],
  type: ["1–8"],
  home: ["F"],
  run: ["+", "−", "*"],
  fetch: ["G"],
  look_ahead: ["L"],
  keep: ["K"],
  rescue: ["B"],
  open_pile: ["O"],
  deal: ["D"],
  dealing: ["T", "L", "1–4"],
  undo: ["Z", "U", "Ctrl+Z"],
  redo: ["Shift+Z", "Ctrl+Y"],
  hint: ["H"],
  play_hint: ["P"],
  show_me: ["S"],
  analyse: ["E"],
  verdict: ["V"],
  finish: ["A"],
  read: ["R"],
  new_game: ["N"],
  menu: ["M"],
  help: ["?"],
};

/** @param {import("../commands.js").Commands} commands */
export function openHelp(commands) {
  openDialog("help", () => {
    const [chapter, tips] = [el("div"), el("div")];
    const teach = (/** @type {string} */ rules) => {
      fill(chapter, topics(rulesNamed(rules).topics));
      fill(tips, topics(rulesNamed(rules).tips));
    };
    teach(table.value.game.rules);
    return [
      row(
        rulesChoice(table.value.game.rules, teach),
        button(say("actions.learn"), commands.path, { icon: "learn", look: "primary" }),
      ),
      chapter,
      section(say("help.table"), topics(TABLE_TOPICS)),
      section(say("marks.title"), marksKey()),
      section(say("help.tips"), tips),
      section(
        say("help.moving"),
        el("p", {}, say("help.about_moving")),
        el("p", {}, say("help.about_runs")),
      ),
      section(say("help.keys"), el("dl", { class: "keys" }, Object.entries(KEYS).map(keyLine))),
    ];
  });
}

/** @param {string[]} names */
const topics = (names) => el("div", { class: "topics columns" }, names.map(helpTopic));

/** @param {string} name */
const helpTopic = (name) =>
  el(
    "article",
    { class: "well" },
    el("h3", {}, say(`help.${name}.title`)),
    el("p", {}, say(`help.${name}.text`)),
    helpPicture(name),
  );

/** @param {[string, string[]]} entry */
function keyLine([action, keys]) {
  const caps = keys.map((key) => el("kbd", {}, /^[a-z]+$/.test(key) ? say(`keys.${key}`) : key));
  return el("div", {}, el("dt", {}, caps), el("dd", {}, say(`keys.${action}`)));
}
