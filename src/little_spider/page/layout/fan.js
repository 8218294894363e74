/**
 * How a pile's buried cards fit into the room behind its top card. They trail away in rows. When
 * one lane would make the indices too small, the pile folds back at its far end into more lanes.
 */

import { sum } from "./geometry.js";

/**
 * @typedef {object} FanStyle
 * @property {number} breadth the room across the fan, which the lanes share
 * @property {number} largestIndex the index's font size where there is room to spare
 * @property {number} foldedIndex the largest font size in a folded pile
 * @property {number} indexDepth how far an index reaches along the fan, in ems
 * @property {number} indexBreadth how far it reaches across the fan, in ems
 */
/** `clarity` is the font size at which a single lane would be as easy to read.
 * @typedef {{lanes: number, rows: number, step: number, index: number, clarity: number}} Fan */

/** The room that a fold's U-turn arrow takes at the far end. */
export const FOLD_ROOM = 10;
const LANES = [1, 2, 3];
const LOOSEST_STEP = 1.2;
/** A fold takes some effort to follow, so a single lane with a slightly smaller index is as good. */
const CLARITY_OF_A_FOLD = 0.89;
/** A single lane with an index of this size is kept, however large the cards are. */
const NO_NEED_TO_FOLD = 19;

/** A few cards are easier to read in a row, however tight. @param {number} buried */
const lanesFor = (buried) => LANES.filter((lanes) => lanes === 1 || buried >= 3 * lanes);

/** Every lane but the first stops a row short of the top card, so that none seems to touch it.
 * @param {number} buried @param {number} lanes */
const rowsFor = (buried, lanes) => Math.ceil((buried + lanes - 1) / lanes);

/** @param {number} lanes */
const foldRoomFor = (lanes) => (lanes > 1 ? FOLD_ROOM : 0);

/** @param {number} lanes @param {FanStyle} style */
const largestIndexIn = (lanes, { breadth, indexBreadth, largestIndex, foldedIndex }) =>
  lanes > 1 ? Math.min(foldedIndex, breadth / lanes / indexBreadth) : largestIndex;

/** @param {number} lanes @param {FanStyle} style */
const bestClarityIn = (lanes, style) =>
  Math.min(
    largestIndexIn(lanes, style),
    lanes > 1 ? Math.min(style.foldedIndex * CLARITY_OF_A_FOLD, NO_NEED_TO_FOLD) : Infinity,
  );

/** The most readable fan for this many buried cards.
 * @param {number} buried @param {number} room @param {FanStyle} style @returns {Fan} */
export function fan(buried, room, style) {
  const fans = lanesFor(buried).map((lanes) => {
    const rows = rowsFor(buried, lanes);
    const largest = largestIndexIn(lanes, style);
    const share = rows ? Math.max(room - foldRoomFor(lanes), 0) / rows : Number.POSITIVE_INFINITY;
    const step = Math.min(share, largest * LOOSEST_STEP);
    const index = Math.min(largest, step / style.indexDepth);
    return { lanes, rows, step, index, clarity: Math.min(index, bestClarityIn(lanes, style)) };
  });
  return fans.reduce((best, other) => (other.clarity > best.clarity ? other : best));
}

/** The lane and row of the card that lies `depth` cards under the top one. Row 1 is the nearest.
 * @param {number} depth @param {Fan} fan */
export function cellOf(depth, { rows }) {
  if (depth <= rows) return { lane: 0, row: depth };
  const folded = depth - rows - 1;
  const lane = 1 + Math.floor(folded / (rows - 1));
  const along = folded % (rows - 1);
  return { lane, row: lane % 2 ? rows - along : 2 + along };
}

/** Divides a length between groups of piles so that the least clear is as clear as it can be.
 * @param {number} length
 * @param {number[]} longest the most buried cards in a pile of each group
 * @param {FanStyle} style */
export function shareRoom(length, longest, style) {
  const needsAt = (/** @type {number} */ index) => longest.map((n) => roomFor(n, index, style));
  let index = style.largestIndex;
  while (index > 1 && sum(needsAt(index)) > length) index = Math.ceil(index * 4 - 1) / 4;
  const needs = needsAt(index);
  const wishes = longest.map((n, group) => ampleRoom(n, style) - needs[group]);
  const spare = length - sum(needs);
  const granted = Math.min(1, spare / (sum(wishes) || 1));
  const leftOver = (spare - granted * sum(wishes)) / longest.length;
  return needs.map((need, group) => need + granted * wishes[group] + leftOver);
}

/** The most room that the cards have any use for. @param {number} buried @param {FanStyle} style */
export const ampleRoom = (buried, style) => buried * style.largestIndex * LOOSEST_STEP;

/** The least room in which the cards show an index of this size.
 * @param {number} buried @param {number} index @param {FanStyle} style */
function roomFor(buried, index, style) {
  const rooms = lanesFor(buried)
    .filter((lanes) => bestClarityIn(lanes, style) >= index)
    .map((lanes) => rowsFor(buried, lanes) * index * style.indexDepth + foldRoomFor(lanes));
  return Math.min(...rooms);
}
