import assert from "node:assert/strict";
import { test } from "node:test";
import { overlap } from "../../src/little_spider/page/layout/geometry.js";
import { SMALLEST_INDEX } from "../../src/little_spider/page/layout/grid.js";
import { layOut } from "../../src/little_spider/page/layout/layout.js";
import { ABOVE_A_PANEL, FRESH, randomPiles, seeded, setting, TABLES } from "./tables.js";

const HAIR = 0.01;
/** A rank is 0.71 em high, and "10" is 0.85 em wide. */
const RANK = 0.9;
const EXTREMES = [
  FRESH,
  [18, 3, 3, 3, 2, 14, 3, 2],
  [35, 2, 2, 2, 2, 2, 2, 1],
  [52, 0, 0, 0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 52],
  [26, 0, 0, 0, 0, 26, 0, 0],
  [13, 13, 13, 13, 0, 0, 0, 0],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

const spotsOf = (layout) => layout.piles.flatMap((pile) => pile.spots);
const smallestIndex = (layout) => Math.min(...spotsOf(layout).map((spot) => spot.index));

const isStaggered = ({ spots, box }) =>
  spots.some((spot) => spot.box.width !== box.width || spot.box.height !== box.height);

function assertReadable(layout, lengths, { width, height } = layout.setting.size) {
  const { foundations, stock, style } = layout.grid;
  const spots = spotsOf(layout);
  const fixtures = [...foundations, ...(stock ? [stock] : [])];
  const check = (holds, claim) => holds || assert.fail(`${claim}, with piles of ${lengths}`);

  assert.deepEqual(
    layout.piles.map((pile) => pile.spots.length),
    lengths,
  );
  for (const box of [...spots.map((spot) => spot.box), ...fixtures]) {
    const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
    check(Math.min(...margins) > -HAIR, "every card is on the table");
  }
  for (const spot of spots) {
    check(spot.index >= SMALLEST_INDEX - HAIR, "every index is large enough");
    const covers = (box) => overlap(box, spot.shown) >= HAIR;
    const isOver = (other) => other !== spot && other.layer >= spot.layer && covers(other.box);
    check(!spots.some(isOver) && !fixtures.some(covers), "nothing covers an index");
    const sides = [spot.shown.width, spot.shown.height];
    check(Math.min(...sides) >= spot.index * RANK - HAIR, "there is room for the rank");
    check(Math.max(...sides) >= spot.index * style.indexBreadth - HAIR, "and for the suit");
  }
}

for (const screen of Object.keys(TABLES)) {
  for (const leftHanded of [false, true]) {
    const where = `at ${screen}${leftHanded ? ", left-handed" : ""}`;

    test(`every card can be read ${where}, however the piles lie`, () => {
      const random = seeded(1);
      for (const lengths of [
        ...EXTREMES,
        ...Array.from({ length: 150 }, () => randomPiles(random)),
      ]) {
        assertReadable(layOut(setting(screen, { leftHanded }), lengths), lengths);
      }
    });

    test(`the stock has a place ${where}, and dealing does not shift the grid`, () => {
      const withStock = setting(screen, { leftHanded, hasStock: true });
      const first = layOut(withStock, Array(8).fill(1));
      let layout = first;
      for (const dealt of [1, 2, 3, 4, 5, 6]) {
        layout = layOut(withStock, Array(8).fill(dealt), layout);
        assertReadable(layout, Array(8).fill(dealt));
      }
      assert.equal(layout.grid, first.grid);
      assert.equal(first.grid.stock.x < first.grid.foundations[0].x, leftHanded);
    });
  }

  test(`the grid seldom shifts at ${screen}, and stays readable while it is kept`, () => {
    const random = seeded(2);
    const lengths = [...FRESH];
    let layout = layOut(setting(screen), lengths);
    let shifts = 0;
    const moves = 400;
    for (let move = 0; move < moves; move++) {
      const [from, to] = [random(8), random(8)];
      if (lengths[from] < 2) continue;
      lengths[from] -= 1;
      lengths[to] += 1;
      const next = layOut(setting(screen), lengths, layout);
      shifts += next.grid === layout.grid ? 0 : 1;
      layout = next;
      assertReadable(layout, lengths);
    }
    assert.ok(shifts < moves / 40, `${shifts} shifts`);
  });

  test(`no card's place moves at ${screen} while a pile grows to sixteen and goes again`, () => {
    for (const pile of FRESH.keys()) {
      const first = layOut(setting(screen), FRESH);
      let layout = first;
      for (const length of [9, 12, 16, 8, 1, 0]) {
        const lengths = FRESH.map((_, n) => (n === pile ? length : Math.min(length, 5)));
        layout = layOut(setting(screen), lengths, layout);
        assert.equal(layout.grid, first.grid);
        assertReadable(layout, lengths);
      }
    }
  });

  test(`a deal by hand ends on the grid that it began on at ${screen}`, () => {
    const lengths = Array(8).fill(0);
    const first = layOut(setting(screen), lengths);
    let layout = first;
    for (let card = 0; card < 48; card++) {
      lengths[card % 8] += 1;
      layout = layOut(setting(screen), lengths, layout);
    }
    assert.equal(layout.grid, first.grid);
    assert.deepEqual(layout.grid, layOut(setting(screen), FRESH).grid);
  });

  test(`a move that shifts the grid at ${screen} does not shift it again when undone or repeated`, () => {
    const heaped = (length) => [length, ...Array(7).fill(Math.floor((48 - length) / 7))];
    let layout = layOut(setting(screen), FRESH);
    for (let length = 7; length < 40; length++) {
      const next = layOut(setting(screen), heaped(length), layout);
      if (next.grid !== layout.grid) {
        for (const other of [length - 1, length + 1]) {
          assert.equal(layOut(setting(screen), heaped(other), next).grid, next.grid);
        }
      }
      layout = next;
    }
  });

  test(`a fresh deal has large indices in plain lines at ${screen}`, () => {
    const layout = layOut(setting(screen), FRESH);
    assert.ok(smallestIndex(layout) >= 20);
    assert.ok(!layout.piles.some((pile) => isStaggered(pile) || pile.isCrowded));
  });

  test(`every card of a pile lies further out than the one that covers it at ${screen}`, () => {
    for (const lengths of EXTREMES) {
      const { piles, grid } = layOut(setting(screen), lengths);
      for (const [n, { spots }] of piles.entries()) {
        const outward = spots.map(
          ({ box }) =>
            ({ left: -box.x, top: -box.y, bottom: box.y + box.height })[grid.piles[n].side],
        );
        assert.ok(outward.slice(1).every((edge, below) => edge < outward[below] - 4));
      }
    }
  });

  test(`large cards have large indices at ${screen}, and an ordinary game still fits`, () => {
    const large = setting(screen, { isLarge: true });
    for (const lengths of EXTREMES) {
      const layout = layOut(large, lengths);
      assertReadable(layout, lengths, layout.grid.size);
      assert.ok(smallestIndex(layout) >= 21 - HAIR);
    }
    assertReadable(layOut(large, FRESH), FRESH);
  });

  test(`each foundation lies between its upper and its lower pile at ${screen}`, () => {
    const { grid, piles } = layOut(setting(screen), EXTREMES[1]);
    for (const [column, foundation] of grid.foundations.entries()) {
      const [upper, lower] = [piles[column].box, piles[column + 4].box];
      assert.deepEqual([upper.x, lower.x], [foundation.x, foundation.x]);
      assert.ok(upper.y < foundation.y && foundation.y < lower.y);
    }
  });
}

test("a phone keeps a pile of twelve in a plain line, and staggers only the depths of a longer one", () => {
  const pileOf = (length) => layOut(setting("320x640"), [length, 5, 5, 5, 5, 5, 5, 5]).piles[0];
  assert.ok(!isStaggered(pileOf(12)));
  const { box, spots, isCrowded } = pileOf(16);
  assert.ok(isCrowded && isStaggered({ box, spots }));
  assert.ok(!isStaggered({ box, spots: spots.slice(-6) }));
});

test("an exercise of a few cards has taller ones on a phone, and may still heap them all up", () => {
  const short = setting("390x750", { isShort: true });
  const first = layOut(short, [3, 3, 3, 3, 3, 3, 3, 3]);
  assert.ok(first.grid.card.height > layOut(setting("390x750"), FRESH).grid.card.height + 30);
  const heaped = [24, 0, 0, 0, 0, 0, 0, 0];
  assertReadable(layOut(short, heaped, first), heaped);
});

test("zoomed far in, the table is taller than the window and no wider, and nothing shrinks", () => {
  for (const [width, height] of [
    [305, 108],
    [326, 0],
    [531, 112],
  ]) {
    for (const lengths of EXTREMES.slice(0, 3)) {
      const size = { width, height };
      const layout = layOut({ ...setting("320x640"), size, isWide: width > 500 }, lengths);
      assertReadable(layout, lengths, { width, height: layout.grid.size.height });
      assert.ok(Math.min(layout.grid.card.width, layout.grid.card.height) >= 44);
    }
  }
});

test("ordinary piles can be read on the little table that the tallest panel leaves", () => {
  for (const [screen, size] of Object.entries(ABOVE_A_PANEL)) {
    for (const lengths of EXTREMES.slice(0, 2)) {
      assertReadable(layOut({ ...setting(screen), size }, lengths), lengths);
    }
  }
});

test("a large screen does not stagger a pile that is easily read in one lane", () => {
  for (const screen of ["820x1180", "1366x650", "1920x1080"]) {
    assert.ok(!isStaggered(layOut(setting(screen), [10, 6, 6, 6, 5, 5, 5, 5]).piles[0]));
  }
});

test("a game that is opened again has its cards where they were", () => {
  for (const screen of Object.keys(TABLES)) {
    const { grid } = layOut(setting(screen), [14, 2, 0, 5, 1, 9, 3, 3]);
    assert.deepEqual(grid, layOut(setting(screen), FRESH).grid);
  }
});

test("a window of another size gets a grid of its own", () => {
  const before = layOut(setting("1920x1080"), FRESH);
  assertReadable(layOut(setting("390x750"), FRESH, before), FRESH);
});
