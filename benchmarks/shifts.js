/** Lays out games and counts what the eye meets. It reads {size, games} as JSON, where a game is the
 * piles' lengths after each move. */

import { readFileSync } from "node:fs";
import { layOut } from "../src/little_spider/page/layout/layout.js";

const { size, games } = JSON.parse(readFileSync(0, "utf8"));
const isWide = size.width > size.height;
const setting = { size, isWide, isLarge: false, hasStock: false, leftHanded: false };

const smallestIndex = ({ piles, grid }) =>
  Math.min(grid.style.largestIndex, ...piles.flatMap(({ spots }) => spots.map((it) => it.index)));
const isStaggered = ({ spots: [bottom], box }) => bottom && bottom.box.width !== box.width;

const indices = [];
let staggered = 0;
const counts = games.map((game) => {
  let [layout, shifts] = [null, 0];
  for (const lengths of game) {
    const next = layOut(setting, lengths, layout);
    if (layout && next.grid !== layout.grid) shifts += 1;
    if (next.piles.some(isStaggered)) staggered += 1;
    indices.push(smallestIndex(next));
    layout = next;
  }
  return shifts;
});
indices.sort((a, b) => a - b);
console.log(
  JSON.stringify({
    shifts: counts.reduce((total, shifts) => total + shifts, 0),
    still: counts.filter((shifts) => !shifts).length / games.length,
    plain: 1 - staggered / indices.length,
    usual: indices[Math.floor(indices.length / 2)],
    smallest: indices[0],
  }),
);
