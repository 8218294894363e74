/** Lays out games and counts what the eye meets. It reads {size, games} as JSON, where a game is the
 * piles after each move, and a pile says of each card whether it ends a run or is wanted. */

import { readFileSync } from "node:fs";
import { layOut } from "../src/little_spider/page/layout/layout.js";

const { size, games } = JSON.parse(readFileSync(0, "utf8"));
const setting = { size, isWide: size.width > size.height, scale: 1 };

const bends = ({ spots, side }) => spots.some((spot) => spot.side && spot.side !== side);
const isStraight = ({ piles, grid }) =>
  !piles.some(bends) && grid.size.width <= size.width && grid.size.height <= size.height;
const smallestIndex = ({ piles, grid }) =>
  Math.min(grid.print.largest, ...piles.flatMap(({ spots }) => spots.map((it) => it.index)));

const indices = [];
let [shifts, straight] = [0, 0];
for (const game of games) {
  let layout = null;
  for (const piles of game) {
    const next = layOut(setting, piles, layout);
    if (layout && JSON.stringify(next.foundations) !== JSON.stringify(layout.foundations)) shifts++;
    if (isStraight(next)) straight++;
    indices.push(smallestIndex(next));
    layout = next;
  }
}
indices.sort((a, b) => a - b);
console.log(
  JSON.stringify({
    shifts: shifts / indices.length,
    straight: straight / indices.length,
    usual: indices[Math.floor(indices.length / 2)],
    smallest: indices[0],
  }),
);
