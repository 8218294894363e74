/** When the last break goes, a wave of gold runs through the piles. After a win the cards rise into
 * a wreath, and the spider spins its web inside it. */

import { isExercise } from "../coach/answers.js";
import { isJustPlayed, isLastBreakGone, preview, table } from "../game/game.js";
import { language, say } from "../text/language.js";
import { spoken } from "../text/words.js";
import { byId, el, fill, svg, wantsStillness } from "../ui/dom.js";
import { follow } from "../ui/signal.js";
import { symbol } from "../ui/sprites.js";
import { cardElement } from "./cards.js";
import { soundOfLastBreak } from "./sound.js";
import { frames, layout } from "./view.js";

const SPOKES = 12;
const RINGS = [0.5, 0.66, 0.82, 0.98];
const WIDEST_WREATH = 1.7;
/** In milliseconds: how long each card glows, and how long the wave takes to cross the piles. */
const WAVE = { glow: 700, crossing: 900 };

let shown = "";

export function startCelebration() {
  follow([layout, frames, language], draw);
  table.listen(markLastBreak);
}

/** @param {import("../game/types.js").TableView} now */
async function markLastBreak(now) {
  if (!isLastBreakGone() || now.status !== "playing") return;
  await frames.until(() => !frames.value.length);
  soundOfLastBreak();
  if (wantsStillness()) return;
  const crest = { offset: 0.4, backgroundColor: "#ffd65c", transform: "translateY(-5px)" };
  for (const [n, card] of now.piles.flat().entries()) {
    const delay = (WAVE.crossing * n) / now.cards_left;
    cardElement(card).animate([crest], { duration: WAVE.glow, delay, easing: "ease-in-out" });
  }
}

function draw() {
  const { status, foundations, game } = table.value;
  const isOver = status === "won" && !isExercise() && !frames.value.length && !preview.value;
  const isJustWon = isOver && isJustPlayed();
  const { size } = layout.value.grid;
  const wanted = isJustWon ? `${size.width} ${size.height} ${language.value}` : "";
  if (wanted === shown) return;
  shown = wanted;
  byId("table").toggleAttribute("data-won", isJustWon);
  fill(byId("celebration"));
  if (!isJustWon) return;

  const { card } = layout.value.grid;
  const scale = Math.min(
    0.62,
    Math.min(size.width, size.height) / 6.5 / card.height,
    size.width / 8 / card.width,
  );
  const fit = (/** @type {number} */ length) => length / 2 - card.height * scale * 0.5 - 8;
  const radius = {
    x: Math.min(fit(size.width), fit(size.height) * WIDEST_WREATH),
    y: Math.min(fit(size.height), fit(size.width) * WIDEST_WREATH),
  };
  const cards = foundations.flatMap((foundation) => foundation.cards);
  for (const [n, point] of evenlyRound(radius, cards.length).entries()) {
    const { style } = cardElement(cards[n]);
    const x = (size.width - card.width) / 2 + point.x;
    const y = (size.height - card.height) / 2 + point.y;
    const outward = Math.atan2(point.x / radius.x ** 2, -point.y / radius.y ** 2);
    style.setProperty("--wreath-place", `${x}px ${y}px`);
    style.setProperty("--wreath-turn", `${outward}rad`);
    style.setProperty("--wreath-scale", String(scale));
    style.setProperty("--wreath-order", String(n));
  }
  fill(
    byId("celebration"),
    web(radius),
    el(
      "div",
      {},
      symbol("spider", "spider"),
      el("strong", {}, say("won.title")),
      el("span", {}, game.win && spoken(game.win)),
    ),
  );
}

/** Points that divide an ellipse into equal lengths, clockwise from its top.
 * @param {{x: number, y: number}} radius @param {number} count */
function evenlyRound({ x, y }, count) {
  const ellipse = svg("path", { d: `M0 ${-y} A${x} ${y} 0 0 1 0 ${y} A${x} ${y} 0 0 1 0 ${-y}` });
  const step = ellipse.getTotalLength() / count;
  return Array.from({ length: count }, (_, n) => ellipse.getPointAtLength(n * step));
}

/** @param {{x: number, y: number}} radius */
function web(radius) {
  /** @param {number} spoke @param {number} reach */
  const at = (spoke, reach) => {
    const angle = (spoke / SPOKES) * 2 * Math.PI;
    return `${radius.x * reach * Math.sin(angle)} ${-radius.y * reach * Math.cos(angle)}`;
  };
  const spokes = Array.from({ length: SPOKES }, (_, n) => n);
  const threads = [
    ...spokes.map((n) => `M0 0L${at(n, 1)}`),
    ...RINGS.map(
      (r) =>
        `M${at(0, r)}${spokes.map((n) => `Q${at(n + 0.5, r * 0.88)} ${at(n + 1, r)}`).join("")}`,
    ),
  ];
  return svg(
    "svg",
    { class: "web" },
    threads.map((d) => svg("path", { d, pathLength: 1 })),
  );
}
