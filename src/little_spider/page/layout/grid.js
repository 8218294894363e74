/**
 * The grid of top cards and foundations: three rows by four, with room behind each pile for its
 * buried cards. On a wide table they trail sideways; on a tall one, up and down.
 */

import { ampleRoom, leastRoom, shareRoom } from "./fan.js";
import { clamp, sum } from "./geometry.js";

/** @import { FanStyle } from "./fan.js" */
/** @import { Box, Size } from "./geometry.js" */

/** @typedef {"left" | "right" | "top" | "bottom"} Side */
/**
 * @typedef {object} Grid
 * @property {Size} size larger than the setting's where the table has to scroll
 * @property {Size} card
 * @property {FanStyle} style
 * @property {{box: Box, room: number, side: Side}[]} piles
 * @property {Box[]} foundations
 * @property {Box | null} stock
 * @property {number} label the height of the line above a foundation
 * @property {number} air the height of the line between a pile and the foundations, for its name
 * @property {number} rim how far a tray reaches beyond its cards
 */
/**
 * @typedef {object} Setting
 * @property {Size} size the room that the window has for the table
 * @property {boolean} isWide
 * @property {boolean} isLarge whether the player wants large print
 * @property {boolean} isShort whether the game has so few cards that none needs much room
 * @property {boolean} hasStock
 * @property {boolean} leftHanded
 */

const COLUMNS = [0, 1, 2, 3];
const CARD_SHAPE = 152 / 108;
export const SMALLEST_INDEX = 15;
/** How much larger large print is. */
const LARGE = 1.4;
/** A card is a target for a finger. */
const SMALLEST_CARD = 44;
/** Two staggered cards that trail sideways need this height. */
const LOWEST_WIDE_CARD = 56;
/** Three staggered cards need this width, so a card turns squat rather than lose it. */
const THREE_LANES = 84;
const NARROWEST_TABLE = 280;
/** The height of a line of the smallest text on the felt. */
const LINE = 15;
const MARGIN = 3;

/** The grid that best suits these piles, and is never too small for its cards.
 * @param {Setting} setting @param {number[]} buried how many cards lie under each top card
 * @param {number} lanes as in a fan's style */
export const gridFor = (setting, buried, lanes) =>
  (setting.isWide ? wideGrid : tallGrid)(setting, buried, lanes);

/** @param {Setting} setting @param {number[]} buried @param {number} lanes @returns {Grid} */
function wideGrid({ size: room, isLarge, hasStock, leftHanded }, buried, lanes) {
  const scale = isLarge ? LARGE : 1;
  const lowest = LOWEST_WIDE_CARD * scale;
  const tallest = Math.min((room.height - 3 * LINE - 2 * MARGIN) / 3, room.height / 3.55);
  const widest = Math.min(room.width * 0.088, tallest / CARD_SHAPE);
  const width = Math.floor(Math.max(widest, SMALLEST_CARD * scale));
  const card = { width, height: Math.floor(clamp(tallest, lowest, width * CARD_SHAPE)) };
  const gap = clamp(width * 0.35 - 12, 8, 36);
  const style = {
    breadth: card.height,
    lanes,
    largestIndex: Math.max(20, width * 0.27) * scale,
    staggeredIndex: clamp(width * 0.17, SMALLEST_INDEX, 22) * scale,
    smallestIndex: SMALLEST_INDEX * scale,
    indexDepth: 0.96,
    indexBreadth: 1.82,
  };
  const stockRoom = hasStock ? width + 2 * gap : 0;
  const longest = COLUMNS.map((column) => Math.max(buried[column], buried[column + 4]));
  const fixed = 4 * width + 5 * gap + stockRoom;
  const label = Math.max(LINE, card.height * 0.13);
  const size = {
    width: Math.max(room.width, Math.ceil(fixed + sum(longest.map((n) => leastRoom(n, style))))),
    height: Math.max(room.height, 3 * lowest + 3 * LINE + 2 * MARGIN),
  };
  const length = size.width - fixed;
  // Room lies behind the piles, so with few cards the grid would hug one edge but for this margin.
  const margin = Math.max(0, length - sum(longest.map((n) => ampleRoom(n, style)))) / 6;
  const rooms = shareRoom(length - margin, longest, style);

  const air = clamp((size.height - 3 * card.height - label) / 2.8, LINE, Math.max(LINE, width / 4));
  const top = (size.height - 3 * card.height - label - 2 * air) / 2;
  const middle = top + card.height + air + label;
  const rows = [top, middle + card.height + air];

  /** @param {number} x @param {number} y */
  const at = (x, y) => ({ x, y, ...card });
  let edge = leftHanded ? stockRoom + margin : 0;
  const columns = rooms.map((behind) => {
    const x = edge + gap + (leftHanded ? 0 : behind);
    edge += gap + behind + width;
    return x;
  });
  const side = leftHanded ? "right" : "left";
  return {
    size,
    card,
    style,
    label,
    air,
    rim: clamp(Math.min(top - 1, air - LINE - 2), 2, gap * 0.3),
    piles: rows.flatMap((y) => columns.map((x, n) => ({ box: at(x, y), room: rooms[n], side }))),
    foundations: columns.map((x) => at(x, middle)),
    stock: hasStock ? at(leftHanded ? gap : size.width - gap - width, middle) : null,
  };
}

/** @param {Setting} setting @param {number[]} buried @param {number} lanes @returns {Grid} */
function tallGrid({ size: room, isLarge, isShort, hasStock, leftHanded }, buried, lanes) {
  const scale = isLarge ? LARGE : 1;
  const across = Math.max(room.width, NARROWEST_TABLE);
  const pitch = across / (hasStock ? 5 : 4);
  // A phone's cards are squat, which leaves room for ordinary piles to lie in a plain line.
  const usual = room.height * 0.2 - (isShort ? 0 : 39);
  const width = Math.floor(Math.min(pitch - 6, Math.max(THREE_LANES * scale, usual / CARD_SHAPE)));
  const style = {
    // On the narrowest phones staggered cards borrow from the gaps beside them.
    breadth: clamp(lanes * SMALLEST_INDEX * scale * 1.73, width, pitch - 2),
    lanes,
    largestIndex: Math.min(Math.max(24, width * 0.25) * scale, width * 0.46),
    staggeredIndex: clamp((width / scale) * 0.17, SMALLEST_INDEX, 22) * scale,
    smallestIndex: SMALLEST_INDEX * scale,
    indexDepth: 0.9,
    indexBreadth: 1.72,
  };
  const rim = clamp((pitch - width) * 0.3, 2, 9);
  const label = Math.max(LINE, width * 0.18);
  const air = clamp(usual * 0.22, LINE, Math.max(22, width * 0.2)) + rim - 2;
  const longest = [Math.max(...buried.slice(0, 4)), Math.max(...buried.slice(4))];
  const fixed = label + 2 * air + 2 * MARGIN;
  const needed = fixed + sum(longest.map((n) => leastRoom(n, style)));
  const tallest = Math.min(usual, width * CARD_SHAPE, (room.height - needed) / 3);
  const card = { width, height: Math.floor(Math.max(tallest, SMALLEST_CARD * Math.sqrt(scale))) };
  const size = {
    width: across,
    height: Math.max(room.height, Math.ceil(needed + 3 * card.height)),
  };
  const [above, below] = shareRoom(size.height - fixed - 3 * card.height, longest, style);
  const middle = MARGIN + above + card.height + air + label;

  /** @param {number} column @param {number} y */
  const at = (column, y) => ({ x: pitch * (column + 0.5) - width / 2, y, ...card });
  const columns = COLUMNS.map((column) => column + (hasStock && leftHanded ? 1 : 0));
  /** @param {number} y @param {number} behind @param {Side} side */
  const row = (y, behind, side) =>
    columns.map((column) => ({ box: at(column, y), room: behind, side }));
  return {
    size,
    card,
    style,
    label,
    air,
    rim,
    piles: [
      ...row(MARGIN + above, above, "top"),
      ...row(middle + card.height + air, below, "bottom"),
    ],
    foundations: columns.map((column) => at(column, middle)),
    stock: hasStock ? at(leftHanded ? 0 : 4, middle) : null,
  };
}
