/** The pictures in How to play, laid out with the table's own cards. */

import { cardFace } from "../table/card-face.js";
import { el } from "../ui/dom.js";
import { icon, symbol } from "../ui/sprites.js";

/**
 * A picture is rows of words. A word is a card, a pile ("9S+8H", top card last), a foundation
 * ("[5C]"), or one of the signs below. A star after a card marks it as a closing card.
 * @type {Record<string, string[]>}
 */
const PICTURES = {
  goal: ["[AS] yes [2S] dots [KS]", "[KH] yes [QH] dots [AH]"],
  build: ["7H yes 8C . 7H yes 6S", "KD yes AC . 7H no 9D"],
  lower_row: ["[4C] . [JD] [9H]", "up . . astray", "5C . 8H ."],
  empty: ["QS no closed"],
  classic_goal: ["[AS] [AC] . [KH] [KD]"],
  stock: ["stock yes 4D JS 9C 2H"],
  classic_build: ["7H yes 8C . KD yes AC"],
  keep: ["[5S] . 9D+7H yes 6S"],
  closing: ["KS*+4D+9C+2H dots KS yes [QS]"],
  colours: ["KS*+4D+9C . [AS] [AC]"],
  set_up: ["[AS]", "up", "KS*+4D+9C"],
  looking: ["eye 9D+7H yes 6S back"],
  fetching: ["6C+7H+8D yes 9S . [5C]"],
  reverse: ["8C+7C+6C yes [5C]"],
};
PICTURES.classic_lower_row = PICTURES.lower_row;

/** @type {Record<string, () => Element>} */
const SIGNS = {
  ".": () => el("span"),
  yes: () => el("span", { class: "sign", "data-tone": "good" }, icon("arrow")),
  up: () => el("span", { class: "sign up", "data-tone": "good" }, icon("arrow")),
  no: () => el("span", { class: "sign", "data-tone": "bad" }, icon("cross")),
  astray: () =>
    el("span", { class: "sign astray", "data-tone": "bad" }, icon("arrow"), icon("cross")),
  eye: () => el("span", { class: "sign" }, icon("eye")),
  back: () => el("span", { class: "sign" }, icon("undo")),
  dots: () => el("span", { class: "sign" }, "…"),
  closed: () => el("span", { class: "slot empty closed" }, icon("closed")),
  stock: () => symbol("back", "back"),
};

/** The text beside a picture says all that it shows, so a screen reader passes it by.
 * @param {string} name */
export function helpPicture(name) {
  const rows = PICTURES[name].map((line) => line.split(" "));
  const picture = el(
    "div",
    { class: "help-picture", "data-print": "small", "aria-hidden": "true" },
    rows.flat().map(draw),
  );
  picture.style.gridTemplateColumns = `repeat(${rows[0].length}, auto)`;
  return picture;
}

/** @param {string} name */
function face(name) {
  const card = cardFace(name.slice(0, 2));
  card.classList.toggle("closing", name.endsWith("*"));
  return card;
}

/** @param {string} word */
function draw(word) {
  if (word in SIGNS) return SIGNS[word]();
  const isFoundation = word.startsWith("[");
  const cards = word.replace(/[[\]]/g, "").split("+").map(face);
  for (const card of cards.slice(0, -1)) card.dataset.side = "left";
  return el("span", { class: isFoundation ? "fan home" : "fan" }, cards);
}
