/** Points moves out on the table, each with an arrow from the card to where it goes. */

import { centre, clamp } from "../layout/geometry.js";
import { boxesOf } from "../layout/places.js";
import { byId, el, fill, placeAt, svg } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { mark } from "./cards.js";
import { layout } from "./view.js";

/** @import { Step } from "../game/scene.js" */
/** @import { Card } from "../game/types.js" */
/** @import { Box, Point } from "../layout/geometry.js" */

/** A move to make, one that loses, one that keeps the win, and cards that the words are about.
 * @typedef {{move?: Step | null, losing?: Step | null, better?: Step | null,
 *   cards?: (Card | null | undefined)[]}} Advice */

const CLEAR_OF_INDEX = 56;
const SIGNS = { move: null, losing: "cross", better: "check" };

export const advice = new Signal(/** @type {Advice | null} */ (null));

export const startAdvice = () => follow([advice, layout], draw);

function draw() {
  const kinds = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
  fill(byId("advice"), kinds.map(pointer));
  mark("wanted", advice.value?.cards ?? []);
}

/** @param {keyof typeof SIGNS} kind */
function pointer(kind) {
  const step = advice.value?.[kind];
  if (!step) return null;
  const boxes = boxesOf(layout.value);
  const [from, to] = [step.from, step.to].map((place) => boxes.get(place ?? ""));
  const sign = SIGNS[kind] ? el("span", { class: "sign" }, icon(SIGNS[kind])) : null;
  return el(
    "div",
    { "data-advice": kind },
    from && ring(from, step.from, to ? null : sign),
    to && ring(to, step.to, sign),
    from && to && arrow(from, to),
  );
}

/** @param {Box} box @param {string | null} place @param {HTMLElement | null} sign */
function ring(box, place, sign) {
  const element = el("div", { class: "ring", "data-around": place }, sign);
  placeAt(element, box);
  return element;
}

/** A card's middle, or lower down if its index reaches there. @param {Box} box */
const belowIndex = (box) => ({
  x: centre(box).x,
  y: box.y + clamp(CLEAR_OF_INDEX, box.height / 2, box.height * 0.75),
});

/** A bowed arrow that stops short of both cards' middles. @param {Box} from @param {Box} to */
function arrow(from, to) {
  const [start, end] = [from, to].map(belowIndex);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const along = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  const short = Math.min(from.width, from.height) * 0.2;
  /** @param {number} ahead @param {number} aside */
  const point = (ahead, aside) => ({
    x: start.x + along.x * ahead + along.y * aside,
    y: start.y + along.y * ahead - along.x * aside,
  });
  // Indices stand along the cards' upper edges, so the arrow bows down and away from them.
  const bend = point(length / 2, -Math.sign(along.x) * Math.min(length * 0.2, from.height * 0.6));
  const tip = point(length - short, 0);
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  /** @param {number} turn */
  const barb = (turn) => ({
    x: tip.x - Math.cos(heading + turn) * (short * 0.6 + 8),
    y: tip.y - Math.sin(heading + turn) * (short * 0.6 + 8),
  });
  const at = (/** @type {Point} */ { x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const d = `M${at(point(short, 0))}Q${at(bend)} ${at(tip)}M${at(barb(0.55))}L${at(tip)} ${at(barb(-0.55))}`;
  return svg("svg", { class: "arrow" }, svg("path", { d, class: "edge" }), svg("path", { d }));
}
