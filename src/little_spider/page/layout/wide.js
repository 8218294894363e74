/**
 * The table in a wide window. Each pile is spread sideways, centred on its column. A long pile takes
 * the room that the short ones in its row leave free, and pushes them aside if it must.
 */

import { ampleStep, SMALLEST_INDEX } from "./fan.js";
import { clamp, sum } from "./geometry.js";
import { CARD_SHAPE, COLUMNS, LINE, MARGIN, rowsOf, SMALLEST_CARD } from "./measures.js";

/** @import { Arrangement, Grid, Setting } from "./layout.js" */

/** In ems. A "10" is 0.85 em wide. */
const LEAST_STEP = 0.94;
/** A pile closes up to this share of the broadest step before it spreads beyond its column. */
const MODEST = 0.72;
const SQUAT_CARD = 58;

/** @param {number} width of a card */
const gapBeside = (width) => clamp(width * 0.45 - 14, 6, 34);

/** @param {Setting} setting @param {number[]} buried @returns {Grid} */
export function plan({ size: room, scale }, buried) {
  const leastStep = SMALLEST_INDEX * scale * LEAST_STEP;
  const fans = Math.max(...rowsOf(buried).map(sum)) * leastStep;
  const lowest = SMALLEST_CARD * Math.sqrt(scale);
  const tallest = Math.max(lowest, Math.min((room.height - 3 * LINE) / 3, room.height / 3.55));
  // On a low table the cards turn squat, and keep the width that a foundation's words need.
  const shaped = Math.max(tallest / CARD_SHAPE, SQUAT_CARD);
  const widest = Math.min(room.width * 0.088, shaped, (room.width - fans) / 5.4);
  const width = Math.floor(Math.max(widest, lowest));
  const card = { width, height: Math.floor(Math.min(tallest, width * CARD_SHAPE)) };
  const label = Math.max(LINE, card.height * 0.13);
  const size = {
    width: Math.max(room.width, Math.ceil(fans + 4 * (width + gapBeside(width)))),
    height: Math.max(room.height, 3 * (lowest + LINE)),
  };
  const spare = size.height - 3 * card.height - label;
  const air = Math.min((spare - 2 * MARGIN) / 2, Math.max(spare / 4, LINE - 3), width * 0.3);
  const upper = spare / 2 - air;
  const middle = upper + card.height + air + label;
  return {
    size,
    card,
    label,
    air,
    rim: clamp(Math.min(upper - 1, air * 0.4), 2, 9),
    rows: [upper, middle, middle + card.height + air],
    print: {
      smallest: SMALLEST_INDEX * scale,
      largest: Math.max(20, width * 0.27) * scale,
      leastStep,
    },
  };
}

/** Whether a grid can stay, though a new one would be `fresh`.
 * @param {Grid} grid @param {Grid} fresh @param {number[]} buried */
export function serves({ card, rows, print }, fresh, buried) {
  const { size } = fresh;
  const fans = Math.max(...rowsOf(buried).map(sum)) * print.leastStep;
  const fits = fans + 4 * (card.width + gapBeside(card.width)) <= size.width;
  return fits && rows[2] + card.height <= size.height && card.width > fresh.card.width * 0.8;
}

/** @param {Grid} grid @param {Setting} setting @param {number[]} buried @returns {Arrangement} */
export function arrange(grid, { hasStock, leftHanded }, buried) {
  const { card, size, rows } = grid;
  const side = leftHanded ? "right" : "left";
  const [upper, lower] = rowsOf(buried).map((counts) => spread(grid, counts));
  const piles = [upper, lower].flatMap((row, n) =>
    row.map(({ x, room }) => ({
      box: { ...card, x: leftHanded ? x : x + room, y: rows[2 * n] },
      side: /** @type {typeof side} */ (side),
      room,
    })),
  );
  // A foundation stays in the middle of its column, unless its lower pile has been pushed away.
  const foundations = lower.map(({ x, room }, column) => {
    const middle = (size.width * (column + 0.5)) / 4 - card.width / 2;
    return { ...card, x: Math.round(clamp(middle, x, x + room)), y: rows[1] };
  });
  const deck = { ...card, x: (size.width - card.width) / 2, y: rows[1] };
  return { piles, foundations, deck, stock: hasStock ? deck : null };
}

/** Where each pile of a row begins, and the room for its buried cards.
 * @param {Grid} grid @param {number[]} counts */
function spread({ card, size, print }, counts) {
  const pitch = size.width / 4;
  const fixed = card.width + gapBeside(card.width);
  const ample = ampleStep(print);
  const modest = Math.max(print.leastStep, ample * MODEST);
  const wishes = counts.map((count) => clamp(pitch - fixed, count * modest, count * ample));
  // If the row is too short for every wish, each pile gives up the same share of what it can spare.
  const least = sum(counts) * print.leastStep;
  const share = clamp((size.width - 4 * fixed - least) / (sum(wishes) - least || 1), 0, 1);
  const rooms = counts.map((count, n) => wishes[n] * share + count * print.leastStep * (1 - share));
  const widths = rooms.map((room) => room + fixed);
  // `slack` is the free felt to the left of each pile, so it may never fall from one to the next.
  const slack = COLUMNS.map((n) => pitch * (n + 0.5) - widths[n] / 2 - sum(widths.slice(0, n)));
  return COLUMNS.map((n) => {
    const even = (Math.max(...slack.slice(0, n + 1)) + Math.min(...slack.slice(n))) / 2;
    const start = sum(widths.slice(0, n)) + clamp(even, 0, size.width - sum(widths));
    return { x: start + (fixed - card.width) / 2, room: rooms[n] };
  });
}
