/** Points moves out on the table, each with an arrow from the card to where it goes. */

import { centre, clamp } from "../layout/geometry.js";
import { boxesOf } from "../layout/places.js";
import { byId, el, fill, placeAt, svg } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { icon } from "../ui/sprites.js";
import { mark } from "./cards.js";
import { layout } from "./view.js";

/** @import { Step } from "../game/scene.js" */
/** @import { Card, MoveVerdict } from "../game/types.js" */
/** @import { Box, Point } from "../layout/geometry.js" */

/** A move to make, one that loses, a better one, every move with its verdict,
 * and cards that the words are about.
 * @typedef {{move?: Step | null, losing?: Step | null, better?: Step | null,
 *   judged?: MoveVerdict[], cards?: (Card | null | undefined)[]}} Advice */

const CLEAR_OF_INDEX = 56;
/** How far along an arrow its sign stands. Arrows cross at their middles. */
const SIGN_AT = 0.35;
const SIGNS = { move: null, losing: "cross", better: "check" };
const VERDICT_SIGNS = { winnable: "check", unwinnable: "cross", unknown: "question" };

/** The layers of advice, the foremost first. */
export const advice = new Signal(/** @type {Advice[]} */ ([]));

export const startAdvice = () => follow([advice, layout], draw);

function draw() {
  const kinds = /** @type {(keyof typeof SIGNS)[]} */ (Object.keys(SIGNS));
  const layers = advice.value.map((layer) => [
    ...(layer.judged ?? []).map(verdictArrow),
    ...kinds.flatMap((kind) => (layer[kind] ? pointer(kind, layer[kind], layer) : [])),
  ]);
  const drawn = layers.filter((layer) => layer.length).map((layer) => el("div", {}, layer));
  fill(byId("advice"), drawn.reverse());
  mark(
    "wanted",
    advice.value.flatMap(({ cards }) => cards ?? []),
  );
}

/** @param {Step} step */
const ends = ({ from, to }) => [from, to].map((place) => boxesOf(layout.value).get(place ?? ""));

/** @param {keyof typeof SIGNS} kind @param {Step} step @param {Advice} layer */
function pointer(kind, step, { better, losing }) {
  const [from, to] = ends(step);
  const sign = SIGNS[kind] ? el("span", { class: "sign" }, icon(SIGNS[kind])) : null;
  // The better move's sign would hide this one on a place that both go to.
  const isAtStart = !to || (step !== better && step.to === better?.to);
  return el(
    "div",
    { "data-advice": kind },
    from && ring(from, step.from, isAtStart ? sign : null),
    to && ring(to, step.to, isAtStart ? null : sign),
    from && to && arrow(from, to, !(better && losing)),
  );
}

/** A deal has a ring in place of an arrow. @param {MoveVerdict} entry */
function verdictArrow({ move, verdict }) {
  const [from, to] = ends(move);
  const sign = VERDICT_SIGNS[verdict];
  return el(
    "div",
    { "data-advice": verdict, "data-move": move.move },
    from &&
      (to
        ? arrow(from, to, false, sign)
        : ring(from, move.from, el("span", { class: "sign" }, icon(sign)))),
  );
}

/** @param {Box} box @param {string | null} place @param {HTMLElement | null} sign */
function ring(box, place, sign) {
  const element = el("div", { class: "ring", "data-around": place }, sign);
  placeAt(element, box);
  return element;
}

/** Where an arrow meets a card without hiding the index in its upper left corner: beside the index
 * if the arrow's other end is higher up, and otherwise below it.
 * @param {Box} box @param {Box} other */
const clearOfIndex = (box, other) =>
  other.y + other.height <= box.y
    ? { x: box.x + box.width * 0.75, y: box.y + box.height * 0.35 }
    : { x: centre(box).x, y: box.y + clamp(CLEAR_OF_INDEX, box.height / 2, box.height * 0.75) };

/** A bowed arrow from one card to another.
 * @param {Box} from @param {Box} to @param {boolean} isAlone
 * @param {string} [sign] an icon on its shaft, for one of many */
function arrow(from, to, isAlone, sign) {
  // A small foundation has its index in its middle, so the arrow stops at its edge.
  const isHome = layout.value.foundations.includes(to);
  const [start, end] = [clearOfIndex(from, to), isHome ? centre(to) : clearOfIndex(to, from)];
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const along = { x: (end.x - start.x) / length, y: (end.y - start.y) / length };
  const short = Math.min(from.width, from.height) * 0.2;
  /** @param {number} ahead @param {number} aside */
  const point = (ahead, aside) => ({
    x: start.x + along.x * ahead + along.y * aside,
    y: start.y + along.y * ahead - along.x * aside,
  });
  // Indices stand along the cards' upper edges, so a lone arrow bows down and away from them.
  // Where there are several, each keeps to its right, so that opposite moves do not hide each other.
  const [side, lane] = isAlone ? [-Math.sign(along.x), 0] : [-1, -short * 0.6];
  const bend = point(length / 2, side * Math.min(length * 0.2, from.height * 0.6) + lane);
  const [tail, tip] = [point(short, lane), point(length - short * (isHome ? 2 : 1), lane)];
  const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
  const head = short * (sign ? 0.3 : 0.6) + 8;
  /** @param {number} turn */
  const barb = (turn) => ({
    x: tip.x - Math.cos(heading + turn) * head,
    y: tip.y - Math.sin(heading + turn) * head,
  });
  const at = (/** @type {Point} */ { x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const d = `M${at(tail)}Q${at(bend)} ${at(tip)}M${at(barb(0.55))}L${at(tip)} ${at(barb(-0.55))}`;
  const paths = [svg("path", { d, class: "edge" }), svg("path", { d })];
  if (!sign) return svg("svg", { class: "arrow" }, paths);
  /** A point of the curve. @param {"x" | "y"} axis */
  const onShaft = (axis) =>
    (1 - SIGN_AT) ** 2 * tail[axis] +
    2 * SIGN_AT * (1 - SIGN_AT) * bend[axis] +
    SIGN_AT ** 2 * tip[axis];
  const badge = svg(
    "g",
    { transform: `translate(${at({ x: onShaft("x"), y: onShaft("y") })})` },
    svg("circle", { r: 10 }),
    svg("use", { href: `#icon-${sign}`, x: -7, y: -7, width: 14, height: 14 }),
  );
  return svg("svg", { class: "arrow" }, paths, badge);
}
