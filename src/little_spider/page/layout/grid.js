/**
 * The grid of top cards and foundations: three rows by four, with room behind each pile for its
 * buried cards. On a wide table they trail sideways; on a tall one, up and down.
 */

import { ampleRoom, fan, shareRoom } from "./fan.js";
import { clamp, sum } from "./geometry.js";

/** @import { FanStyle } from "./fan.js" */
/** @import { Box, Size } from "./geometry.js" */

/** @typedef {"left" | "right" | "top" | "bottom"} Side */
/**
 * @typedef {object} Grid
 * @property {Size} card
 * @property {FanStyle} style
 * @property {{box: Box, room: number, side: Side}[]} piles
 * @property {Box[]} foundations
 * @property {Box | null} stock
 * @property {number} label the height of the line above a foundation
 * @property {number} rim how far a tray reaches beyond its cards
 */
/**
 * @typedef {object} Setting
 * @property {Size} size
 * @property {boolean} hasStock
 * @property {boolean} leftHanded
 */

const COLUMNS = [0, 1, 2, 3];
const CARD_SHAPE = 152 / 108;
const WIDE_FROM = 1.2;
const COMFORTABLE_INDEX = 19;
/** On a tall table, cards give up a little height to keep this index, and more for a readable one. */
const GENEROUS_INDEX = 21;
/** The heights that a card may have on a tall table, as shares of the table's. */
const TALL_CARD_HEIGHTS = [0.183, 0.163, 0.143, 0.124, 0.106];
/** Three lanes of the smallest index need this width, so a card turns squat rather than lose it. */
const THREE_LANES = 84;

/** The grid that best suits these piles.
 * @param {Setting} setting @param {number[]} buried how many cards lie under each top card */
export function bestGrid(setting, buried) {
  const { width, height } = setting.size;
  if (width >= height * WIDE_FROM) return wideGrid(setting, buried);
  const roomy = tallGrid(setting, buried, Math.min(THREE_LANES * CARD_SHAPE, height / 4));
  const grids = TALL_CARD_HEIGHTS.map((share) => tallGrid(setting, buried, share * height));
  const isRoomToSpare = clarity(roomy, buried) >= roomy.style.largestIndex;
  if (isRoomToSpare && roomy.card.height > grids[0].card.height) return roomy;
  const sizes = grids.map((grid) => clarity(grid, buried));
  const generous = sizes.slice(0, 3).findIndex((size) => size >= GENEROUS_INDEX);
  const enough = Math.min(COMFORTABLE_INDEX - 1, Math.max(...sizes));
  return grids[generous >= 0 ? generous : sizes.findIndex((size) => size >= enough)];
}

/** How easily the least readable pile is read, as a font size.
 * @param {Grid} grid @param {number[]} buried */
export const clarity = ({ piles, style }, buried) =>
  Math.min(...piles.map(({ room }, pile) => fan(buried[pile], room, style).clarity));

/** @param {Setting} setting @param {number[]} buried @returns {Grid} */
function wideGrid({ size, hasStock, leftHanded }, buried) {
  const width = Math.floor(Math.min(size.width * 0.088, (size.height - 8) / 3.46 / CARD_SHAPE));
  const card = { width, height: Math.round(width * CARD_SHAPE) };
  const gap = clamp(width * 0.35 - 12, 10, 36);
  const style = {
    breadth: card.height,
    largestIndex: Math.max(20, width * 0.27),
    foldedIndex: Math.max(COMFORTABLE_INDEX, width * 0.15),
    indexDepth: 1.06,
    indexBreadth: 1.82,
  };
  const stockRoom = hasStock ? width + 2 * gap : 0;
  const longest = COLUMNS.map((column) => Math.max(buried[column], buried[column + 4]));
  const length = size.width - 4 * width - 5 * gap - stockRoom;
  // Room lies behind the piles, so with few cards the grid would hug one edge but for this margin.
  const margin = Math.max(0, length - sum(longest.map((n) => ampleRoom(n, style)))) / 6;
  const rooms = shareRoom(length - margin, longest, style);

  const label = Math.max(15, width * 0.19);
  const air = Math.min((size.height - 3 * card.height - label) / 4, width * 0.24);
  const top = (size.height - 3 * card.height - label - 2 * air) / 2;
  const middle = top + card.height + air + label;
  const rows = [top, middle + card.height + air];

  /** @param {number} x @param {number} y */
  const at = (x, y) => ({ x, y, ...card });
  let edge = leftHanded ? stockRoom + margin : 0;
  const columns = rooms.map((room) => {
    const x = edge + gap + (leftHanded ? 0 : room);
    edge += gap + room + width;
    return x;
  });
  const side = leftHanded ? "right" : "left";
  return {
    card,
    style,
    label,
    rim: clamp(air * 0.45, 3, gap * 0.3),
    piles: rows.flatMap((y) => columns.map((x, n) => ({ box: at(x, y), room: rooms[n], side }))),
    foundations: columns.map((x) => at(x, middle)),
    stock: hasStock ? at(leftHanded ? gap : size.width - gap - width, middle) : null,
  };
}

/** @param {Setting} setting @param {number[]} buried @param {number} height @returns {Grid} */
function tallGrid({ size, hasStock, leftHanded }, buried, height) {
  const pitch = size.width / (hasStock ? 5 : 4);
  const width = Math.floor(Math.min(pitch - 6, Math.max(THREE_LANES, height / CARD_SHAPE)));
  const card = { width, height: Math.floor(Math.min(height, width * CARD_SHAPE)) };
  const style = {
    // On the narrowest phones a folded pile borrows from the gaps beside it.
    breadth: Math.max(width, Math.min(pitch - 2, THREE_LANES)),
    largestIndex: Math.max(24, width * 0.25),
    foldedIndex: Math.max(COMFORTABLE_INDEX, width * 0.18),
    indexDepth: 1,
    indexBreadth: width < THREE_LANES ? 1.72 : 1.85,
  };
  const rim = clamp((pitch - width) * 0.3, 2, 9);
  const label = Math.max(16, width * 0.19);
  const air = Math.max(10, width * 0.3 - 16);
  const margin = air / 2;
  const longest = [Math.max(...buried.slice(0, 4)), Math.max(...buried.slice(4))];
  const length = size.height - 3 * card.height - label - 2 * air - 2 * margin;
  const [above, below] = shareRoom(length, longest, style);
  const middle = margin + above + card.height + air + label;

  /** @param {number} column @param {number} y */
  const at = (column, y) => ({ x: pitch * (column + 0.5) - width / 2, y, ...card });
  const columns = COLUMNS.map((column) => column + (hasStock && leftHanded ? 1 : 0));
  /** @param {number} y @param {number} room @param {Side} side */
  const row = (y, room, side) => columns.map((column) => ({ box: at(column, y), room, side }));
  return {
    card,
    style,
    label,
    rim,
    piles: [
      ...row(margin + above, above, "top"),
      ...row(middle + card.height + air, below, "bottom"),
    ],
    foundations: columns.map((column) => at(column, middle)),
    stock: hasStock ? at(leftHanded ? 0 : 4, middle) : null,
  };
}
