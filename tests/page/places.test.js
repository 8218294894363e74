import assert from "node:assert/strict";
import { test } from "node:test";
import { centre } from "../../src/little_spider/page/layout/geometry.js";
import { boxesOf, droppedOn, pointedAt } from "../../src/little_spider/page/layout/places.js";
import { FRESH, laidOut, setting } from "./tables.js";

const layout = laidOut(setting("390x750"), FRESH);
const boxes = boxesOf(layout);

/** A card that covers this share of a place, and hangs off it to the left. */
function over(place, share) {
  const box = boxes.get(place);
  return { ...box, x: box.x - box.width * (1 - share) };
}

test("a point on a top card, a buried card or the felt is told apart", () => {
  assert.deepEqual(pointedAt(layout, centre(boxes.get("7"))), { place: "7", count: 1 });
  assert.deepEqual(pointedAt(layout, centre(boxes.get("F2"))), { place: "F2", count: 1 });
  const buried = centre(layout.piles[6].spots[0].shown);
  assert.deepEqual(pointedAt(layout, buried), { place: "7", count: 6 });
  assert.equal(pointedAt(laidOut(setting("1366x650"), FRESH), { x: 60, y: 275 }), null);
});

test("every card of a pile that turns the corner can be pointed at", () => {
  const long = laidOut(setting("360x640"), [35, 2, 2, 2, 2, 2, 2, 1]);
  for (const [n, { shown }] of long.piles[0].spots.entries()) {
    assert.deepEqual(pointedAt(long, centre(shown)), { place: "1", count: 35 - n });
  }
});

test("a card a third over a legal pile lands there, though it covers more of another", () => {
  assert.equal(droppedOn(layout, over("3", 1 / 3), "1", ["3"]), "3");
  assert.equal(droppedOn(layout, over("2", 1 / 3), "1", ["2"]), "2");
});

test("of two legal piles, the one that the card covers most takes it", () => {
  assert.equal(droppedOn(layout, over("3", 0.3), "1", ["2", "3"]), "2");
  assert.equal(droppedOn(layout, over("3", 0.7), "1", ["2", "3"]), "3");
});

test("a card that only brushes a foundation is not sent there", () => {
  const { y, height } = boxes.get("F1");
  assert.equal(droppedOn(layout, { ...boxes.get("1"), y: y - height * 0.9 }, "1", ["F1"]), null);
});

test("a drop on a pile that refuses the card names it, so that the refusal can be explained", () => {
  assert.equal(droppedOn(layout, over("4", 0.9), "1", []), "4");
});
