/** Counts the grid's shifts. Its argument is a folder of layout modules, and it reads {size, games}
 * as JSON, where a game is the piles' lengths after each move. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { layOut } = await import(pathToFileURL(`${process.argv[2]}/layout.js`));
const { size, games } = JSON.parse(readFileSync(0, "utf8"));
const setting = { size, hasStock: false, leftHanded: false };
const places = ({ grid }) => JSON.stringify(grid.piles.map(({ box }) => box));

let [shifts, smallest] = [0, Number.POSITIVE_INFINITY];
for (const game of games) {
  let layout = null;
  for (const lengths of game) {
    const next = layOut(setting, lengths, layout);
    if (layout && places(next) !== places(layout)) shifts += 1;
    smallest = Math.min(smallest, ...next.piles.flatMap(({ spots }) => spots.map((it) => it.index)));
    layout = next;
  }
}
console.log(JSON.stringify({ shifts, smallest }));
