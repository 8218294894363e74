/** One card's face. cards.css shows the parts that suit its size and how much of it is covered. */

import { rankOf } from "../text/words.js";
import { el, svg } from "../ui/dom.js";
import { symbol } from "../ui/sprites.js";

/** The head and shoulders of a court figure, for cards too small to show all of it. */
const PORTRAIT = { viewBox: "27.5 3 45 62", preserveAspectRatio: "xMidYMin slice" };

/** @param {import("../game/types.js").Card} card */
export function cardFace(card) {
  const [rank, suit] = card;
  const index = (/** @type {string} */ className) =>
    el("span", { class: className }, el("b", {}, rankOf(card)), symbol(`suit-${suit}`, "suit"));
  const figure = () => svg("use", { href: `#face-${card}`, width: 100, height: 140 });
  return el(
    "div",
    { class: "card", translate: "no", "data-card": card, "data-rank": rank, "data-suit": suit },
    svg("svg", { class: "picture", viewBox: "0 0 100 140" }, figure()),
    "JQK".includes(rank)
      ? svg("svg", { class: "emblem portrait", ...PORTRAIT }, figure())
      : symbol(`suit-${suit}`, "emblem"),
    index("index"),
    index("index far"),
  );
}
