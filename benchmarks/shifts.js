/** Counts the grid's shifts. Its argument is a folder of layout modules, and it reads {size, games}
 * as JSON, where a game is the piles' lengths after each move. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { layOut } = await import(pathToFileURL(`${process.argv[2]}/layout.js`));
const { size, games } = JSON.parse(readFileSync(0, "utf8"));
const setting = { size, hasStock: false, leftHanded: false };
const places = ({ grid }) => JSON.stringify(grid.piles.map(({ box }) => box));

const smallestIndex = ({ piles, grid }) =>
  Math.min(grid.style.largestIndex, ...piles.flatMap(({ spots }) => spots.map((it) => it.index)));

const indices = [];
const counts = games.map((game) => {
  let [layout, shifts] = [null, 0];
  for (const lengths of game) {
    const next = layOut(setting, lengths, layout);
    if (layout && places(next) !== places(layout)) shifts += 1;
    indices.push(smallestIndex(next));
    layout = next;
  }
  return shifts;
});
indices.sort((a, b) => a - b);
console.log(
  JSON.stringify({
    shifts: counts.reduce((total, shifts) => total + shifts, 0),
    still: counts.filter((shifts) => !shifts).length,
    usual: indices[Math.floor(indices.length / 2)],
    smallest: indices[0],
  }),
);
