import { layOut } from "../../src/little_spider/page/layout/layout.js";

/** The room that each screen leaves for the table, between its bars. */
export const TABLES = {
  "1366x650": { width: 1366, height: 544 },
  "1920x1080": { width: 1920, height: 954 },
  "820x1180": { width: 820, height: 1010 },
  "1180x820": { width: 1180, height: 714 },
  "390x750": { width: 390, height: 602 },
  "360x640": { width: 360, height: 492 },
  "320x640": { width: 320, height: 492 },
  "750x390": { width: 750, height: 297 },
};
export const ABOVE_A_PANEL = {
  "320x640": { width: 320, height: 400 },
  "750x390": { width: 750, height: 241 },
};
export const FRESH = Array(8).fill(6);

export const setting = (screen, changes = {}) => ({
  size: TABLES[screen],
  isWide: TABLES[screen].width > TABLES[screen].height,
  scale: 1,
  panel: "",

  hasStock: false,
  leftHanded: false,
  ...changes,
});

/** Lays out piles of these lengths, each of them one run. */
export const laidOut = (table, lengths, previous = null) =>
  layOut(
    table,
    lengths.map((length) => Array.from({ length }, (_, n) => n === 0)),
    previous,
  );

/** A repeatable source of whole numbers below a limit. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** Up to a whole pack, heaped on a few piles as it is late in a game. */
export function randomPiles(random) {
  const lengths = Array(8).fill(0);
  const used = Array.from({ length: 1 + random(10) }, () => random(8));
  for (let cards = 52 - random(20); cards > 0; cards--) lengths[used[random(used.length)]] += 1;
  return lengths;
}
