import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALLEST_INDEX } from "../../src/little_spider/page/layout/fan.js";
import { centre, overlap } from "../../src/little_spider/page/layout/geometry.js";
import { layOut } from "../../src/little_spider/page/layout/layout.js";
import { ABOVE_A_PANEL, FRESH, laidOut, randomPiles, seeded, setting, TABLES } from "./tables.js";

const HAIR = 0.01;
/** In ems. A rank is 0.71 high, a "10" is 0.85 wide, and a rank with its suit is 1.8 long. */
const ROOM_FOR_INDEX = { upright: 0.8, sideways: 0.9, length: 1.8 };
/** The longest piles of some games of `student-100`. */
const LEARNERS = [
  [7, 23, 4, 1, 1, 0, 2, 3],
  [1, 0, 1, 5, 21, 2, 5, 1],
  [2, 2, 5, 22, 3, 4, 0, 0],
];
const EXTREMES = [
  FRESH,
  ...LEARNERS,
  [18, 3, 3, 3, 2, 14, 3, 2],
  [35, 2, 2, 2, 2, 2, 2, 1],
  [2, 2, 2, 1, 2, 2, 35, 2],
  [0, 0, 0, 0, 0, 0, 0, 0],
];

const spotsOf = (layout) => layout.piles.flatMap((pile) => pile.spots);
const smallestIndex = (layout) => Math.min(...spotsOf(layout).map((spot) => spot.index));
const bends = ({ spots, side }) => spots.some((spot) => spot.side && spot.side !== side);
const topCards = (layout) => layout.piles.map((pile) => pile.box);

function assertReadable(layout, lengths, { width, height } = layout.setting.size) {
  const fixtures = [...layout.foundations, ...(layout.stock ? [layout.stock] : [])];
  const check = (holds, claim) => holds || assert.fail(`${claim}, with piles of ${lengths}`);

  assert.deepEqual(
    layout.piles.map((pile) => pile.spots.length),
    lengths,
  );
  for (const box of [...spotsOf(layout).map((spot) => spot.box), ...fixtures]) {
    const margins = [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
    check(Math.min(...margins) > -HAIR, "every card is on the table");
  }
  for (const pile of layout.piles) {
    const others = layout.piles.flatMap((it) => (it === pile ? [] : it.spots));
    for (const [depth, { index, shown, side }] of pile.spots.entries()) {
      const covers = [...others, ...pile.spots.slice(depth + 1)].map((spot) => spot.box);
      const isClear = [...covers, ...fixtures].every((box) => overlap(box, shown) < HAIR);
      const rank = ROOM_FOR_INDEX[["left", "right"].includes(side) ? "sideways" : "upright"];
      check(isClear, "nothing covers an index");
      check(index >= SMALLEST_INDEX - HAIR, "every index is large enough");
      check(Math.min(shown.width, shown.height) >= index * rank, "there is room for the rank");
      check(Math.max(shown.width, shown.height) >= index * ROOM_FOR_INDEX.length, "and the suit");
    }
  }
}

for (const screen of Object.keys(TABLES)) {
  for (const leftHanded of [false, true]) {
    const where = `at ${screen}${leftHanded ? ", left-handed" : ""}`;

    test(`long piles can be read ${where}, and the table does not scroll`, () => {
      for (const lengths of EXTREMES) {
        assertReadable(laidOut(setting(screen, { leftHanded }), lengths), lengths);
      }
    });

    test(`the stock has a place ${where}, and dealing does not shift the foundations`, () => {
      const withStock = setting(screen, { leftHanded, hasStock: true });
      const first = laidOut(withStock, Array(8).fill(1));
      let layout = first;
      for (const dealt of [1, 2, 3, 4, 5, 6, 7]) {
        layout = laidOut(withStock, Array(8).fill(dealt), layout);
        assertReadable(layout, Array(8).fill(dealt));
      }
      assert.deepEqual(layout.foundations, first.foundations);
    });
  }

  test(`however a whole pack is heaped at ${screen}, every card can be read`, () => {
    const random = seeded(1);
    for (const lengths of Array.from({ length: 150 }, () => randomPiles(random))) {
      const layout = laidOut(setting(screen), lengths);
      assertReadable(layout, lengths, layout.grid.size);
    }
  });

  test(`the rows seldom shift at ${screen}, and stay readable while they are kept`, () => {
    const random = seeded(2);
    const lengths = [...FRESH];
    let layout = laidOut(setting(screen), lengths);
    let shifts = 0;
    const moves = 400;
    for (let move = 0; move < moves; move++) {
      const [from, to] = [random(8), random(8)];
      if (lengths[from] < 2) continue;
      lengths[from] -= 1;
      lengths[to] += 1;
      const next = laidOut(setting(screen), lengths, layout);
      shifts += next.grid.rows === layout.grid.rows ? 0 : 1;
      layout = next;
      assertReadable(layout, lengths, layout.grid.size);
    }
    assert.ok(shifts < moves / 30, `${shifts} shifts`);
  });

  test(`a deal by hand ends on the rows that it began on at ${screen}`, () => {
    const lengths = Array(8).fill(0);
    const first = laidOut(setting(screen), lengths);
    let layout = first;
    for (let card = 0; card < 48; card++) {
      lengths[card % 8] += 1;
      layout = laidOut(setting(screen), lengths, layout);
    }
    assert.deepEqual(layout.foundations, first.foundations);
    assert.deepEqual(layout.foundations, laidOut(setting(screen), FRESH).foundations);
  });

  test(`a move that shifts the rows at ${screen} does not shift them again when undone`, () => {
    const heaped = (length) => [length, ...Array(7).fill(Math.floor((48 - length) / 7))];
    let layout = laidOut(setting(screen), FRESH);
    for (let length = 7; length <= 25; length++) {
      const next = laidOut(setting(screen), heaped(length), layout);
      const undone = laidOut(setting(screen), heaped(length - 1), next);
      assert.deepEqual(undone.grid.rows, next.grid.rows, `at ${length} cards`);
      layout = next;
    }
  });

  test(`a fresh deal has large indices at ${screen}, and large cards make each one larger`, () => {
    const [usual, large] = [1, 1.4].map((scale) => laidOut(setting(screen, { scale }), FRESH));
    assert.ok(smallestIndex(usual) >= 19);
    assertReadable(large, FRESH);
    for (const [n, spot] of spotsOf(large).entries()) {
      assert.ok(spot.index > spotsOf(usual)[n].index, `card ${n}`);
    }
    for (const lengths of EXTREMES) {
      const layout = laidOut(setting(screen, { scale: 1.4 }), lengths);
      assertReadable(layout, lengths, layout.grid.size);
      assert.ok(smallestIndex(layout) >= 21 - HAIR);
    }
  });

  test(`each foundation lies right above its lower pile at ${screen}`, () => {
    for (const lengths of EXTREMES) {
      const { foundations, piles } = laidOut(setting(screen), lengths);
      for (const [column, box] of foundations.entries()) {
        const { extent } = piles[column + 4];
        assert.ok(box.x > extent.x - 1 && box.x + box.width < extent.x + extent.width + 1);
        assert.ok(piles[column].box.y < box.y && box.y < extent.y);
      }
    }
  });
}

test("at 390 px a pile of 25 lies in one straight line, wherever it is", () => {
  for (const pile of FRESH.keys()) {
    const lengths = FRESH.map((_, n) => (n === pile ? 25 : n === (pile + 4) % 8 ? 5 : 3));
    const layout = laidOut(setting("390x750"), lengths);
    assertReadable(layout, lengths);
    assert.ok(!layout.piles.some(bends));
  }
});

test("a pile turns the corner only where no straight line would fit", () => {
  assert.ok(bends(laidOut(setting("360x640"), [35, 2, 2, 2, 2, 2, 2, 1]).piles[0]));
  for (const screen of Object.keys(TABLES)) {
    for (const lengths of LEARNERS) {
      const fromFresh = laidOut(setting(screen), lengths, laidOut(setting(screen), FRESH));
      assert.ok(!fromFresh.piles.some(bends), `${lengths} at ${screen}`);
    }
  }
});

test("the inside of a long run closes up, while its ends and wanted cards keep more room", () => {
  const run = Array.from({ length: 21 }, (_, n) => n === 0 || n === 9);
  for (const screen of ["390x750", "1366x650"]) {
    const { spots } = layOut(setting(screen), [run, ...Array(7).fill([true, true])]).piles[0];
    assert.equal(spots[0].index, spots[9].index);
    assert.ok(spots[9].index > spots[10].index + 2);
  }
});

test("on a laptop the piles are centred on their foundations, and a long one is printed large", () => {
  const { piles, foundations } = laidOut(setting("1366x650"), [6, 3, 1, 8, 2, 6, 0, 4]);
  for (const [n, { extent }] of piles.entries()) {
    assert.ok(Math.abs(centre(extent).x - centre(foundations[n % 4]).x) < 1);
  }
  for (const lengths of LEARNERS) {
    assert.ok(smallestIndex(laidOut(setting("1366x650"), lengths)) >= 22);
  }
});

test("a note that takes a second line moves no top card, and nor does its going", () => {
  for (const [screen, taken] of [
    ["390x750", 44],
    ["1366x650", 12],
  ]) {
    const first = laidOut(setting(screen), FRESH);
    const size = { ...TABLES[screen], height: TABLES[screen].height - taken };
    const noted = laidOut(setting(screen, { size }), FRESH, first);
    assertReadable(noted, FRESH);
    assert.deepEqual(topCards(noted), topCards(first));
    assert.deepEqual(laidOut(setting(screen), FRESH, noted), first);
  }
});

test("an exercise of a few cards has taller ones on a phone, and may still heap them all up", () => {
  const short = setting("390x750", { panel: "task" });
  const first = laidOut(short, [3, 3, 3, 3, 3, 3, 3, 3]);
  assert.ok(first.grid.card.height > laidOut(setting("390x750"), FRESH).grid.card.height + 15);
  const heaped = [24, 0, 0, 0, 0, 0, 0, 0];
  assertReadable(laidOut(short, heaped, first), heaped);
});

test("zoomed far in, the table is taller than the window and no wider, and nothing shrinks", () => {
  for (const [width, height] of [
    [305, 108],
    [326, 0],
    [531, 112],
  ]) {
    for (const lengths of [FRESH, LEARNERS[1]]) {
      const size = { width, height };
      const layout = laidOut({ ...setting("320x640"), size, isWide: width > 500 }, lengths);
      assertReadable(layout, lengths, {
        width: Math.max(width, layout.setting.isWide ? 560 : 0),
        height: layout.grid.size.height,
      });
      assert.ok(Math.min(layout.grid.card.width, layout.grid.card.height) >= 44);
    }
  }
});

test("a learner's piles can be read on the little table that the tallest panel leaves", () => {
  for (const [screen, size] of Object.entries(ABOVE_A_PANEL)) {
    for (const lengths of [FRESH, ...LEARNERS]) {
      assertReadable(laidOut({ ...setting(screen), size }, lengths), lengths);
    }
  }
});

test("a window of another size gets a grid of its own", () => {
  const before = laidOut(setting("1920x1080"), FRESH);
  assertReadable(laidOut(setting("390x750"), FRESH, before), FRESH);
});
