/**
 * The table in a tall window. Piles trail up and down from the foundations in the middle, which move
 * to give a long pile the room that the other row leaves free. If even that is too little, as with
 * 35 cards on a small phone, the pile turns a corner and goes on along the table's edge.
 */

import { SMALLEST_INDEX } from "./fan.js";
import { clamp, sum } from "./geometry.js";
import { CARD_SHAPE, COLUMNS, LINE, MARGIN, rowsOf, SMALLEST_CARD } from "./measures.js";

/** @import { Print, Spot } from "./fan.js" */
/** @import { Box, Size } from "./geometry.js" */
/** @import { Arrangement, Grid, Setting } from "./layout.js" */

/** In ems of the smallest index. A rank is 0.71 em high. */
const LEAST_STEP = 0.82;
const EASY_STEP = 1;
/** A card that lies along the edge has its rank above its suit. In ems, too. */
const TILE = { width: 0.96, height: 1.95 };
/** A game starts with room for this many buried cards in each row, so dealing never shifts the grid.
 * Good play heaps more cards on the upper row, which reaches every foundation. */
const PLANNED = [8, 7];
/** A grid that has to be planned again leaves room for this many more cards in each row. */
const HEADROOM = [4, 3];
/** Top cards shrink to this height to give the buried cards broader strips. They shrink further only
 * if the buried cards would otherwise not fit at all. */
const SQUAT_CARD = 54;
/** A crowded grid is replaced only by one whose strips are this many times as broad. */
const WORTH_A_SHIFT = 1.35;
const NARROWEST_TABLE = 280;
const SCROLLING_TABLE = 440;
/** Keeps a rounding error from sending one card more round the corner. */
const HAIR = 1e-6;

/** @param {number[]} buried */
const longestOf = (buried) => rowsOf(buried).map((row) => Math.max(...row));

/** @param {Setting} setting @param {number[]} buried @returns {Grid} */
export function plan({ size: room, scale, panel, hasStock }, buried) {
  const across = Math.max(room.width, NARROWEST_TABLE);
  const pitch = across / (hasStock ? 5 : 4);
  // A phone's cards are squat, which leaves more room for the buried ones. An exercise has few of those.
  const usual = room.height * 0.2 - (panel === "task" ? 0 : 36);
  const width = Math.floor(Math.min(pitch - 9, Math.max(88 * scale, usual / CARD_SHAPE)));
  const smallest = SMALLEST_INDEX * scale;
  const largest = Math.min(Math.max(24, width * 0.25) * scale, width * 0.46);
  const print = { smallest, largest, leastStep: smallest * LEAST_STEP };
  const label = Math.max(LINE, width * 0.18);
  const air = Math.max(12, width * 0.3 - 16);
  const fixed = label + 2 * air + 2 * MARGIN;
  const lowest = SMALLEST_CARD * Math.sqrt(scale);

  const longest = longestOf(buried);
  const straight = longest.map((count) => count * print.leastStep);
  const bent = rowsOf(buried).map((row) => leastRoom(row, across, print));
  const fits = (/** @type {number[]} */ rooms) => fixed + 3 * lowest + sum(rooms) <= room.height;
  const [above, below] = fits(bent) && !fits(straight) ? bent : straight;
  const unrolled = Math.ceil(Math.max(SCROLLING_TABLE, fixed + 3 * lowest + above + below));
  const size = { width: across, height: fits(bent) ? room.height : unrolled };

  const isOrdinary = longest.every((count, row) => count <= PLANNED[row]);
  const counts = isOrdinary ? PLANNED : longest.map((count, row) => count + HEADROOM[row]);
  const leaving = (/** @type {number} */ fans) => (size.height - fixed - fans) / 3;
  const easy = Math.min(usual, width * CARD_SHAPE, leaving(sum(counts) * smallest * EASY_STEP));
  const height = Math.floor(
    Math.min(Math.max(easy, SQUAT_CARD * Math.sqrt(scale)), leaving(above + below)),
  );
  const fans = size.height - fixed - 3 * height;
  const upper = MARGIN + clamp((fans * counts[0]) / sum(counts), above, fans - below);
  const middle = upper + height + air + label;
  return {
    size,
    card: { width, height },
    label,
    air,
    rim: clamp((pitch - width) * 0.3, 2, 9),
    rows: [upper, middle, middle + height + air],
    print,
  };
}

/** The least room behind a row's top cards, if its longest pile may turn the corner.
 * @param {number[]} row @param {number} across the table's width @param {Print} print */
function leastRoom(row, across, { smallest, leastStep }) {
  const [longest, second] = row.toSorted((a, b) => b - a);
  const column = row.indexOf(longest);
  const edge = (across * Math.max(column + 1, 4 - column)) / 4 - across / 8;
  const left = Math.max(second, longest - Math.floor(edge / (smallest * TILE.width)));
  return Math.min(longest * leastStep, left * leastStep + smallest * TILE.height);
}

/** The room behind each row's top cards. @param {Grid} grid @param {Size} size */
const roomsOf = ({ rows, card }, size) => [
  rows[0] - MARGIN,
  size.height - MARGIN - rows[2] - card.height,
];

/** Whether a grid can stay, though a new one would be `fresh`. It stays while its piles are easy to
 * read, or would gain little. @param {Grid} grid @param {Grid} fresh @param {number[]} buried */
export function serves(grid, fresh, buried) {
  const [{ print, card }, { size }] = [grid, fresh];
  const longest = longestOf(buried);
  const [step, freshStep] = [grid, fresh].map((it) =>
    Math.min(...roomsOf(it, size).map((room, row) => room / Math.max(longest[row], HAIR))),
  );
  const needs = rowsOf(buried).map((row) => leastRoom(row, size.width, print));
  const fits = roomsOf(grid, size).every((room, row) => room + HAIR >= needs[row]);
  const bendsInVain = step < print.leastStep && freshStep >= print.leastStep;
  const isEasy = step >= print.smallest * EASY_STEP || step * WORTH_A_SHIFT > freshStep;
  return fits && isEasy && !bendsInVain && card.height > fresh.card.height * 0.7;
}

/** @param {Grid} grid @param {Setting} setting @param {number[]} buried @returns {Arrangement} */
export function arrange(grid, { hasStock, leftHanded }, buried) {
  const { card, size, rows, print } = grid;
  const pitch = size.width / (hasStock ? 5 : 4);
  /** @param {number} column @param {number} y */
  const at = (column, y) => ({ ...card, x: pitch * (column + 0.5) - card.width / 2, y });
  const columns = COLUMNS.map((column) => column + Number(hasStock && leftHanded));
  const piles = rowsOf(buried).flatMap((counts, row) => {
    const whole = roomsOf(grid, size)[row];
    const bends = Math.max(...counts) * print.leastStep > whole + HAIR;
    const room = whole - (bends ? print.smallest * TILE.height : 0);
    const edge = row ? size.height - MARGIN - print.smallest * TILE.height : MARGIN;
    return counts.map((count, n) => {
      const box = at(columns[n], rows[2 * row]);
      const beyond = Math.max(0, count - Math.floor(room / print.leastStep + HAIR));
      const tail = alongEdge(beyond, { ...box, y: edge }, n < 2, print.smallest);
      return { box, room, tail, side: /** @type {const} */ (["top", "bottom"])[row] };
    });
  });
  const stock = hasStock ? at(leftHanded ? 0 : 4, rows[1]) : null;
  return {
    piles,
    foundations: columns.map((column) => at(column, rows[1])),
    stock,
    deck: stock ?? at(1.5, size.height - card.height * 0.45),
  };
}

/** The spots of a pile's deepest cards, from the bottom card up.
 * @param {number} count @param {Box} corner @param {boolean} turnsRight @param {number} index
 * @returns {Spot[]} */
function alongEdge(count, corner, turnsRight, index) {
  const [width, height] = [index * TILE.width, index * TILE.height];
  return Array.from({ length: count }, (_, n) => {
    const out = (count - 1 - n) * width;
    const x = turnsRight ? corner.x + out : corner.x + corner.width - width - out;
    const box = { x, y: corner.y, width, height };
    return { box, shown: box, index, side: turnsRight ? "right" : "left" };
  });
}
