/** Where everything on the table goes: a pure function from sizes to places. */

import { cellOf, FOLD_ROOM, fan } from "./fan.js";
import { around } from "./geometry.js";
import { bestGrid, clarity } from "./grid.js";

/** @import { Box, Point } from "./geometry.js" */
/** @import { Grid, Setting, Side } from "./grid.js" */

/**
 * @typedef {object} Spot where one card lies
 * @property {Box} box
 * @property {Box} shown the part that no other card covers
 * @property {number} layer higher layers cover lower ones
 * @property {number} index the font size of its rank and suit
 * @property {Side | null} side the edge that shows, if the card is buried
 */
/**
 * @typedef {object} PileLayout
 * @property {Box} box the top card's place
 * @property {Box} extent the whole pile
 * @property {Spot[]} spots from the bottom card up
 * @property {(Point & {side: Side})[]} turns where the pile folds back, and which way it was going
 */
/** @typedef {{setting: Setting, grid: Grid, piles: PileLayout[]}} Layout */

export const TOP_LAYER = 60;
export const SMALLEST_INDEX = 15;
/** Every game starts on the grid for these buried cards, so neither dealing nor a reload moves it.
 * They are one more than a fresh deal has, so that the first moves fold nothing. */
const PLANNED = Array(8).fill(6);
/** A grid that has to shift leaves room for this many more cards on each pile, or as many as fit. */
const HEADROOMS = [6, 5, 4, 3, 2, 1];
/** How far a narrowed card is tucked under the next. */
const TUCK = 8;
/** @type {Record<Side, Side>} */
const OPPOSITE = { left: "right", right: "left", top: "bottom", bottom: "top" };

/**
 * @param {Setting} setting
 * @param {number[]} lengths the number of cards in each pile
 * @param {Layout | null} previous the layout on show, whose grid is kept while it serves
 * @returns {Layout}
 */
export function layOut(setting, lengths, previous = null) {
  const buried = lengths.map((length) => Math.max(length - 1, 0));
  const isSameTable = previous && JSON.stringify(previous.setting) === JSON.stringify(setting);
  const usual = isSameTable ? previous.grid : bestGrid(setting, PLANNED);
  return refill({ setting, grid: gridFor(setting, buried, usual) }, lengths);
}

/** The same grid with other piles on it.
 * @param {{setting: Setting, grid: Grid}} layout @param {number[]} lengths @returns {Layout} */
export const refill = ({ setting, grid }, lengths) => ({
  setting,
  grid,
  piles: lengths.map((length, pile) => layOutPile(grid, pile, length)),
});

/** @param {Grid} grid @param {number[]} buried */
const isReadable = (grid, buried) => clarity(grid, buried) >= SMALLEST_INDEX;

/** The cards stay where the hand expects them, until one of them could no longer be read.
 * @param {Setting} setting @param {number[]} buried @param {Grid} grid the one to keep */
function gridFor(setting, buried, grid) {
  if (isReadable(grid, buried)) return grid;
  for (const headroom of HEADROOMS) {
    const grown = buried.map((count) => count + headroom);
    const roomy = bestGrid(setting, grown);
    // A short pile may not fold, and so can need more room than a longer one.
    if (isReadable(roomy, grown) && isReadable(roomy, buried)) return roomy;
  }
  const best = bestGrid(setting, buried);
  return clarity(best, buried) > clarity(grid, buried) ? best : grid;
}

/** A card that lies uncovered. @param {Grid} grid @param {Box} box @returns {Spot} */
export const openSpot = (grid, box, layer = TOP_LAYER) => ({
  box,
  shown: box,
  layer,
  index: grid.style.largestIndex,
  side: null,
});

/** @param {Grid} grid @param {number} pile @param {number} length @returns {PileLayout} */
function layOutPile(grid, pile, length) {
  const { box, room, side } = grid.piles[pile];
  const buried = Math.max(length - 1, 0);
  const spread = fan(buried, room, grid.style);
  const { step, index, rows } = spread;
  const cells = Array.from({ length: buried }, (_, n) => cellOf(buried - n, spread));
  const lanes = 1 + Math.max(0, ...cells.map(({ lane }) => lane));
  const laneBreadth = grid.style.breadth / lanes;
  const cardBreadth = isSideways(side) ? box.height : box.width;
  const overhang = (grid.style.breadth - cardBreadth) / 2;
  const firstSharedRow = Math.min(...cells.filter(({ lane }) => lane).map(({ row }) => row));

  /** @type {Spot[]} */
  const spots = cells.map(({ lane, row }) => {
    const isNarrow = row >= firstSharedRow;
    const breadth = isNarrow ? laneBreadth : cardBreadth;
    const depth = isNarrow ? step + TUCK : isSideways(side) ? box.width : box.height;
    const reach = {
      out: row * step,
      across: isNarrow ? lane * laneBreadth - overhang : 0,
      breadth,
    };
    return {
      box: behind(box, side, { ...reach, depth }),
      shown: behind(box, side, { ...reach, depth: step }),
      layer: TOP_LAYER - row,
      index,
      side,
    };
  });
  if (length) spots.push(openSpot(grid, box));

  const turns = [
    { out: rows * step + FOLD_ROOM / 2, across: laneBreadth - overhang, side },
    { out: step / 2, across: 2 * laneBreadth - overhang, side: OPPOSITE[side] },
  ]
    .slice(0, lanes - 1)
    .map((turn) => ({ ...behind(box, side, { ...turn, depth: 0, breadth: 0 }), side: turn.side }));
  return { box, extent: around([box, ...spots.map((spot) => spot.box)]), spots, turns };
}

/** @param {Side} side */
const isSideways = (side) => side === "left" || side === "right";

/** A box in a fan's own terms: its far edge lies `out` from the top card's edge on that side.
 * @param {Box} top @param {Side} side
 * @param {{out: number, depth: number, across: number, breadth: number}} reach @returns {Box} */
function behind(top, side, { out, depth, across, breadth }) {
  if (isSideways(side)) {
    const x = side === "left" ? top.x - out : top.x + top.width + out - depth;
    return { x, y: top.y + across, width: depth, height: breadth };
  }
  const y = side === "top" ? top.y - out : top.y + top.height + out - depth;
  return { x: top.x + across, y, width: breadth, height: depth };
}
