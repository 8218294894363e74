/** What the marks on the cards mean, each beside an example. */

import { say } from "../text/language.js";
import { el, setAttributes } from "../ui/dom.js";
import { icon } from "../ui/sprites.js";
import { cardFace } from "./card-face.js";

/** @param {string} card @param {string} mark */
const marked = (card, mark) =>
  setAttributes(cardFace(card), { class: `card ${mark}`, "data-side": "top", "data-edge": "top" });

/** @param {string} sign */
const badge = (sign) => el("span", { class: "badge", "data-sign": sign }, icon(sign));

const EXAMPLES = {
  break: () => [marked("9C", ""), marked("4H", "break")],
  due: () => marked("2S", "due"),
  closing: () => marked("KH", "closing"),
  fitting: () => marked("8D", "fitting"),
  "both-ways": () => badge("both-ways"),
  "one-way": () => badge("one-way"),
  fetch: () => badge("fetch"),
};

export const marksKey = () =>
  el(
    "ul",
    { class: "marks-key", "data-print": "small" },
    Object.entries(EXAMPLES).map(([name, example]) =>
      el("li", {}, el("span", { "aria-hidden": "true" }, example()), say(`marks.${name}`)),
    ),
  );
