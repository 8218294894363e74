/** Points a move out on the table, with an arrow from the card to where it should go. */

import { centre } from "../layout/geometry.js";
import { boxesOf } from "../layout/places.js";
import { byId, el, fill, placeAt, svg } from "../ui/dom.js";
import { follow, Signal } from "../ui/signal.js";
import { singleOut } from "./cards.js";
import { layout } from "./view.js";

/** @import { Step } from "../game/scene.js" */
/** @import { Card } from "../game/types.js" */
/** @import { Box, Point } from "../layout/geometry.js" */

/** `card` is the card that the move is made for, and `isWarning` marks a move not to make.
 * @typedef {{step: Step, card?: Card | null, isWarning?: boolean}} Advice */

export const advice = new Signal(/** @type {Advice | null} */ (null));

export const startAdvice = () => follow([advice, layout], draw);

function draw() {
  const { step, card = null, isWarning = false } = advice.value ?? {};
  const boxes = boxesOf(layout.value);
  const [from, to] = [step?.from, step?.to].map((place) => boxes.get(place ?? ""));
  byId("advice").classList.toggle("warning", isWarning);
  fill(
    byId("advice"),
    from && ring(from, step?.from),
    to && ring(to, step?.to),
    from && to && arrow(from, to),
  );
  singleOut("wanted", card);
}

/** @param {Box} box @param {string | null | undefined} place */
function ring(box, place) {
  const element = el("div", { class: "ring", "data-around": place });
  placeAt(element, box);
  return element;
}

/** A bowed arrow that stops short of both cards' middles. @param {Box} from @param {Box} to */
function arrow(from, to) {
  const [start, end] = [centre(from), centre(to)];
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
