/** Where everything on the table goes: a pure function from sizes to places. */

import { fan } from "./fan.js";
import { around } from "./geometry.js";
import * as tall from "./tall.js";
import * as wide from "./wide.js";

/** @import { Print, Side, Spot } from "./fan.js" */
/** @import { Box, Size } from "./geometry.js" */

/**
 * @typedef {object} Setting
 * @property {Size} size the room that the window has for the table
 * @property {boolean} isWide
 * @property {number} scale more than 1 for a player who wants large print
 * @property {string} panel the name of the panel under the table, if there is one
 * @property {boolean} hasStock
 * @property {boolean} leftHanded
 */
/**
 * @typedef {object} Grid the measures that stay the same from move to move
 * @property {Size} size larger than the setting's where the table has to scroll
 * @property {Size} card
 * @property {Print} print
 * @property {number[]} rows where the upper top cards, the foundations and the lower top cards begin
 * @property {number} label the height of the line above a foundation
 * @property {number} air the height of the gap between a pile and the foundations
 * @property {number} rim how far a tray reaches beyond its cards
 */
/**
 * @typedef {object} Arrangement
 * @property {{box: Box, side: Side, room: number, tail?: Spot[]}[]} piles each top card's place, the
 *   room behind it, and the spots of any cards that lie beyond that room
 * @property {Box[]} foundations
 * @property {Box | null} stock
 * @property {Box} deck where the cards are dealt from
 */
/**
 * @typedef {object} PileLayout
 * @property {Box} box the top card's place
 * @property {Box} extent the whole pile, up to any corner that it turns
 * @property {Side} side where its buried cards lie
 * @property {Spot[]} spots from the bottom card up
 */
/** `planned` is the height of the room that the grid was made for.
 * @typedef {Omit<Arrangement, "piles"> & {setting: Setting, grid: Grid, planned: number,
 *   piles: PileLayout[]}} Layout */

/**
 * @param {Setting} setting
 * @param {boolean[][]} piles for each card of each pile, whether it is one that a player looks for
 * @param {Layout | null} previous the layout on show. Its grid is kept while it serves, also when a
 *   long note takes some of the table's height, so that the cards stay where the hand expects them
 * @returns {Layout}
 */
export function layOut(setting, piles, previous = null) {
  const shape = setting.isWide ? wide : tall;
  const buried = piles.map((pile) => Math.max(pile.length - 1, 0));
  const fresh = shape.plan(setting, buried);
  const isKept =
    previous &&
    isSameTable(previous.setting, setting) &&
    setting.size.height <= previous.planned &&
    shape.serves(previous.grid, fresh, buried);
  const grid = isKept ? { ...previous.grid, size: fresh.size } : fresh;
  const arranged = shape.arrange(grid, setting, buried);
  return {
    ...arranged,
    setting,
    grid,
    planned: isKept ? previous.planned : setting.size.height,
    piles: arranged.piles.map((place, n) => layOutPile(grid, place, piles[n])),
  };
}

/** Whether nothing differs but the height. @param {Setting} one @param {Setting} other */
const isSameTable = (one, other) =>
  JSON.stringify({ ...one, size: one.size.width }) ===
  JSON.stringify({ ...other, size: other.size.width });

/** A card that lies uncovered. @param {Grid} grid @param {Box} box @returns {Spot} */
export const openSpot = (grid, box) => ({ box, shown: box, index: grid.print.largest, side: null });

/** @param {Grid} grid @param {Arrangement["piles"][number]} place @param {boolean[]} areKey
 * @returns {PileLayout} */
function layOutPile(grid, place, areKey) {
  const { box, side, tail = [] } = place;
  const line = fan(place, areKey.slice(tail.length, -1), grid.print);
  const spots = areKey.length ? [...tail, ...line, openSpot(grid, box)] : [];
  return { box, side, spots, extent: around([box, ...line.map((spot) => spot.box)]) };
}
