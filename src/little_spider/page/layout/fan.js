/**
 * How a pile's buried cards share the room behind its top card. They lie in one line, and each shows
 * a strip with its index. Where room is short, the cards that a player looks for keep the broadest
 * strips: the ends of a run, and the wanted cards. The inside of a run closes up into a ribbon.
 */

import { clamp, sum } from "./geometry.js";

/** @import { Box } from "./geometry.js" */

/** @typedef {"left" | "right" | "top" | "bottom"} Side */
/**
 * @typedef {object} Print
 * @property {number} smallest the smallest font size that an index may have
 * @property {number} largest the font size of an index that has room to spare
 * @property {number} leastStep the narrowest strip that holds the smallest index
 */
/**
 * @typedef {object} Spot where one card lies
 * @property {Box} box
 * @property {Box} shown the part that no other card covers
 * @property {number} index the font size of its rank and suit
 * @property {Side | null} side the edge that shows, if the card is buried
 */

export const SMALLEST_INDEX = 15;
/** A strip is never broader than this many ems of the largest index. */
const LOOSEST_STEP = 1.2;
/** A key card gets this many times as much of the spare room as a card inside a run. */
const KEY_SHARE = 2;

/** The broadest strip that a buried card has any use for. @param {Print} print */
export const ampleStep = (print) => print.largest * LOOSEST_STEP;

/** @param {Side} side */
export const isSideways = (side) => side === "left" || side === "right";

/** The spots of the buried cards, from the bottom card up.
 * @param {{box: Box, side: Side, room: number}} pile the top card, and the room on that side of it
 * @param {boolean[]} areKey for each buried card, whether it is one that a player looks for
 * @param {Print} print @returns {Spot[]} */
export function fan({ box, side, room }, areKey, print) {
  const steps = stepsOf(areKey, room, print);
  const depth = isSideways(side) ? box.width : box.height;
  let out = sum(steps);
  return steps.map((step) => {
    const spot = {
      box: behind(box, side, out, depth),
      shown: behind(box, side, out, step),
      index: clamp(print.smallest + (step - print.leastStep) * 0.9, print.smallest, print.largest),
      side,
    };
    out -= step;
    return spot;
  });
}

/** @param {boolean[]} areKey @param {number} room @param {Print} print */
function stepsOf(areKey, room, print) {
  const keys = areKey.filter(Boolean).length;
  const others = areKey.length - keys;
  const spare = Math.max(room - areKey.length * print.leastStep, 0);
  const most = ampleStep(print) - print.leastStep;
  const forKey = Math.min(most, (spare * KEY_SHARE) / (keys * KEY_SHARE + others));
  const forOther = Math.min(most, (spare - keys * forKey) / others);
  return areKey.map((isKey) => print.leastStep + (isKey ? forKey : forOther));
}

/** A box as broad as the top card, whose far edge lies `out` beyond the top card's on that side.
 * @param {Box} top @param {Side} side @param {number} out @param {number} depth @returns {Box} */
function behind(top, side, out, depth) {
  if (side === "left") return { ...top, x: top.x - out, width: depth };
  if (side === "right") return { ...top, x: top.x + top.width + out - depth, width: depth };
  if (side === "top") return { ...top, y: top.y - out, height: depth };
  return { ...top, y: top.y + top.height + out - depth, height: depth };
}
