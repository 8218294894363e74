/**
 * How a pile's buried cards fit into the room behind its top card. They trail away in a line, each
 * further out than the one that covers it. Where a line would make the indices too small, the
 * deepest cards are staggered from side to side, so that each index has the room of two cards.
 */

import { sum } from "./geometry.js";

/**
 * @typedef {object} FanStyle
 * @property {number} breadth the room across the fan
 * @property {number} lanes how many positions across the fan staggered cards take turns at
 * @property {number} largestIndex the index's font size where there is room to spare
 * @property {number} staggeredIndex the font size below which cards are staggered rather than shrunk
 * @property {number} smallestIndex the font size below which the grid must make room
 * @property {number} indexDepth how far an index reaches along the fan, in ems
 * @property {number} indexBreadth how far it reaches across the fan, in ems
 */
/** Each card shows `step` of its length. The `staggered` deepest ones share the fan's breadth.
 * @typedef {{index: number, step: number, staggered: number}} Fan */

const LOOSEST_STEP = 1.2;
/** Keeps a rounding error from staggering one card more. */
const HAIR = 1e-6;

/** The length of a fan whose cards are all staggered, in steps.
 * @param {number} buried @param {number} lanes */
const tightestLength = (buried, lanes) => (buried ? 1 + (buried - 1) / lanes : 0);

/** @param {number} buried @param {number} room @param {FanStyle} style @returns {Fan} */
export function fan(buried, room, style) {
  const { breadth, lanes, largestIndex, staggeredIndex, indexDepth, indexBreadth } = style;
  const share = Math.min(buried ? room / buried : Infinity, largestIndex * LOOSEST_STEP);
  const inLine = { index: Math.min(largestIndex, share / indexDepth), step: share, staggered: 0 };
  const index = Math.min(
    staggeredIndex,
    breadth / lanes / indexBreadth,
    room / tightestLength(buried, lanes) / indexDepth,
  );
  if (buried < 2 || inLine.index >= index) return inLine;
  const step = index * indexDepth;
  const stepsToSave = buried - room / step;
  return { index, step, staggered: 1 + Math.ceil(stepsToSave / (1 - 1 / lanes) - HAIR) };
}

/** The least room in which this many buried cards can be read.
 * @param {number} buried @param {FanStyle} style */
export function leastRoom(buried, { breadth, lanes, smallestIndex, indexDepth, indexBreadth }) {
  const canStagger = breadth / lanes / indexBreadth >= smallestIndex;
  return tightestLength(buried, canStagger ? lanes : 1) * smallestIndex * indexDepth;
}

/** The most room that the cards have any use for. @param {number} buried @param {FanStyle} style */
export const ampleRoom = (buried, style) => buried * style.largestIndex * LOOSEST_STEP;

/** Divides a length between groups of piles, so that the longest of each is as easy to read.
 * @param {number} length
 * @param {number[]} longest the most buried cards in a pile of each group
 * @param {FanStyle} style */
export function shareRoom(length, longest, style) {
  const needs = longest.map((buried) => leastRoom(buried, style));
  return needs.map((need) => (length * need) / (sum(needs) || 1));
}
