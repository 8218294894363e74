/** How to play: the rules and the tips in pictures, and the keys. */

import { table } from "../game/game.js";
import { say } from "../text/language.js";
import { button, row, section } from "../ui/controls.js";
import { el, fill } from "../ui/dom.js";
import { closing, openDialog } from "./dialog.js";
import { helpPicture } from "./help-pictures.js";
import { rulesChoice } from "./new-game.js";

/** The topics that teach each rule set. @type {Record<string, string[]>} */
const CHAPTERS = {
  open: ["goal", "build", "lower_row", "empty"],
  classic: ["classic_goal", "stock", "classic_lower_row", "classic_build", "empty"],
};
const TIPS = ["keep", "reverse", "closing", "colours"];
/** Each action's keys. A word in lower case is a key's name in the language files. */
const KEYS = {
  cursor: ["←", "↑", "→", "↓"],
  choose: ["Enter", "space"],
  put_down: ["Esc"],
  type: ["1–8"],
  home: ["F"],
  deal: ["D"],
  undo: ["Z", "U", "Ctrl+Z"],
  redo: ["Shift+Z", "Ctrl+Y"],
  hint: ["H"],
  play_hint: ["P"],
  show_me: ["S"],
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
    const chapter = el("div", { class: "topics" });
    const teach = (/** @type {string} */ rules) => fill(chapter, CHAPTERS[rules].map(topic));
    teach(table.value.game.rules);
    return [
      row(
        rulesChoice(table.value.game.rules, teach),
        button(say("actions.learn"), closing(commands.practise), {
          icon: "learn",
          look: "primary",
        }),
      ),
      chapter,
      section(say("help.tips"), el("div", { class: "topics" }, TIPS.map(topic))),
      section(say("help.moving"), el("p", {}, say("help.about_moving"))),
      section(say("help.keys"), el("dl", { class: "keys" }, Object.entries(KEYS).map(keyLine))),
    ];
  });
}

/** @param {string} name */
const topic = (name) =>
  el(
    "article",
    {},
    el("h3", {}, say(`help.${name}.title`)),
    el("p", {}, say(`help.${name}.text`)),
    helpPicture(name),
  );

/** @param {[string, string[]]} entry */
function keyLine([action, keys]) {
  const caps = keys.map((key) => el("kbd", {}, /^[a-z]+$/.test(key) ? say(`keys.${key}`) : key));
  return el("div", {}, el("dt", {}, caps), el("dd", {}, say(`keys.${action}`)));
}
