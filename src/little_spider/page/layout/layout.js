/** Where everything on the table goes: a pure function from sizes to places. */

import { fan, leastRoom } from "./fan.js";
import { around } from "./geometry.js";
import { gridFor } from "./grid.js";

/** @import { Box } from "./geometry.js" */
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
 * @property {boolean} isCrowded whether its buried cards are too close for a finger to tell apart
 */
/** @typedef {{setting: Setting, grid: Grid, piles: PileLayout[]}} Layout */

const TOP_LAYER = 60;
/** Every game starts on the grid for these buried cards, so neither dealing nor a reload moves it.
 * Good play heaps more cards on the upper row, which reaches every foundation. */
const PLANNED = [8, 8, 8, 8, 6, 6, 6, 6];
/** A grid that has to shift leaves room for this many more cards on each pile, or as many as fit. */
const HEADROOMS = [6, 5, 4, 3, 2, 1, 0];
/** Two lanes are easily followed. Three are a last resort before the table has to scroll. */
const LANES = [2, 3];
/** The air beside a staggered index, in ems, where there is room for it. */
const GUTTER = 0.25;
/** The least height of a table that scrolls. */
const SCROLLING = { wide: 260, tall: 440 };
const CROWDED_STEP = 19;
const HAIR = 1e-6;

/**
 * @param {Setting} setting
 * @param {number[]} lengths the number of cards in each pile
 * @param {Layout | null} previous the layout on show, whose grid is kept while it serves
 * @returns {Layout}
 */
export function layOut(setting, lengths, previous = null) {
  const buried = lengths.map((length) => Math.max(length - 1, 0));
  const isSameTable = previous && JSON.stringify(previous.setting) === JSON.stringify(setting);
  const usual = isSameTable ? previous.grid : gridFor(setting, PLANNED, LANES[0]);
  // The cards stay where the hand expects them, until one of them could no longer be read.
  const isKept = isReadable(usual, buried) && (isSameTable || !scrolls(usual, setting));
  return refill({ setting, grid: isKept ? usual : roomierGrid(setting, buried) }, lengths);
}

/** The same grid with other piles on it.
 * @param {{setting: Setting, grid: Grid}} layout @param {number[]} lengths @returns {Layout} */
export const refill = ({ setting, grid }, lengths) => ({
  setting,
  grid,
  piles: lengths.map((length, pile) => layOutPile(grid, pile, length)),
});

/** @param {Grid} grid @param {Setting} setting */
const scrolls = (grid, { size }) => grid.size.width > size.width || grid.size.height > size.height;

/** @param {Grid} grid @param {number[]} buried */
const isReadable = ({ piles, style }, buried) =>
  piles.every(({ room }, pile) => room + HAIR >= leastRoom(buried[pile], style));

/** @param {Setting} setting @param {number[]} buried */
function roomierGrid(setting, buried) {
  const grown = HEADROOMS.map((headroom) => buried.map((count) => count + headroom));
  const grids = LANES.flatMap((lanes) => grown.map((counts) => gridFor(setting, counts, lanes)));
  return grids.find((grid) => !scrolls(grid, setting)) ?? scrollingGrid(setting, buried);
}

/** A table that has to scroll anyway takes the height that suits it, and no more width if it can.
 * @param {Setting} setting @param {number[]} buried */
function scrollingGrid(setting, buried) {
  const { width, height } = setting.size;
  const size = {
    width,
    height: Math.max(height, setting.isWide ? SCROLLING.wide : SCROLLING.tall),
  };
  const roomy = buried.map((count, pile) => Math.max(count + 2, PLANNED[pile]));
  const grids = [roomy, buried].map((counts) => gridFor({ ...setting, size }, counts, LANES[0]));
  return grids.find((grid) => grid.size.width <= width) ?? grids[1];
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
  const { breadth, lanes, indexBreadth } = grid.style;
  const buried = Math.max(length - 1, 0);
  const { step, index, staggered } = fan(buried, room, grid.style);
  const [cardDepth, cardBreadth] = isSideways(side)
    ? [box.width, box.height]
    : [box.height, box.width];
  // The lanes lie close together, so that the eye can follow the indices down them.
  const laneBreadth = Math.min(breadth / lanes, index * (indexBreadth + GUTTER));

  /** The bottom card takes the broad last lane, which has room for a closing card's star.
   * @param {number} n from the bottom card */
  const staggeredStrip = (n) => {
    const lane = (n + lanes - 1) % lanes;
    return {
      out: (buried - staggered + 1 + (staggered - 1 - n) / lanes) * step,
      across: lane * laneBreadth - (breadth - cardBreadth) / 2,
      breadth: lane < lanes - 1 ? laneBreadth : breadth - lane * laneBreadth,
    };
  };
  /** @type {Spot[]} */
  const spots = Array.from({ length: buried }, (_, n) => {
    const strip =
      n < staggered
        ? staggeredStrip(n)
        : { out: (buried - n) * step, across: 0, breadth: cardBreadth };
    return {
      box: behind(box, side, strip, n < staggered ? 2 * step : cardDepth),
      shown: behind(box, side, strip, step),
      layer: TOP_LAYER - buried + n,
      index,
      side,
    };
  });
  if (length) spots.push(openSpot(grid, box));
  const extent = around([box, ...spots.map((it) => it.box)]);
  return { box, extent, spots, isCrowded: staggered > 0 || (buried > 5 && step < CROWDED_STEP) };
}

/** @param {Side} side */
export const isSideways = (side) => side === "left" || side === "right";

/** A box in a fan's own terms: its far edge lies `out` from the top card's edge on that side.
 * @param {Box} top @param {Side} side
 * @param {{out: number, across: number, breadth: number}} strip @param {number} depth @returns {Box} */
function behind(top, side, { out, across, breadth }, depth) {
  if (isSideways(side)) {
    const x = side === "left" ? top.x - out : top.x + top.width + out - depth;
    return { x, y: top.y + across, width: depth, height: breadth };
  }
  const y = side === "top" ? top.y - out : top.y + top.height + out - depth;
  return { x: top.x + across, y, width: breadth, height: depth };
}
