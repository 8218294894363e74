/** The places of a layout by name, and which of them a pointer or a dropped card means. */

import { FOUNDATIONS, PILES, STOCK } from "../game/scene.js";
import { contains, grown, overlap } from "./geometry.js";

/** @import { Place } from "../game/types.js" */
/** @import { Box, Point } from "./geometry.js" */
/** @import { Layout } from "./layout.js" */

/** A card that overlaps a place by less than this share of itself has only brushed it. */
const MIN_OVERLAP = 0.15;
const NEAR_MISS = 8;

/** The box of each place's top card. @param {Layout} layout @returns {Map<Place, Box>} */
export function boxesOf({ piles, foundations, stock }) {
  const boxes = new Map(PILES.map((place, n) => [place, piles[n].box]));
  for (const [n, place] of FOUNDATIONS.entries()) boxes.set(place, foundations[n]);
  return stock ? boxes.set(STOCK, stock) : boxes;
}

/** Each place with its buried cards. @param {Layout} layout @returns {[Place, Box][]} */
export const extentsOf = (layout) =>
  [...boxesOf(layout)].map(([place, box]) => [
    place,
    layout.piles[PILES.indexOf(place)]?.extent ?? box,
  ]);

/** The place at a point, or just beside it. `count` is 1 for its top card, 2 for the next, and so on.
 * @param {Layout} layout @param {Point} point @returns {{place: Place, count: number} | null} */
export function pointedAt(layout, point) {
  for (const margin of [0, NEAR_MISS]) {
    const isAt = (/** @type {Box} */ box) => contains(grown(box, margin), point);
    for (const [place, box] of boxesOf(layout)) {
      const spots = layout.piles[PILES.indexOf(place)]?.spots ?? [];
      const count = spots.toReversed().findIndex((spot) => isAt(spot.shown)) + 1;
      if (count || isAt(box)) return { place, count: count || 1 };
    }
  }
  return null;
}

/** The legal place that a card overlaps most, or failing that, any place but the one it came from.
 * @param {Layout} layout @param {Box} card @param {Place} from @param {(Place | null)[]} legal */
export function droppedOn(layout, card, from, legal) {
  const touched = extentsOf(layout)
    .map(([place, extent]) => ({ place, area: overlap(extent, card) }))
    .filter(({ place, area }) => place !== STOCK && area >= MIN_OVERLAP * card.width * card.height)
    .sort((a, b) => b.area - a.area)
    .map(({ place }) => place);
  const place = touched.find((other) => legal.includes(other)) ?? touched[0];
  return place && place !== from ? place : null;
}
